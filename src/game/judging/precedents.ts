import type { Line, Precedent, Round, Verdict } from '../state.ts';
import { printOfText } from '../text/print.ts';
import { areSame, isValid, place, unite } from './verdict.ts';

/** What was settled before on this line's validity or, with `other`, on the two being the same. */
export function precedentFor(
  round: Pick<Round, 'precedents'>,
  category: number,
  line: Line | undefined,
  other?: Line,
): boolean | undefined {
  if (!line || round.precedents.length === 0) return undefined;
  const [first, second = null] = [line, ...(other ? [other] : [])].map(printOfLine).sort();
  return round.precedents.find(
    (known) => known.category === category && known.print === first && known.other === second,
  )?.yes;
}

/** A hidden line's key is its print, behind a sign. */
export function printOfLine(line: Line): string {
  return line.hidden ? line.key.slice(1) : printOfText(line.text);
}

export function withSameness(
  round: Round,
  category: number,
  lines: readonly Line[],
  suggested: Verdict,
): Verdict {
  const pairs = round.precedents.filter((known) => known.category === category && known.other !== null);
  if (pairs.length === 0) return suggested;
  const prints = lines.map(printOfLine);
  // Partings first, so that none undoes a link.
  return pairs
    .sort((a, b) => Number(a.yes) - Number(b.yes))
    .reduce((verdict: Verdict, { print, other, yes }: Precedent) => {
      const [line, partner] = [prints.indexOf(print), prints.indexOf(other ?? '')];
      if (!isValid(verdict, line) || !isValid(verdict, partner)) return verdict;
      if (yes) return unite(verdict, line, partner);
      return areSame(verdict, line, partner) ? place(verdict, partner, 'alone') : verdict;
    }, suggested);
}
