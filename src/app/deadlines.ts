import { isUnavailable } from '../store/database.ts';
import { dueGames } from '../store/find.ts';
import type { App } from './app.ts';
import { passTime } from './change.ts';

/** A game whose deadline cannot be fired is left alone for this long, rather than logged at every sweep. */
const PAUSE_AFTER_FAILURE_MS = 60_000;
/** Fired one by one, deadlines would fall behind on a busy database. This leaves half the pool to players. */
const FIRED_AT_ONCE = 5;
/** Thousands of daily rounds can be due at one hour, and the next sweep must not keep live games waiting for them. */
const DAYS_PER_SWEEP = 2;

/** Makes the function that fires the deadlines that are due. */
export function deadlineFirer(app: App): () => Promise<void> {
  const pausedUntil = new Map<string, number>();

  /** Takes games from `due` until none is left. */
  async function fire(due: string[]): Promise<void> {
    for (let id = due.shift(); id !== undefined; id = due.shift()) {
      try {
        await passTime(app, id);
      } catch (err) {
        if (isUnavailable(err)) throw err;
        app.log.error({ err, game: id }, 'could not fire a deadline');
        pausedUntil.set(id, app.clock.elapsed() + PAUSE_AFTER_FAILURE_MS);
      }
    }
  }

  return async () => {
    const now = app.clock.now();
    for (const [id, until] of pausedUntil) if (until <= app.clock.elapsed()) pausedUntil.delete(id);
    const all = (await dueGames(app.db, now, app.shards, app.lease.taken)).filter(
      ({ id }) => !pausedUntil.has(id),
    );
    const days = all.filter(({ isDay }) => isDay).slice(0, DAYS_PER_SWEEP);
    const due = [...all.filter(({ isDay }) => !isDay), ...days].map(({ id }) => id);
    const outcomes = await Promise.allSettled(Array.from({ length: FIRED_AT_ONCE }, () => fire(due)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  };
}
