import { memoised } from '../memo.ts';
import type { Line, Precedent, Round, Verdict } from '../state.ts';
import { hashOfKey } from '../text/hash.ts';
import { areSame, isValid, regroup, unite } from './verdict.ts';

/** The precedent on this line's validity or, with `other`, on the two being the same. */
export function precedentFor(
  round: Pick<Round, 'precedents'>,
  category: number,
  line: LineText | undefined,
  other?: LineText,
): boolean | undefined {
  if (!line || round.precedents.length === 0) return undefined;
  const [first, second = null] = [line, ...(other ? [other] : [])].map(hashOfLine).sort();
  return answersOf(round.precedents).get(`${category} ${first} ${second}`);
}

// Of two precedents on one question, the earlier holds.
const answersOf = memoised(
  (precedents: readonly Precedent[]) =>
    new Map(
      precedents.toReversed().map(({ category, hash, other, yes }) => [`${category} ${hash} ${other}`, yes]),
    ),
);

type LineText = Pick<Line, 'key' | 'hidden'>;

/** A hidden line has lost its text, but keeps the hash of it in its key, after a `#`. */
export function hashOfLine(line: LineText): string {
  return line.hidden ? line.key.slice(1) : hashOfKey(line.key);
}

/** Joins and separates the lines of a suggestion as the precedents say. */
export function withSameness(
  round: Round,
  category: number,
  lines: readonly Line[],
  suggested: Verdict,
): Verdict {
  const pairs = round.precedents.filter((known) => known.category === category && known.other !== null);
  if (pairs.length === 0) return suggested;
  const hashes = lines.map(hashOfLine);
  // Precedents that separate two lines go first, so that they cannot undo one that joins two.
  return pairs
    .sort((a, b) => Number(a.yes) - Number(b.yes))
    .reduce((verdict: Verdict, { hash, other, yes }: Precedent) => {
      const [line, partner] = [hashes.indexOf(hash), hashes.indexOf(other ?? '')];
      if (!isValid(verdict, line) || !isValid(verdict, partner)) return verdict;
      if (yes) return unite(verdict, line, partner);
      return areSame(verdict, line, partner) ? regroup(verdict, partner, 'alone') : verdict;
    }, suggested);
}
