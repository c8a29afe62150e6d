import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { type Application, fetchApplication, supportsInstall } from './application.ts';
import { callOrFailStart } from './failure.ts';

type Command = RESTPostAPIChatInputApplicationCommandsJSONBody;

const commandList = z.array(z.looseObject({ id: z.string(), name: z.string(), type: z.int().optional() }));
export type RegisteredCommands = z.infer<typeof commandList>;

/** What Discord adds to a command by itself. */
const ADDED_BY_DISCORD = new Set([
  'id',
  'application_id',
  'version',
  'name_localized',
  'description_localized',
  'dm_permission',
  'default_permission',
]);

/** Discord refuses a command with a way of installing that the application's settings do not allow. */
export function withinSettings(command: Command, application: Application): Command {
  const types = command.integration_types?.filter((type) => supportsInstall(application, type));
  const forUsers = types?.includes(ApplicationIntegrationType.UserInstall);
  const contexts = command.contexts?.filter(
    (each) => forUsers || each !== InteractionContextType.PrivateChannel,
  );
  return { ...command, integration_types: types, contexts };
}

export interface Registration {
  id: string | undefined;
  changed: boolean;
  /** The settings that the command was narrowed to. */
  application: Application;
}

/** Makes this the application's one slash command, as far as its settings allow. */
export async function registerCommand(rest: REST, widest: Command): Promise<Registration> {
  const application = await fetchApplication(rest);
  const command = withinSettings(widest, application);
  const { id } = application;
  return callOrFailStart(rest, 'the commands', async () => {
    const registered = await fetchCommands(rest, id);
    const changed = !sameCommands(
      registered.filter((each) => !isEntryPoint(each)),
      [command],
    );
    const body = [command, ...registered.filter(isEntryPoint)];
    const current = changed
      ? commandList.parse(await rest.put(Routes.applicationCommands(id), { body }))
      : registered;
    return {
      id: current.find((each) => each.name === command.name && !isEntryPoint(each))?.id,
      changed,
      application,
    };
  });
}

/** Discord makes this command when Activities are switched on, and refuses a list that lacks it (code 50240). */
export function isEntryPoint({ type }: RegisteredCommands[number]): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

export async function fetchCommands(rest: REST, applicationId: string): Promise<RegisteredCommands> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return commandList.parse(await rest.get(Routes.applicationCommands(applicationId), { query }));
}

/** A field that Discord may add one day counts as a difference, which costs only a needless overwrite. */
export function sameCommands(
  registered: readonly { name: string }[],
  wanted: readonly { name: string }[],
): boolean {
  const comparable = (commands: readonly { name: string }[]): unknown[] =>
    [...commands]
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((command) =>
        withoutDefaults({
          ...command,
          type: Reflect.get(command, 'type') ?? ApplicationCommandType.ChatInput,
        }),
      );
  return isDeepStrictEqual(comparable(registered), comparable(wanted));
}

/** Drops values that are false, null or empty, since Discord adds and omits those as it likes. */
function withoutDefaults(value: unknown): unknown {
  if (value === null || value === false) return undefined;
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.length > 0 ? value.map(withoutDefaults) : undefined;
  const fields = Object.entries(value)
    .map(([key, field]) => [key, ADDED_BY_DISCORD.has(key) ? undefined : withoutDefaults(field)])
    .filter(([, field]) => field !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}
