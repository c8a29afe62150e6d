import { SCHEDULE } from '../game/schedule.ts';
import { serverOfScope } from '../game/scope.ts';
import type { Scope } from '../game/state.ts';
import { eraseRanksWithoutGames } from '../store/leaderboards.ts';
import { eraseIdleReminders } from '../store/reminders.ts';
import { eraseSeasonRanksWithoutGames } from '../store/season-ranks.ts';
import {
  deleteAbandonedScopes,
  deleteFinishedGames,
  deleteRemovedServers,
  serversOn,
  setRemoved,
} from '../store/servers.ts';
import { type App, DAYS_AFTER_REMOVAL } from './app.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** Few enough for one short statement. */
const GAMES_PER_STEP = 50;

/**
 * Returns a task for the sweep that deletes what is past its time: hourly, and in steps while there is more.
 * The task says whether it is done for now.
 */
export function oldDataDeleter({ db, clock, host }: App): () => Promise<boolean> {
  let nextAt = 0;
  return async () => {
    if (clock.elapsed() < nextAt) return true;
    nextAt = clock.elapsed() + HOUR_MS;
    const now = clock.now();
    const { retentionDays } = host;
    const old =
      retentionDays === undefined
        ? 0
        : await deleteFinishedGames(db, now - retentionDays * DAY_MS, GAMES_PER_STEP);
    await deleteAbandonedScopes(db);
    const orphaned = await deleteRemovedServers(db, now - DAYS_AFTER_REMOVAL * DAY_MS, GAMES_PER_STEP);
    const isDone = Math.max(old, orphaned) < GAMES_PER_STEP;
    if (isDone) {
      await eraseRanksWithoutGames(db, now);
      await eraseSeasonRanksWithoutGames(db);
      await eraseIdleReminders(db, now - SCHEDULE.reminderDays * DAY_MS);
    } else nextAt = 0;
    return isDone;
  };
}

/** A scope whose front end has lost it is deleted after a while, unless it comes back. */
export function noteScopePresence(app: App, scope: Scope, isPresent: boolean): Promise<void> {
  return setRemoved(app.db, scope, isPresent ? null : app.clock.now());
}

/** Catches up with the servers that came or went while the program was away. `present` are all that are there. */
export async function notePresentScopes(
  app: App,
  present: ReadonlySet<Scope>,
  shards = app.shards,
): Promise<void> {
  for (const { scope, removedAt, isWithoutBot } of await serversOn(app.db, shards)) {
    const isPresent = present.has(scope);
    const isNoted = isWithoutBot ? !isPresent : isPresent === (removedAt === null);
    if (!isNoted && serverOfScope(scope)) await noteScopePresence(app, scope, isPresent);
  }
}
