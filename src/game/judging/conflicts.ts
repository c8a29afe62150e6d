import type { Judging, Question, SideId, Verdict } from '../state.ts';
import { hasConfirmedOn, ratingOf } from './ratings.ts';
import { answerOf, isValid, lineIds, markOf, unite } from './verdict.ts';
import { verdictsByVotes } from './votes.ts';

/** How the ratings answer a question. Never who answered what. */
export interface Tally {
  suggested: boolean;
  objected: number;
  agreed: number;
}

export interface Merged {
  /** Final once no conflict is open. */
  verdicts: Verdict[];
  /** Questions of validity first, since they decide which others are worth asking. */
  conflicts: Question[];
}

export function isSameQuestion(a: Question, b: Question): boolean {
  return a.category === b.category && a.line === b.line && a.other === b.other;
}

export function tallyOf(judging: Judging, question: Question): Tally {
  const { category } = question;
  const suggestion = judging.suggested[category] ?? [];

  const tally = { suggested: answerOf(suggestion, question), objected: 0, agreed: 0 };
  for (const rating of judging.ratings) {
    const verdict = rating.verdicts[category] ?? (hasConfirmedOn(rating, question) ? suggestion : null);
    if (!verdict || !hasView(verdict, question)) continue;
    if (answerOf(verdict, question) === tally.suggested) tally.agreed += 1;
    else tally.objected += 1;
  }
  return tally;
}

/**
 * How a side's rating answers a question, or nothing if it has neither confirmed nor marked anything. Where the rating
 * has no view, the suggestion stands in.
 */
export function answerBy(judging: Judging, seat: SideId, question: Question): boolean | undefined {
  const rating = ratingOf(judging, seat);
  if (!hasConfirmedOn(rating, question) && !rating.verdicts.some(Boolean)) return undefined;
  const verdict = rating.verdicts[question.category];
  return answerOf(
    verdict && hasView(verdict, question) ? verdict : (judging.suggested[question.category] ?? []),
    question,
  );
}

/** Whoever struck one of two lines has no view on whether they are the same. */
function hasView(verdict: Verdict, { line, other }: Question): boolean {
  return other === null || (isValid(verdict, line) && isValid(verdict, other));
}

export function isConflict({ byMajority }: Judging, { objected, agreed }: Tally): boolean {
  return objected > 0 && (byMajority ? agreed === objected : agreed > 0);
}

/** Merges the ratings and the rulings so far. The order of the ratings makes no difference. */
export function merge(judging: Judging): Merged {
  if (judging.shares)
    return { verdicts: verdictsByVotes(judging, judging.ratings, judging.shares.quorum), conflicts: [] };
  const categories = judging.lines.map((_, category) => mergeCategory(judging, category));
  return {
    verdicts: categories.map(({ verdict }) => verdict),
    conflicts: [
      ...categories.flatMap(({ validity }) => validity),
      ...categories.flatMap(({ sameness }) => sameness),
    ],
  };
}

/**
 * Leaves out the rulings that decide nothing, since the raters have come to agree, a line has lost its writers, or one
 * of two lines is struck.
 */
export function standingRulings(judging: Judging, verdicts: readonly Verdict[]): Judging['rulings'] {
  return judging.rulings.filter(({ question }) => {
    const { category, line, other } = question;
    const isAsked =
      other === null
        ? lineIds(judging.lines[category] ?? []).includes(line)
        : [line, other].every((id) => isValid(verdicts[category] ?? [], id));
    return isAsked && isConflict(judging, tallyOf(judging, question));
  });
}

interface MergedCategory {
  verdict: Verdict;
  validity: Question[];
  sameness: Question[];
}

function mergeCategory(judging: Judging, category: number): MergedCategory {
  const lines = judging.lines[category] ?? [];
  const ids = lineIds(lines);
  const validity: Question[] = [];
  let verdict: Verdict = lines.map(() => null);
  for (const line of ids) {
    const question = { category, line, other: null };
    const valid = answerTo(judging, question);
    if (valid === undefined) validity.push(question);
    if (valid) verdict[line] = line;
  }

  const disputed: (Question & { other: number })[] = [];
  // By id, since a question has to stay the same when a line's key is erased.
  const validIds = ids.filter((line) => isValid(verdict, line)).sort((a, b) => a - b);
  for (const [position, line] of validIds.entries()) {
    for (const other of validIds.slice(position + 1)) {
      const question = { category, line, other };
      const same = answerTo(judging, question);
      if (same === undefined) disputed.push(question);
      if (same) verdict = unite(verdict, line, other);
    }
  }
  // Between two lines that are both Duplicate already, no answer would change a point.
  const sameness = disputed.filter(({ line, other }) =>
    [line, other].some((id) => markOf(lines, verdict, id) !== 'duplicate'),
  );
  return { verdict, validity, sameness };
}

function answerTo(judging: Judging, question: Question): boolean | undefined {
  const tally = tallyOf(judging, question);
  if (isConflict(judging, tally)) {
    const ruled = judging.rulings.find((ruling) => isSameQuestion(ruling.question, question))?.yes;
    if (ruled !== undefined || !judging.restByMajority) return ruled;
  }
  const isOverturned =
    tally.objected > tally.agreed && tally.objected >= (judging.restByMajority?.quorum ?? 1);
  return isOverturned ? !tally.suggested : tally.suggested;
}
