import { isUnavailable } from '../store/database.ts';
import { dueGames } from '../store/find.ts';
import type { App } from './app.ts';
import { passTime } from './change.ts';

/** A game whose deadline cannot be fired is left alone for this long, rather than logged at every sweep. */
const PAUSE_AFTER_FAILURE_MS = 60_000;
/** Fired one by one, deadlines would fall behind on a busy database. This leaves half the pool to players. */
const FIRED_AT_ONCE = 5;
/** Thousands of daily rounds can be due at one hour, and must leave the processor to live games. */
const DAYS_AT_ONCE = 2;
/** Closing a day may have to read a language's lists first, and the next sweep must not wait for that. */
const WAIT_FOR_DAYS_MS = 100;

/**
 * Makes the function that fires the deadlines that are due. `track` gets the work that may outlast a call, and
 * must not reject.
 */
export function deadlineFirer(app: App, track: (work: Promise<void>) => Promise<void>): () => Promise<void> {
  const pausedUntil = new Map<string, number>();
  const daysUnderWay = new Set<string>();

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

  async function fireDays(due: string[]): Promise<void> {
    const ids = due.filter((id) => !daysUnderWay.has(id)).slice(0, DAYS_AT_ONCE - daysUnderWay.size);
    if (ids.length === 0) return;
    for (const id of ids) daysUnderWay.add(id);
    const fired = Promise.all(ids.map((id) => track(fire([id]).finally(() => daysUnderWay.delete(id)))));
    await new Promise<void>((resolve) => {
      const cancel = app.clock.after(WAIT_FOR_DAYS_MS, resolve);
      void fired.then(cancel).then(resolve);
    });
  }

  return async () => {
    const now = app.clock.now();
    for (const [id, until] of pausedUntil) if (until <= app.clock.elapsed()) pausedUntil.delete(id);
    const all = (await dueGames(app.db, now, app.shards, app.lease.taken)).filter(
      ({ id }) => !pausedUntil.has(id),
    );
    // A clock that is found late counts as cut off by an outage, so it must not queue behind the days that close.
    const due = all.flatMap(({ id, canWait }) => (canWait ? [] : id));
    const outcomes = await Promise.allSettled(Array.from({ length: FIRED_AT_ONCE }, () => fire(due)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    await fireDays(all.flatMap(({ id, canWait }) => (canWait ? id : [])));
  };
}
