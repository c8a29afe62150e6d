import { type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { Clock } from './clock.ts';
import { needed } from './discord-failure.ts';
import type { Logger } from './log.ts';
import type { Shards } from './shards.ts';

/** Left for processes that start at the same moment, and for connections that cannot be resumed. */
const SPARE_LOGINS = 50;
const SHORTEST_WAIT_MS = 1000;
/** Asking costs no login, and each time repeats in the log why the bot is not online. */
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
}

export interface Logins {
  remaining: number;
  resetAfterMs: number;
  /** Whether a start would go ahead. */
  suffice: boolean;
}

/** Asking spends none. */
export async function loginsLeft(rest: REST, shards: Shards | undefined): Promise<Logins> {
  const info = await needed('the login', async () => gateway.parse(await rest.get(Routes.gatewayBot())));
  const { remaining, reset_after: resetAfterMs } = info.session_start_limit;
  return {
    remaining,
    resetAfterMs,
    suffice: remaining >= (shards?.ids.length ?? info.shards) + SPARE_LOGINS,
  };
}

/** Waits while few of the day's logins remain: one too many, and Discord resets the token. */
export async function awaitLogins(rest: REST, { shards, clock, log, signal }: Options): Promise<void> {
  for (;;) {
    const { remaining, resetAfterMs, suffice } = await loginsLeft(rest, shards);
    signal?.throwIfAborted();
    if (suffice) return;
    log.warn(
      { remaining, until: new Date(clock.now() + resetAfterMs).toISOString() },
      "few of today's logins remain, waiting for Discord to grant more. Is the bot restarting in a loop?",
    );
    await pause(clock, Math.min(LONGEST_WAIT_MS, Math.max(SHORTEST_WAIT_MS, resetAfterMs)), signal);
    signal?.throwIfAborted();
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
