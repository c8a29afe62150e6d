import type { Moment } from './action.ts';
import { askedToAdmit } from './admitters.ts';
import { extendedMembers } from './extension.ts';
import { merge } from './judging/conflicts.ts';
import { PATIENCE } from './limits.ts';
import { findBySeat } from './lookup.ts';
import { memoised } from './memo.ts';
import { isAutoplay, isOwnTime } from './pace.ts';
import {
  expectedSides,
  guestSheets,
  initiatorOf,
  membersOf,
  possibleLeaders,
  sheetOf,
  typistOf,
} from './roster.ts';
import { isFull } from './sheet.ts';
import type { Ending, Game, Judging, Round, Seat, Sheet, SideId, StageOf } from './state.ts';

/**
 * The sides that have a form open, or have neither a full sheet nor passed. The side that has ended the writing is
 * among them if it has another member.
 */
export function stillWriting(
  game: Game,
  round: Round,
  ending: Ending,
  { rulesOf, advice }: Moment,
): SideId[] {
  const { byMember } = ending;
  const spelling = rulesOf(game.settings.language);
  const isWritten = (sheet: Sheet): boolean =>
    sheet.passed || (!isMidWord(sheet, ending) && isFull(sheet, round, spelling, advice?.lists));
  return (
    round.sheets
      .filter((sheet) => membersOf(game, sheet.seat).some(({ seat }) => seat !== byMember))
      // Autoplay has no Pass, so a gap does not show that somebody is still writing, unless the form has more pages.
      .filter((sheet) => !isAutoplay(game) || sheet.formOpen || game.settings.form === 'pages')
      .filter((sheet) => sheet.formOpen || !isWritten(sheet))
      .map((sheet) => sheet.seat)
  );
}

/** A browser saves half a word too, which makes a sheet look full. The end of the time surprises nobody there. */
function isMidWord({ typed = [] }: Sheet, { cause, byMember, at }: Ending): boolean {
  return (
    cause !== 'timeout' && typed.some((last) => last.member !== byMember && at - last.at <= PATIENCE.midWord)
  );
}

export function untypedGuests(game: Game, round: Round): SideId[] {
  return guestSheets(game, round).flatMap(({ seat, passed }) => (passed ? [] : seat));
}

export function hasConfirmed(judging: Judging, seat: SideId): boolean {
  return findBySeat(judging.ratings, seat)?.confirmed ?? false;
}

/** Whether a side has pressed Pass during the writing, or Confirm during the rating. */
export function isDone(stage: StageOf<'writing' | 'rating'>, seat: SideId): boolean {
  return stage.phase === 'rating'
    ? hasConfirmed(stage.judging, seat)
    : (sheetOf(stage.round, seat)?.passed ?? false);
}

/** Who has yet to act before the phase ends by itself: sides, or else the typists or the initiator. */
export const waitingFor = memoised((game: Game): Seat[] => {
  const { stage } = game;
  if (game.daily) return [];
  if (isAutoplay(game) && ['lobby', 'writing', 'scored'].includes(stage.phase)) return [];
  switch (stage.phase) {
    case 'grace': {
      if (stage.extension?.hasBegun)
        return [...new Set(extendedMembers(game, stage).map(({ side }) => side))];
      const pending = new Set(stage.pending);
      return expectedSides(game, stage.round).filter((seat) => pending.has(seat));
    }
    case 'writing':
    case 'rating':
      return expectedSides(game, stage.round).filter((seat) => !isDone(stage, seat));
    case 'typing':
      return [...new Set(untypedGuests(game, stage.round).map((guest) => typistOf(game, guest)))];
    case 'ruling': {
      if (!isOwnTime(game)) return [initiatorOf(game)];
      const rules = merge(stage.judging).conflicts.length > 0;
      return [...new Set([...(rules ? [initiatorOf(game)] : []), ...askedToAdmit(game, stage.round)])];
    }
    case 'finished':
      return [];
    default:
      return [initiatorOf(game)];
  }
});

/** Whether the game could be stuck without its initiator: several people are in it, and no deadline is running. */
export function waitsForInitiator(game: Game): boolean {
  const { stage, hurry } = game;
  if (game.initiator === null || isAutoplay(game) || possibleLeaders(game).length < 2) return false;
  if (stage.phase === 'finished' || stage.phase === 'grace' || hurry) return false;
  if (stage.phase === 'rating' && stage.judging.shares?.deadline) return false;
  if (isOwnTime(game)) return !('round' in stage);
  return stage.phase !== 'writing' || stage.deadline === null;
}

/** The game has waited too long for its initiator, and nobody has claimed the role yet. */
export function isStalled(game: Game): boolean {
  return game.waitingSince === null && game.takeover === null && waitsForInitiator(game);
}

/** Skipping a letter takes more than half of those who are there. */
export function skipTally(game: Game, round: Round): { votes: number; needed: number } {
  const voters = round.skipVotes.filter((seat) => membersOf(game, seat).length > 0);
  const expected = expectedSides(game, round);
  const there = expected.length + voters.filter((seat) => !expected.includes(seat)).length;
  return { votes: voters.length, needed: Math.floor(there / 2) + 1 };
}
