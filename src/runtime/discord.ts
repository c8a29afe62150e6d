import {
  Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  HTTPError,
  OAuth2Scopes,
  Options,
  PermissionFlagsBits,
  PermissionsBitField,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { type Clock, systemClock } from './clock.ts';
import { errorCode, StartFailure } from './failure.ts';

/** discord.js would try a silent API for a minute, and an unreachable gateway for ever. */
const CONNECT_TIMEOUT_MS = 20_000;

const PERMISSIONS = new PermissionsBitField([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
]);

export function createClient({ token, apiUrl }: { token: string; apiUrl: string | undefined }): Client {
  // Each interaction brings its own user, member and message, so caching them would only grow.
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }) => id === client.user?.id };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
    allowedMentions: { parse: [] },
    rest: apiUrl === undefined ? {} : { api: apiUrl },
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
    }),
  });
  client.rest.setToken(token);
  return client;
}

/** Resolves once the client is ready. Otherwise destroys it and throws a StartFailure. */
export async function connect(
  client: Client,
  token: string,
  clock: Clock = systemClock,
): Promise<Client<true>> {
  let cancelTimeout = (): void => {};
  try {
    return await new Promise<Client<true>>((resolve, reject) => {
      cancelTimeout = clock.after(CONNECT_TIMEOUT_MS, () => reject(unreachable('no answer')));
      // Once the gateway talks, many servers or shards may take their time.
      client.once(Events.Raw, cancelTimeout);
      client.once(Events.ClientReady, resolve);
      client.once(Events.ShardDisconnect, ({ code }) => reject(closedForGood(code)));
      client.login(token).catch(reject);
    });
  } catch (error) {
    // Not awaited: in the middle of a gateway handshake, discord.js never finishes destroying.
    void client.destroy();
    throw explain(error, 'the login');
  } finally {
    cancelTimeout();
  }
}

/** Replaces the application's global commands. Works before and after `connect`. */
export async function registerCommands(
  client: Client,
  commands: RESTPostAPIChatInputApplicationCommandsJSONBody[],
): Promise<void> {
  try {
    const { id } =
      client.application ??
      z.object({ id: z.string() }).parse(await client.rest.get(Routes.currentApplication()));
    await client.rest.put(Routes.applicationCommands(id), { body: commands });
  } catch (error) {
    throw explain(error, 'the commands');
  }
}

/** The link that adds the bot to a server with just the permissions it needs. */
export function inviteUrl(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: PERMISSIONS.bitfield.toString(),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

function explain(cause: unknown, subject: string): StartFailure {
  if (cause instanceof StartFailure) return cause;
  const code = errorCode(cause);
  if (code === DiscordjsErrorCodes.TokenInvalid) return tokenRefused();
  if (cause instanceof HTTPError) return unreachable(`HTTP ${cause.status}`, cause);
  if (!(cause instanceof DiscordAPIError)) return unreachable(code ?? 'unexpected answer', cause);
  if (cause.status === 401) return tokenRefused();
  const hint = cause.status === 404 ? ' If DISCORD_API_URL is set, check it.' : '';
  return new StartFailure(`Discord refused ${subject} (HTTP ${cause.status}, code ${cause.code}).${hint}`, {
    restartMayHelp: false,
    cause,
  });
}

function tokenRefused(): StartFailure {
  return new StartFailure(
    "Discord refused DISCORD_TOKEN. Press Reset Token on your application's Bot page and use the new one.",
    { restartMayHelp: false },
  );
}

function closedForGood(code: number): StartFailure {
  if (code === GatewayCloseCodes.AuthenticationFailed) return tokenRefused();
  return new StartFailure(
    `Discord refused the connection (close code ${code}, ${GatewayCloseCodes[code]}).`,
    {
      restartMayHelp: false,
    },
  );
}

function unreachable(reason: string, cause?: unknown): StartFailure {
  return new StartFailure(
    `Cannot reach Discord (${reason}). Check the network, and DISCORD_API_URL if it is set.`,
    {
      restartMayHelp: true,
      cause,
    },
  );
}
