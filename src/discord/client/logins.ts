import { type Client, type REST, Routes, SimpleIdentifyThrottler } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Clock } from '../../app/clock.ts';
import type { Shards } from '../../app/shards.ts';
import { callOrFailStart } from './failure.ts';

/** A start leaves this many of the day's logins for other processes and for later reconnects. */
const SPARE_LOGINS = 50;
/** A reconnect leaves this many, for other processes that reconnect at the same moment. */
const SPARE_WHILE_RUNNING = 10;
const RETRY_MS = 5_000;
const SHORTEST_WAIT_MS = 1000;
/** The bot asks again at least this often, so that the log keeps saying why it is not online. */
const LONGEST_WAIT_MS = 600_000;

const gateway = z.object({
  shards: z.int(),
  session_start_limit: z.object({ remaining: z.int(), reset_after: z.number() }),
});

interface Options {
  shards: Shards | undefined;
  clock: Clock;
  log: Logger;
  signal: AbortSignal | undefined;
  /** How many logins must be left over. */
  spare?: number;
}

export interface Logins {
  remaining: number;
  resetAfterMs: number;
  /** Whether a start would go ahead. */
  enough: boolean;
}

/** Asks Discord how many logins are left today, which does not use one up. */
export async function loginsLeft(
  rest: REST,
  shards: Shards | undefined,
  spare: number = SPARE_LOGINS,
): Promise<Logins> {
  const info = await callOrFailStart(rest, 'the login', async () =>
    gateway.parse(await rest.get(Routes.gatewayBot())),
  );
  const { remaining, reset_after: resetAfterMs } = info.session_start_limit;
  return {
    remaining,
    resetAfterMs,
    enough: remaining >= (shards?.ids.length ?? info.shards) + spare,
  };
}

/** Waits while few of the day's logins remain: one too many, and Discord resets the token. */
export async function awaitLogins(rest: REST, { shards, clock, log, signal, spare }: Options): Promise<void> {
  for (;;) {
    const { remaining, resetAfterMs, enough } = await loginsLeft(rest, shards, spare);
    signal?.throwIfAborted();
    if (enough) return;
    log.warn(
      { remaining, until: new Date(clock.now() + resetAfterMs).toISOString() },
      "few of today's logins remain, waiting for Discord to grant more. Is the bot restarting or reconnecting in a loop?",
    );
    await pause(clock, Math.min(LONGEST_WAIT_MS, Math.max(SHORTEST_WAIT_MS, resetAfterMs)), signal);
    signal?.throwIfAborted();
  }
}

/** discord.js logs in anew whenever it cannot resume a connection, however few logins remain. */
export function guardNewLogins(client: Client, options: Omit<Options, 'signal'>): void {
  const loggedIn = new Set<number>();
  client.options.ws = {
    ...client.options.ws,
    async buildIdentifyThrottler(manager) {
      const { session_start_limit } = await manager.fetchGatewayInformation();
      const throttler = new SimpleIdentifyThrottler(session_start_limit.max_concurrency);
      return {
        async waitForIdentify(shard, signal) {
          // Each shard's first login was already checked during the start.
          if (loggedIn.has(shard)) await awaitNewLogin(client.rest, { ...options, signal });
          await throttler.waitForIdentify(shard, signal);
          loggedIn.add(shard);
        },
      };
    },
  };
}

/** Rejects only once the connection has closed, since discord.js would log in after any other failure. */
async function awaitNewLogin(rest: REST, options: Options): Promise<void> {
  const { clock, log, signal } = options;
  for (;;) {
    try {
      return await awaitLogins(rest, { ...options, spare: SPARE_WHILE_RUNNING });
    } catch (err) {
      signal?.throwIfAborted();
      log.warn({ err }, 'could not ask how many logins remain, will try again');
      await pause(clock, RETRY_MS, signal);
    }
  }
}

function pause(clock: Clock, ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const cancel = clock.after(ms, end);
    signal?.addEventListener('abort', end);
    function end(): void {
      cancel();
      signal?.removeEventListener('abort', end);
      resolve();
    }
  });
}
