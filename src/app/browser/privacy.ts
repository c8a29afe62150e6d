import type { App } from '../app.ts';
import { forgetPerson } from '../privacy.ts';
import { type BrowserSeat, lookFromSeat, setHolder } from './seat.ts';

/**
 * Erases a browser player from this game and from all that Play again has carried them through. A browser has no say
 * over an account's data, so from such a seat it only disconnects.
 */
export async function forgetSeat(app: App, seat: BrowserSeat): Promise<void> {
  app.throttle.countAction(seat.userId);
  const { viewer } = (await lookFromSeat(app, seat)).game;
  if (viewer?.inBrowser) await forgetPerson(app, seat.userId);
  else await setHolder(app, seat.gameId, seat.userId);
}
