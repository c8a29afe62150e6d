import { ROOM } from '../limits.ts';
import type { Judging, LineRef, PrecedentChange, Verdict, Vote } from '../state.ts';
import { type Ballot, concerns, isSameLine, keyOfLine, type Suggestion, suggestedVote } from './shares.ts';
import { regroup } from './verdict.ts';

/** So many must object before a line changes, so that nobody strikes an entry alone. */
export const QUORUM = 2;

/** A ballot, perhaps with lines that were added after it was confirmed. */
type Cast = Ballot & { newLines?: readonly LineRef[] | null };

/** `valid` is what was suggested. */
interface Count extends Vote {
  objected: number;
  agreed: number;
}

/** A vote that is not confirmed counts only if it objects, since its rater may not have read the line. */
function countVotes(suggestion: Suggestion, ballots: readonly Cast[]): Count[] {
  const counts = new Map<string, Count>();
  for (const { seat, share, confirmed, newLines } of ballots) {
    for (const vote of share) {
      // A late sheet may have made the line the rater's own.
      if (concerns(suggestion, seat, vote)) continue;
      const count = counts.get(keyOfLine(vote)) ?? {
        ...suggestedVote(suggestion, vote),
        objected: 0,
        agreed: 0,
      };
      counts.set(keyOfLine(vote), count);
      if (vote.valid !== count.valid) count.objected += 1;
      else if (confirmed || (newLines && !newLines.some((ref) => isSameLine(ref, vote)))) count.agreed += 1;
    }
  }
  return [...counts.values()].sort((a, b) => a.category - b.category || a.line - b.line);
}

/** The majority of a line's raters decides, and a tie leaves the suggestion. */
export function verdictsByVotes(
  suggestion: Suggestion,
  ballots: readonly Cast[],
  quorum = QUORUM,
): Verdict[] {
  const verdicts = [...suggestion.suggested];
  for (const { category, line, valid, objected, agreed } of countVotes(suggestion, ballots)) {
    if (objected >= quorum && objected > agreed)
      verdicts[category] = regroup(verdicts[category] ?? [], line, valid ? 'struck' : 'alone');
  }
  return verdicts;
}

/** A precedent outlives the game, so in a room it takes a full set of raters, none of whom disagrees. */
export function precedentChangesOfVotes(judging: Judging): PrecedentChange[] {
  return countVotes(judging, judging.ratings).flatMap(({ category, line, valid, objected, agreed }) => {
    const { hidden, writers = [] } = judging.lines[category]?.[line] ?? {};
    const isClear = objected >= ROOM.ratersPerLine && agreed === 0 && !hidden && writers.length > 0;
    return isClear ? { question: { category, line, other: null }, yes: !valid } : [];
  });
}
