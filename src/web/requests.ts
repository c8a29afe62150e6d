import { type Arrival, askForSeat, joinByLink, takeOwnSeat } from '../app/browser/arrive.ts';
import { playInSeat, typeInSeat } from '../app/browser/play.ts';
import { forgetSeat } from '../app/browser/privacy.ts';
import type { BrowserSeat } from '../app/browser/seat.ts';
import { refuse } from '../game/refusal.ts';
import type { Visitor } from './door/connection.ts';
import type { Message } from './messages.ts';
import type { Services } from './services.ts';

export type Wish = Extract<Message, { id: number }>;

interface Asker {
  visitor: Visitor;
  code: string;
  seat: BrowserSeat | undefined;
  /** What the version that the page is shown has for it. */
  arrival(): Arrival | undefined;
}

/**
 * All that a browser can have `app/` do. Nothing is awaited before a seat's use case begins, so that what was typed before
 * a Stop reaches the game before it. Returns the categories in which a teammate was quicker, and throws a refusal.
 */
export async function carryOut(services: Services, asker: Asker, wish: Wish): Promise<number[]> {
  const { app } = services;
  const { visitor, code } = asker;
  const seat = (): BrowserSeat => {
    const held = asker.seat ?? refuse({ code: 'seatGone' });
    services.wake();
    return held;
  };
  // Anybody with a link can ask, so a refusal that is known already costs no query, and the rest gives way to Discord.
  const atDoor = async (isJoin = false): Promise<Visitor['browser']> => {
    services.countJoin(visitor);
    const arrival = asker.arrival();
    if (!arrival || arrival.kind === 'screen') refuse({ code: 'deadLink' });
    if (isJoin && arrival.kind === 'join' && arrival.refusal) refuse(arrival.refusal);
    services.wake();
    await services.pusher.letDiscordAnswer();
    return visitor.browser;
  };

  if (wish.type === 'type') {
    const { round, lettersDrawn, fields, late } = wish;
    const { refusal, clashes } = await typeInSeat(app, seat(), { round, lettersDrawn, fields, late });
    return refusal ? refuse(refusal) : clashes;
  }
  const { request } = wish;
  switch (request.do) {
    case 'act': {
      const { refusal } = await playInSeat(app, seat(), request.action);
      return refusal ? refuse(refusal) : [];
    }
    case 'join':
      await joinByLink(app, code, await atDoor(true), request.name);
      return [];
    case 'reclaim':
      await askForSeat(app, code, await atDoor(), request.name);
      return [];
    case 'claim':
      await takeOwnSeat(app, code, await atDoor());
      return [];
    case 'forget':
      await forgetSeat(app, seat());
      return [];
    case 'go':
      // It changes nothing, but may have a round read from the database.
      app.throttle.countAction(asker.seat?.userId ?? visitor.address);
      return [];
  }
}
