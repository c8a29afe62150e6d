import type { App } from '../app/app.ts';
import { passTime } from '../app/change.ts';
import { dueGames, undeliveredGames } from '../store/find.ts';
import type { Delivery } from './delivery.ts';

/** Fires the deadlines that are due and takes up what is undelivered. Never waits for Discord. */
export async function sweep(app: App, delivery: Delivery): Promise<void> {
  for (const id of await dueGames(app.db, app.clock.now())) {
    try {
      await passTime(app, id);
      delivery.refresh(id);
    } catch (err) {
      app.log.error({ err, game: id }, 'could not fire a deadline');
    }
  }
  delivery.catchUp(await undeliveredGames(app.db));
}
