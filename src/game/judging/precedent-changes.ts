import type {
  Judging,
  Line,
  PrecedentChange,
  Question,
  Round,
  RoundResult,
  SideId,
  Verdict,
} from '../state.ts';
import { isConflict, isSameQuestion, tallyOf } from './conflicts.ts';
import { answerOf, isValid, lineIds } from './verdict.ts';
import { precedentChangesOfVotes } from './votes.ts';

/**
 * The precedents that a rating sets: conflicts that were ruled on one by one, and changes to the suggestion
 * on which at least two raters agreed.
 */
export function precedentChangesOfRating(
  round: Round,
  judging: Judging,
  verdicts: readonly Verdict[],
): PrecedentChange[] {
  if (isAlone(round)) return [];
  if (judging.shares) return precedentChangesOfVotes(judging);
  const changeOn = (question: Question, lines: readonly Line[]): PrecedentChange[] => {
    const tally = tallyOf(judging, question);
    if (!isConflict(judging, tally))
      return tally.objected >= 2 && tally.agreed === 0 ? [{ question, yes: !tally.suggested }] : [];
    const ruling = judging.rulings.find((given) => isSameQuestion(given.question, question));
    if (!ruling || ruling.wholesale || favours(ruling.by, lines, question, ruling.yes)) return [];
    return [{ question, yes: ruling.yes }];
  };
  return judging.lines.flatMap((lines, category) =>
    judging.ratings.some((rating) => rating.verdicts[category])
      ? questionsOn(category, lines, [verdicts[category] ?? []]).flatMap((question) =>
          changeOn(question, lines),
        )
      : [],
  );
}

/** The precedents that one press in Correct sets or takes back. */
export function precedentChangesOfCorrection(
  result: RoundResult,
  category: number,
  after: Verdict,
  by: SideId,
): PrecedentChange[] {
  if (isAlone(result.round)) return [];
  const lines = result.lines[category] ?? [];
  const [first = [], before = []] = [result.firstVerdicts[category], result.verdicts[category]];
  const hasMoved = (id: number): boolean => before[id] !== after[id];
  return questionsOn(category, lines, [before, after], hasMoved).flatMap((question): PrecedentChange[] => {
    const yes = answerOf(after, question);
    if (yes === answerOf(before, question)) return [];
    if (!favours(by, lines, question, yes)) return [{ question, yes }];
    // A correction in one's own favour sets no precedent. If it undoes an earlier one, that precedent is removed.
    return yes === answerOf(first, question) ? [{ question, yes: null }] : [];
  });
}

function isAlone(round: Round): boolean {
  const acted = new Set(round.acted);
  return round.sheets.filter(({ seat }) => acted.has(seat)).length < 2;
}

/**
 * The questions that could set a precedent: whether each visible line is valid, and whether two lines that are valid
 * in all of `verdicts` are the same. Pairs of which neither line `matters` are left out.
 */
function questionsOn(
  category: number,
  lines: readonly Line[],
  verdicts: readonly Verdict[],
  matters: (line: number) => boolean = () => true,
): Question[] {
  const ids = lineIds(lines).filter((id) => !lines[id]?.hidden);
  const valid = ids.filter((id) => verdicts.every((verdict) => isValid(verdict, id)));
  const mattering = valid.filter(matters);
  return [
    ...ids.map((line) => ({ category, line, other: null })),
    ...valid.flatMap((line) =>
      (matters(line) ? valid : mattering)
        .filter((other) => other > line)
        .map((other) => ({ category, line, other })),
    ),
  ];
}

/** Whether the answer gains the seat points: its own entry is found valid, or different from another. */
function favours(seat: SideId, lines: readonly Line[], { line, other }: Question, yes: boolean): boolean {
  const isOwn = [line, other ?? line].some((id) => lines[id]?.writers.includes(seat));
  return isOwn && yes === (other === null);
}
