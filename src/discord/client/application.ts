import { ApplicationIntegrationType, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import { callOrFailStart } from './failure.ts';

const installParams = z.object({ scopes: z.array(z.string()) }).nullish();

const application = z.object({
  id: z.string(),
  name: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().optional(),
  custom_install_url: z.string().nullish(),
  install_params: installParams,
  integration_types_config: z
    .record(z.string(), z.object({ oauth2_install_params: installParams }).nullish())
    .nullish(),
});
export type Application = z.infer<typeof application>;

/** Where the application's settings let it be installed. One that names no place is for servers. */
export function supportsInstall(
  { integration_types_config }: Application,
  type: ApplicationIntegrationType,
): boolean {
  const types = Object.keys(integration_types_config ?? {}).map(Number);
  return types.length > 0 ? types.includes(type) : type === ApplicationIntegrationType.GuildInstall;
}

/** The token's application. Spends no login. */
export function fetchApplication(rest: REST): Promise<Application> {
  return callOrFailStart(rest, 'the token', async () =>
    application.parse(await rest.get(Routes.currentApplication())),
  );
}
