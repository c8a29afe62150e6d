import type { App } from '../app/app.ts';
import { passTime } from '../app/change.ts';
import { isUnavailable } from '../store/database.ts';
import { dueGames, undeliveredGames } from '../store/find.ts';
import type { Delivery } from './delivery.ts';

/** A game whose deadline cannot be fired is left alone for this long, rather than logged every second. */
const PAUSE_AFTER_FAULT_MS = 60_000;

/** Fires the deadlines that are due and takes up what is undelivered. Never waits for Discord. */
export function sweeper(app: App, delivery: Delivery): () => Promise<void> {
  const pausedUntil = new Map<string, number>();
  return async () => {
    const now = app.clock.now();
    for (const [id, until] of pausedUntil) if (until <= now) pausedUntil.delete(id);
    for (const id of await dueGames(app.db, now, app.shards)) {
      if (pausedUntil.has(id)) continue;
      try {
        await passTime(app, id);
        delivery.refresh(id);
      } catch (err) {
        if (isUnavailable(err)) throw err;
        app.log.error({ err, game: id }, 'could not fire a deadline');
        pausedUntil.set(id, now + PAUSE_AFTER_FAULT_MS);
      }
    }
    delivery.catchUp(await undeliveredGames(app.db, app.shards));
  };
}
