import { refuse } from '../../game/refusal.ts';
import type { App } from '../app.ts';
import { forgetPerson, type PersonalData, personalData } from '../privacy.ts';
import { type BrowserSeat, lookFromSeat, setHolder } from './seat.ts';

async function isBrowserPlayer(app: App, seat: BrowserSeat): Promise<boolean> {
  return (await lookFromSeat(app, seat)).game.viewer?.inBrowser === true;
}

/**
 * Erases a browser player from this game and from all that Play again has carried them through. A browser has no say
 * over an account's data, so from such a seat it only disconnects.
 */
export async function forgetSeat(app: App, seat: BrowserSeat): Promise<void> {
  app.throttle.countAction(seat.userId);
  if (await isBrowserPlayer(app, seat)) await forgetPerson(app, seat.userId);
  else await setHolder(app, seat.gameId, seat.userId);
}

/** All that is stored about a browser player, without the IDs of the server and the channel. */
export async function seatData(app: App, seat: BrowserSeat): Promise<PersonalData> {
  if (!(await isBrowserPlayer(app, seat))) refuse({ code: 'onlyOnDiscord' });
  const { userId, exportedAt, games } = await app.throttle.queueFile(seat.userId, () =>
    personalData(app, seat.userId),
  );
  return {
    userId,
    exportedAt,
    games: games.map((game) => ({ ...game, server: undefined, channel: undefined })),
  };
}
