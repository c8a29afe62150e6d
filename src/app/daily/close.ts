import type { Moment } from '../../game/action.ts';
import { closed, finalised, withClosingMoved } from '../../game/daily/course.ts';
import { type DaySummary, summaryOf } from '../../game/daily/summary.ts';
import { advance } from '../../game/decide.ts';
import type { Game } from '../../game/state.ts';
import type { App } from '../app.ts';

/** Closes a day now, unless its own deadline has done so. Returns nothing if the game is gone. */
export function closeDay(app: App, id: string): Promise<DaySummary | undefined> {
  return changeDay(app, id, closed);
}

/** Makes a closed day final now. */
export function finaliseDay(app: App, id: string): Promise<DaySummary | undefined> {
  return changeDay(app, id, (game, { now }) => finalised(game, now));
}

export function moveClosing(app: App, id: string, closesAt: number): Promise<DaySummary | undefined> {
  return changeDay(app, id, (game) => withClosingMoved(game, closesAt));
}

async function changeDay(
  app: App,
  id: string,
  change: (game: Game, moment: Moment) => Game,
): Promise<DaySummary | undefined> {
  const changed = await app.games.change(id, {
    receivedAt: app.clock.now(),
    decide: (game, moment) => advance(change(game, moment), moment),
  });
  return changed && summaryOf(changed.stored.game);
}
