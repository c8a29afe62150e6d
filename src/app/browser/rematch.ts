// How a page follows Play again into the next game.
import { PATIENCE } from '../../game/limits.ts';
import { gamesFollowing } from '../../store/find.ts';
import type { App } from '../app.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Arrival } from './arrive.ts';
import { sharedCode } from './codes.ts';
import { snapshotFor } from './seat.ts';

/** The newest game that Play again has made of this one. */
export async function rematchOf(app: App, { game }: Snapshot): Promise<Snapshot | undefined> {
  const [id] = game.stage.phase === 'finished' ? await gamesFollowing(app.db, game, game.stage.at) : [];
  return id ? snapshotFor(app, id) : undefined;
}

export function hasEndedThisEvening(app: App, { game: { stage } }: Snapshot): boolean {
  return stage.phase === 'finished' && app.clock.now() <= stage.at + PATIENCE.evening;
}

/**
 * The code with which a page goes on from `ended` to its rematch, if it may. A big screen has nothing but its link, so
 * it follows only on the same evening and in the same place, and never past a voiding.
 */
export function codeInRematch(
  app: App,
  arrival: Arrival,
  ended: Snapshot,
  next: Snapshot,
): string | undefined {
  const { game } = next;
  if (arrival.kind === 'seat') return next.gameForSeat(arrival.seat) && game.id;
  const isSameTable = hasEndedThisEvening(app, ended) && game.venueId === ended.game.venueId;
  return arrival.kind === 'screen' && isSameTable && game.linkEdition === 0
    ? sharedCode(app, game, 'screen')
    : undefined;
}
