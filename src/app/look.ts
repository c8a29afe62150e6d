import { refuse } from '../game/refusal.ts';
import { playerOf } from '../game/roster.ts';
import { advance } from '../game/time.ts';
import { lastGameIn, liveGameIn, liveGamesOf } from '../store/find.ts';
import { type StoredGame, UnreadableGame } from '../store/format.ts';
import { readGame } from '../store/games.ts';
import { requireReachable, serverOf } from './access.ts';
import type { App, Caller } from './app.ts';
import { passTime } from './change.ts';

/** The game as it stands now. Writes only if a deadline has passed that the sweep has yet to find. */
export async function look(app: App, caller: Caller, id: string): Promise<StoredGame> {
  const stored = requireReachable(await readGame(app.db, id), id, caller);
  if (advance(stored.game, app.clock.now()) === stored.game) return stored;
  await passTime(app, id);
  return requireReachable(await readGame(app.db, id), id, caller);
}

/** The game that a command means: this channel's, or else the caller's only one on the server. */
export async function locate(app: App, caller: Caller): Promise<string> {
  return (await findLive(app, caller, serverOf(caller))) ?? refuse({ code: 'noGameHere' });
}

/** As `locate`, or else the game that ended last in this channel. */
export async function locateOrLatest(app: App, caller: Caller): Promise<string> {
  const guildId = serverOf(caller);
  const id = (await findLive(app, caller, guildId)) ?? (await lastGameIn(app.db, guildId, caller.channelId));
  return id ?? refuse({ code: 'noGameHere' });
}

async function findLive(app: App, caller: Caller, guildId: string): Promise<string | undefined> {
  const here = await liveGameIn(app.db, caller.channelId);
  if (here !== undefined) return here;
  const ids = await liveGamesOf(app.db, guildId, caller.userId);
  const games = (await Promise.all(ids.map((id) => readGame(app.db, id).catch(skipUnreadable))))
    .flatMap((stored) => stored?.game ?? [])
    .filter((game) => playerOf(game, caller.userId)?.status === 'playing');
  if (games.length > 1) refuse({ code: 'severalGames', channelIds: games.map((game) => game.channelId) });
  return games[0]?.id;
}

export function skipUnreadable(error: unknown): undefined {
  if (error instanceof UnreadableGame) return undefined;
  throw error;
}
