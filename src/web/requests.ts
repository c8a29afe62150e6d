import { askForSeat, joinByLink, takeOwnSeat } from '../app/browser/arrive.ts';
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
}

/**
 * All that a browser can have `app/` do. Nothing is awaited before the use case begins, so that what was typed before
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
  const atDoor = (): Visitor['browser'] => {
    services.countJoin(visitor);
    services.wake();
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
      await joinByLink(app, code, atDoor(), request.name);
      return [];
    case 'reclaim':
      await askForSeat(app, code, atDoor(), request.name);
      return [];
    case 'claim':
      await takeOwnSeat(app, code, atDoor());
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
