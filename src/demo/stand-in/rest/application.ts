import { type Command, ENTRY_POINT, parseCommands, type RegisteredCommand } from '../rules/commands.ts';
import { checkInstallable } from '../rules/installs.ts';
import { Refusal } from '../rules/refusal.ts';
import { type Json, userPayload } from '../world/payloads.ts';
import { type Call, type Route, route } from './route.ts';

const COMMANDS = '/applications/{application_id}/commands';

export const applicationRoutes: readonly Route[] = [
  route('GET', '/gateway/bot', ({ world, gateway }) => ({
    ...gateway,
    session_start_limit: world.logins.limit,
  })),
  route('GET', '/users/@me', ({ world }) => userPayload(world.bot)),
  route('GET', '/users/{user_id}', user),
  route('GET', '/applications/@me', application),
  route('GET', '/oauth2/applications/@me', application),
  route('GET', COMMANDS, listCommands),
  route('PUT', COMMANDS, overwriteCommands),
];

function application({ world }: Call): Json {
  const { id, name } = world.bot;
  return {
    id,
    name,
    icon: null,
    description: '',
    flags: 0,
    bot: userPayload(world.bot),
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    integration_types_config: { 0: {}, ...(world.userInstalls && { 1: {} }) },
    approximate_guild_count: world.guilds.size,
  };
}

function user({ world, params }: Call): Json {
  const found = world.users.get(params.user_id ?? '');
  if (!found) throw new Refusal('unknownUser');
  return userPayload(found);
}

/** Discord leaves the translations out unless they are asked for. */
function listCommands({ world, params, query }: Call): unknown {
  if (params.application_id !== world.bot.id) throw new Refusal('missingAccess');
  if (['true', '1'].includes(query.get('with_localizations') ?? '')) return world.commands;
  return JSON.parse(
    JSON.stringify(world.commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)),
  );
}

/** A command that keeps its name keeps its id. Discord refuses a list that drops an Entry Point command. */
function overwriteCommands({ world, params, body }: Call): readonly RegisteredCommand[] {
  if (params.application_id !== world.bot.id) throw new Refusal('missingAccess');
  const commands = parseCommands(body);
  checkInstallable(world, commands);
  const isEntryPoint = ({ type }: Command): boolean => type === ENTRY_POINT;
  if (world.commands.some(isEntryPoint) && !commands.some(isEntryPoint))
    throw new Refusal('entryPointRemoved');
  world.commands = commands.map((command) => ({
    ...command,
    id: world.commands.find(({ name }) => name === command.name)?.id ?? world.ids.next(),
    application_id: world.bot.id,
    version: world.ids.next(),
    default_member_permissions: command.default_member_permissions ?? null,
  }));
  return world.commands;
}
