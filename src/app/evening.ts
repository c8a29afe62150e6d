import { isDeepStrictEqual } from 'node:util';
import { withEveningAfter } from '../game/evening.ts';
import type { Game } from '../game/state.ts';
import { readTotals } from '../store/entries.ts';
import { gamesFollowing } from '../store/find.ts';
import type { App } from './app.ts';

/** Hands a corrected game's result on to the games that Play again has opened after it. */
export async function recountAfter(app: App, before: Game): Promise<void> {
  if (before.stage.phase !== 'finished') return;
  for (const id of await gamesFollowing(app.db, before, before.stage.at)) {
    const totals = await readTotals(app.db, before.id, before.scoredRounds);
    const changed = await app.games.change(id, {
      receivedAt: app.clock.now(),
      decide(game) {
        const recounted = withEveningAfter(game, before, totals);
        return game.evening === null || isDeepStrictEqual(recounted.evening, game.evening)
          ? { game, events: [] }
          : { game: recounted, events: [{ type: 'recounted' }] };
      },
    });
    if (changed?.decision.events.length) await recountAfter(app, changed.stored.game);
  }
}
