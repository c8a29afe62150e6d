import { type REST, Routes } from 'discord.js';
import { z } from 'zod';
import { needed } from './discord-failure.ts';

const application = z.object({
  id: z.string(),
  name: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().optional(),
});
export type Application = z.infer<typeof application>;

/** The token's application. Spends no login. */
export function fetchApplication(rest: REST): Promise<Application> {
  return needed('the token', async () => application.parse(await rest.get(Routes.currentApplication())));
}
