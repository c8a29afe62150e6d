import { refuse } from '../game/refusal.ts';
import { findMember } from '../game/roster.ts';
import type { Game } from '../game/state.ts';
import { hasTeamNames } from '../game/teams.ts';
import { gamesNear, gameWithSecretId, lastScoredGameIn, type Nearby } from '../store/find.ts';
import { type StoredGame, UnreadableGame } from '../store/format.ts';
import { NewerFormat } from '../store/upgrades.ts';
import { requireReachable } from './access.ts';
import type { App, Caller } from './app.ts';
import { withTimePassed } from './change.ts';
import { type Outcome, outcomeFor } from './snapshot.ts';

/** The game as it stands now. */
export async function look(app: App, caller: Caller, id: string): Promise<Outcome> {
  // A whole game may look at once, and reading and drawing for all of them in one go would hold up every other game.
  const takeTurn = (): Promise<void> => app.locks.acquire(`look ${id}`, () => app.clock.letOthersRun());
  await takeTurn();
  const stored = await currentGame(app, caller, id);
  await takeTurn();
  return outcomeFor(caller, stored);
}

/** As `look`, for the use cases that need the whole game. */
export async function currentGame(app: App, caller: Caller, id: string): Promise<StoredGame> {
  const stored = (await app.games.read(id)) ?? refuse({ code: 'unknownGame', id });
  requireReachable(stored.game, id, caller);
  return withTimePassed(app, stored, caller.receivedAt);
}

/** The game that a command means: this venue's, or else the caller's only one on the server. */
export async function locate(app: App, caller: Caller): Promise<string> {
  const nearby = await gamesNear(app.db, caller.scope, caller.venueId, caller.userId);
  return (await findLive(app, caller, nearby)) ?? refuse({ code: 'noGameHere' });
}

/** As `locate`, or else the game that ended last in this venue, or the caller's last. */
export async function locateOrLatest(app: App, caller: Caller): Promise<string> {
  return liveOrLatest(app, caller, await gamesNear(app.db, caller.scope, caller.venueId, caller.userId));
}

async function liveOrLatest(app: App, caller: Caller, nearby: Nearby): Promise<string> {
  return (await findLive(app, caller, nearby)) ?? nearby.latest ?? refuse({ code: 'noGameHere' });
}

/** The game that a typed ID means. Knowing a secret one is as good as an invitation. */
export async function resolveId(
  app: App,
  caller: Caller,
  typed: string,
): Promise<{ game: string; invited: boolean }> {
  const id = await gameWithSecretId(app.db, caller.scope, typed);
  return { game: id ?? typed, invited: id !== undefined };
}

/** The game whose entries or team names this venue showed last. */
export async function lookAtShown(app: App, caller: Caller): Promise<Outcome> {
  const nearby = await gamesNear(app.db, caller.scope, caller.venueId, caller.userId, { withDay: true });
  // Only a moderator may hide anything in a daily round, so anybody else more likely means a game that they led.
  if (nearby.day !== null && (caller.moderates || nearby.latest === null))
    return look(app, caller, nearby.day);
  const latest = await look(app, caller, await liveOrLatest(app, caller, nearby));
  if (latest.game.lastShownRound > 0 || hasTeamNames(latest.game)) return latest;
  const id = await lastScoredGameIn(app.db, caller.scope, caller.venueId);
  return id === undefined ? latest : look(app, caller, id);
}

async function findLive(app: App, caller: Caller, { here, own }: Nearby): Promise<string | undefined> {
  if (here !== null) return here;
  const isPlaying = (game: Game): boolean => findMember(game, caller.userId)?.status === 'playing';
  // This saves a read. Should the caller have left meanwhile, the command itself finds that out.
  const [only] = own.map((id) => app.games.lastKnown(id)?.game);
  if (own.length === 1 && only && isPlaying(only)) return only.id;
  const games = (await Promise.all(own.map((id) => app.games.read(id).catch(skipUnreadable))))
    .flatMap((stored) => stored?.game ?? [])
    .filter(isPlaying);
  if (games.length > 1) refuse({ code: 'severalGames', venueIds: games.map((game) => game.venueId) });
  return games[0]?.id;
}

export function skipUnreadable(error: unknown): undefined {
  if (error instanceof UnreadableGame || error instanceof NewerFormat) return undefined;
  throw error;
}
