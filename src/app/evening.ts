import { isDeepStrictEqual } from 'node:util';
import { withEveningAfter } from '../game/evening.ts';
import type { Total } from '../game/record.ts';
import type { Game } from '../game/state.ts';
import { readRecord } from '../store/entries.ts';
import { gamesAfter } from '../store/find.ts';
import type { App } from './app.ts';

export async function finalTotalsOf({ db }: App, { id, scoredRounds }: Game): Promise<Total[]> {
  return (await readRecord(db, id, scoredRounds))?.totals ?? [];
}

/** Hands a corrected game's result on to the games that Play again has opened after it. */
export async function recountAfter(app: App, before: Game): Promise<void> {
  if (before.stage.phase !== 'finished') return;
  for (const id of await gamesAfter(app.db, before, before.stage.at)) {
    const totals = await finalTotalsOf(app, before);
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
