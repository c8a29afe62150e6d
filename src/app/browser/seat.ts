import { seatHeldBy, withHolder, withoutBrowserOf } from '../../game/browser/holders.ts';
import { refuse } from '../../game/refusal.ts';
import { findMember } from '../../game/roster.ts';
import type { App, Caller } from '../app.ts';
import { withTimePassed } from '../change.ts';
import { type Outcome, type Snapshot, snapshotOf } from '../snapshot.ts';
import type { Browser } from './secrets.ts';

/** A browser's claim to a seat. Every use checks it against the game. */
export interface BrowserSeat extends Browser {
  gameId: string;
  userId: string;
  /** The seat is that of a player with an account, who has moved their writing here. */
  hasAccount: boolean;
}

/** The game as it stands now. */
export async function snapshotFor(app: App, id: string): Promise<Snapshot | undefined> {
  const now = app.clock.now();
  const stored = await app.games.read(id);
  if (!stored || stored.game.daily) return undefined;
  return snapshotOf(await withTimePassed(app, stored, now));
}

export async function lookFromSeat(app: App, seat: BrowserSeat): Promise<Outcome> {
  const snapshot = await snapshotFor(app, seat.gameId);
  const game = snapshot?.gameForSeat(seat);
  return snapshot && game ? { game, snapshot, events: [] } : refuse({ code: 'seatGone' });
}

/** It is in no scope and no venue, so it reaches only the games in which its browser holds a seat. */
export function seatCaller(app: App, { userId, holder }: BrowserSeat): Caller {
  return {
    userId,
    holder,
    name: '',
    scope: '',
    venueId: '',
    reachesOwnGames: false,
    scopeEndsWithGames: false,
    moderates: false,
    manages: false,
    requestNumber: '',
    receivedAt: app.clock.now(),
  };
}

/** Takes a seat from the browser that holds it. `holder` gets it, unless that has another in the game. */
export async function setHolder(app: App, id: string, userId: string, holder?: string): Promise<void> {
  await app.games.change(id, {
    receivedAt: app.clock.now(),
    decide(game) {
      const member = findMember(game, userId);
      if (member?.holder === undefined || member.holder === holder) return { game, events: [] };
      const changed =
        holder === undefined || seatHeldBy(game, holder)
          ? withoutBrowserOf(game, member.seat)
          : withHolder(game, member.seat, holder);
      return { game: changed, events: [{ type: 'changed' }] };
    },
  });
}
