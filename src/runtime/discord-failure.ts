import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes, HTTPError } from 'discord.js';
import { type Clock, systemClock } from './clock.ts';
import { errorCode, StartFailure } from './failure.ts';
import { doneWithin } from './within.ts';

/** discord.js would try a silent API for a minute, and an unreachable gateway for ever. */
export const START_TIMEOUT_MS = 20_000;

/** For calls that the bot cannot start without: any failure, silence included, becomes a StartFailure. */
export async function needed<Value>(
  subject: string,
  call: () => Promise<Value>,
  clock: Clock = systemClock,
): Promise<Value> {
  try {
    const answer = call();
    if (!(await doneWithin(clock, START_TIMEOUT_MS, answer))) throw unreachable('no answer');
    return await answer;
  } catch (error) {
    throw explain(error, subject);
  }
}

export function explain(cause: unknown, subject: string): StartFailure {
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

export function tokenRefused(): StartFailure {
  return new StartFailure(
    "Discord refused DISCORD_TOKEN. Press Reset Token on your application's Bot page and use the new one.",
    { restartMayHelp: false },
  );
}

export function closedForGood(code: number): StartFailure {
  if (code === GatewayCloseCodes.AuthenticationFailed) return tokenRefused();
  const isAboutShards =
    code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const hint = isAboutShards
    ? ' Check SHARD_IDS and SHARD_COUNT; without them, a new start asks Discord.'
    : '';
  return new StartFailure(
    `Discord refused the connection (close code ${code}, ${GatewayCloseCodes[code]}).${hint}`,
    {
      restartMayHelp: false,
    },
  );
}

export function unreachable(reason: string, cause?: unknown): StartFailure {
  return new StartFailure(
    `Cannot reach Discord (${reason}). Check the network, and DISCORD_API_URL if it is set.`,
    {
      restartMayHelp: true,
      cause,
    },
  );
}
