import { merge, standingRulings, type Tally, tallyOf } from '../judging/conflicts.ts';
import { membersOf } from '../roster.ts';
import type { Game, Judging, Line, Question, SideId, StageOf } from '../state.ts';
import { hasConfirmed } from '../waiting.ts';

/** A conflict as everybody sees it, without its writers and its raters. */
export interface Dispute {
  category: number;
  /** One line whose validity is in question, or two that may be the same. */
  lines: Pick<Line, 'text' | 'hidden'>[];
  tally: Tally | undefined;
  /** The ruling, once there is one. */
  yes?: boolean;
}

/** The order of both lists follows from the entries and the rulings, and never from who objected or when. */
export interface ArgumentView {
  /** In the order in which the rulings were made. */
  settled: Dispute[];
  /** In the order in which the initiator is asked. */
  open: Dispute[];
  /** Who could still copy an entry into a form. While there is anybody, both lists are empty. */
  withheldFrom: SideId[];
}

export function argumentOf(game: Game, { round, judging }: StageOf<'ruling'>): ArgumentView {
  // A side that has confirmed has read all entries in its rating, so the board tells it no new word.
  const withheldFrom = round.sheets
    .filter(
      ({ seat, formOpen }) => formOpen && !hasConfirmed(judging, seat) && membersOf(game, seat).length > 0,
    )
    .map(({ seat }) => seat);
  if (withheldFrom.length > 0) return { settled: [], open: [], withheldFrom };

  const { conflicts, verdicts } = merge(judging);
  const disputeOn = (question: Question): Dispute => {
    const { category, line, other } = question;
    const lines = (other === null ? [line] : [line, other]).flatMap(
      (id) => judging.lines[category]?.[id] ?? [],
    );
    return {
      category,
      lines: lines.map(({ text, hidden }) => ({ text, hidden })),
      tally: anonymousTally(judging, question),
    };
  };
  return {
    settled: standingRulings(judging, verdicts).map(({ question, yes }) => ({ ...disputeOn(question), yes })),
    open: conflicts.map(disputeOn),
    withheldFrom,
  };
}

/**
 * The counts, unless somebody could tell from them how another has rated. A rater who stands alone would learn how
 * all the others did. A rating that is not confirmed counts only where it changes something, so the sum would give it
 * away. And after a late sheet, the counts could be compared with those from before.
 */
export function anonymousTally(judging: Judging, question: Question): Tally | undefined {
  const tally = tallyOf(judging, question);
  const hasUnconfirmed = judging.ratings.some(
    ({ confirmed, verdicts }) => !confirmed && verdicts[question.category],
  );
  return Math.min(tally.objected, tally.agreed) < 2 || hasUnconfirmed || judging.changes > 0
    ? undefined
    : tally;
}
