import { activePlayers, expectedSeats, sheetOf } from './roster.ts';
import { isFull } from './sheet.ts';
import type { Game, Judging, Round, Seat } from './state.ts';

/** Players who have neither a full sheet nor passed, and so may have a form open. */
export function stillWriting(game: Game, round: Round): Seat[] {
  return activePlayers(game)
    .flatMap((player) => sheetOf(round, player.seat) ?? [])
    .filter((sheet) => !sheet.passed && !isFull(sheet, round.letter, game.settings.language))
    .map((sheet) => sheet.seat);
}

export function hasConfirmed(judging: Judging, seat: Seat): boolean {
  return judging.ratings.some((rating) => rating.seat === seat && rating.confirmed);
}

/** Who has yet to act before the phase ends by itself. */
export function waitingFor(game: Game): Seat[] {
  const { stage } = game;
  switch (stage.phase) {
    case 'writing':
      return expectedSeats(game, stage.round).filter((seat) => !sheetOf(stage.round, seat)?.passed);
    case 'grace':
      return expectedSeats(game, stage.round).filter((seat) => stage.pending.includes(seat));
    case 'rating':
      return expectedSeats(game, stage.round).filter((seat) => !hasConfirmed(stage.judging, seat));
    case 'finished':
      return [];
    default:
      return [game.initiator];
  }
}
