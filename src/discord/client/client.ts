import {
  Client,
  DefaultRestOptions,
  Events,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  Partials,
  PermissionFlagsBits,
  PermissionsBitField,
  RESTEvents,
} from 'discord.js';
import { type Clock, systemClock } from '../../app/clock.ts';
import type { StartFailure } from '../../app/failure.ts';
import type { Shards } from '../../app/shards.ts';
import { keepCachesSmall } from './caches.ts';
import { fillInChannels } from './channel-id.ts';
import { asStartFailure, closedForGood, START_TIMEOUT_MS, tokenRefused, unreachable } from './failure.ts';
import { failsRatherThanWaits } from './rate-limits.ts';
import { makeRequest } from './request.ts';

export type { Client };

const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.AttachFiles,
  PermissionFlagsBits.ReadMessageHistory,
];
/** Mails carry a server invite, since their reader may not be on the server yet. */
const MAIL_PERMISSIONS = [PermissionFlagsBits.CreateInstantInvite];

interface ClientOptions {
  token: string;
  apiUrl: string | undefined;
  shards?: Shards | undefined;
  requestsPerSecond?: number | undefined;
}

export function createClient({ token, apiUrl, shards, requestsPerSecond }: ClientOptions): Client {
  // Each interaction brings its own user, member and message, so caching them would only grow.
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }) => id === client.user?.id };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    allowedMentions: { parse: [] },
    // discord.js holds interactions back until all servers have arrived, by default for up to 15 seconds.
    waitGuildTimeout: 1000,
    rest: {
      api: apiUrl ?? DefaultRestOptions.api,
      makeRequest,
      rejectOnRateLimit: failsRatherThanWaits,
      // Each interaction whose answer is edited or removed leaves a handler behind, by default for up to an hour.
      handlerSweepInterval: 10_000,
      // Delivery then keeps to the global limit itself. discord.js would also count answers, which are exempt.
      ...(requestsPerSecond && { globalRequestsPerSecond: Number.POSITIVE_INFINITY }),
    },
    // Channels are not cached at login, so each is built from the interaction that comes from it.
    partials: [Partials.Channel],
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
    }),
  });
  keepCachesSmall(client);
  fillInChannels(client);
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
      cancelTimeout = clock.after(START_TIMEOUT_MS, () => reject(unreachable('no answer')));
      // The timeout ends with the gateway's first event, since loading many servers can take long.
      client.once(Events.Raw, cancelTimeout);
      client.once(Events.ClientReady, resolve);
      client.once(Events.ShardDisconnect, ({ code }) => reject(closedForGood(code)));
      client.login(token).catch(reject);
    });
  } catch (error) {
    // Not awaited: in the middle of a gateway handshake, discord.js never finishes destroying.
    void client.destroy();
    throw asStartFailure(error, 'the login');
  } finally {
    cancelTimeout();
  }
}

/** Resolves when discord.js has given up for good, which it does while still claiming to be ready. */
export function whenDisconnectedForGood(client: Client): Promise<StartFailure> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code)));
    // discord.js forgets the token after such a 401. One for an expired interaction does not count.
    client.rest.on(RESTEvents.Response, ({ data }, { status }) => {
      if (status === 401 && data.auth) resolve(tokenRefused());
    });
  });
}

/** The link that adds the bot to a server with just the permissions it needs. */
export function inviteUrl(
  applicationId: string,
  { sendsMail = false, givesRoles = false }: { sendsMail?: boolean; givesRoles?: boolean } = {},
): string {
  const permissions = new PermissionsBitField([...PERMISSIONS, ...(sendsMail ? MAIL_PERMISSIONS : [])]);
  if (givesRoles) permissions.add('ManageRoles');
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: permissions.bitfield.toString(),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
