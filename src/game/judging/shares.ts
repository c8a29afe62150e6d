// Nobody can rate a whole room's lines, so each rater is dealt a share of them, and votes on those alone.
import { pointsFor, STANDARD_POINTS } from '../house-rules.ts';
import { ROOM } from '../limits.ts';
import { memoised } from '../memo.ts';
import type { Line, LineRef, Precedent, SideId, Verdict, Vote } from '../state.ts';
import { hashOfKey } from '../text/hash.ts';
import { precedentFor } from './precedents.ts';
import { areSame, isValid, lineOf, markOf } from './verdict.ts';

/** A round's lines with the marks that stand unless the votes change them. */
export interface Suggestion {
  lines: Line[][];
  suggested: Verdict[];
  precedents?: Precedent[];
}

/** What one side was dealt, and how it has voted. */
export interface Ballot {
  seat: SideId;
  share: readonly Vote[];
  confirmed: boolean;
}

/** Why a line is dealt, in the order of dealing. */
const NEED = { doubtful: 0, unlisted: 1, decided: 2, known: 3 } as const;

const NO_PRECEDENTS: Precedent[] = [];

export function isSameLine(a: LineRef, b: LineRef): boolean {
  return a.category === b.category && a.line === b.line;
}

export function keyOfLine({ category, line }: LineRef): string {
  return `${category}.${line}`;
}

/** A side is not asked about its own line, nor about one that shares its points with it. */
export function concerns(
  { lines, suggested }: Suggestion,
  seat: SideId,
  { category, line }: LineRef,
): boolean {
  const own = lineOf(lines[category] ?? [], seat);
  return own === line || areSame(suggested[category] ?? [], own, line);
}

/** The lines in the order in which they need raters. Those that a list knows are left out, unless they are asked for. */
export function linesToRate(
  { lines, suggested, precedents = NO_PRECEDENTS }: Suggestion,
  withKnown = false,
): LineRef[] {
  return ranked(lines, suggested, precedents).filter(({ need }) => withKnown || need !== NEED.known);
}

const ranked = memoised((lines: Line[][], suggested: Verdict[], precedents: Precedent[]) => {
  const points = new Map<SideId, number>();
  for (const [category, ofCategory] of lines.entries()) {
    for (const [id, { writers }] of ofCategory.entries()) {
      const worth = pointsFor(markOf(ofCategory, suggested[category] ?? [], id), STANDARD_POINTS);
      for (const seat of writers) points.set(seat, (points.get(seat) ?? 0) + worth);
    }
  }
  return lines
    .flatMap((ofCategory, category) =>
      ofCategory.flatMap((each, line) => {
        if (each.hidden || each.writers.length === 0) return [];
        const hasPrecedent = precedentFor({ precedents }, category, each) !== undefined;
        return {
          category,
          line,
          need: needOf(each, isValid(suggested[category] ?? [], line), hasPrecedent),
          lead: Math.max(...each.writers.map((seat) => points.get(seat) ?? 0)),
          // Among equals, neither the first categories nor the start of the alphabet may take all raters.
          lot: hashOfKey(`${each.key}${category}`),
        };
      }),
    )
    .sort((a, b) => a.need - b.need || b.lead - a.lead || (a.lot < b.lot ? -1 : 1));
});

function needOf({ hint }: Line, counts: boolean, hasPrecedent: boolean): number {
  if (hint?.kind === 'known') return NEED.known;
  if (hasPrecedent || hint?.kind === 'otherLetter') return NEED.decided;
  if (hint) return NEED.doubtful;
  return counts ? NEED.unlisted : NEED.decided;
}

/**
 * Deals a share when its rater asks for it, so that those who stay away use up no line. A line gets enough raters for
 * a majority before the next gets any. Once all have theirs, those with the fewest confirmed votes get more.
 */
export function dealShare(
  suggestion: Suggestion,
  ballots: readonly Ballot[],
  seat: SideId | undefined,
  size: number,
  among: readonly LineRef[] = linesToRate(suggestion),
): Vote[] {
  if (size === 0 || among.length === 0) return [];
  const loads = suggestion.lines.map((ofCategory) => ofCategory.map(() => ({ dealt: 0, confirmed: 0 })));
  for (const { share, confirmed } of ballots) {
    for (const { category, line } of share) {
      const load = loads[category]?.[line];
      if (!load) continue;
      load.dealt += 1;
      if (confirmed) load.confirmed += 1;
    }
  }
  const short: LineRef[] = [];
  const covered: { ref: LineRef; dealt: number; confirmed: number }[] = [];
  for (const ref of among) {
    if (short.length === size) break;
    if (seat !== undefined && concerns(suggestion, seat, ref)) continue;
    const load = loads[ref.category]?.[ref.line];
    if (load && load.dealt >= ROOM.ratersPerLine) covered.push({ ref, ...load });
    else short.push(ref);
  }
  covered.sort((a, b) => a.confirmed - b.confirmed || a.dealt - b.dealt);
  return [...short, ...covered.map(({ ref }) => ref)]
    .slice(0, size)
    .map((ref) => suggestedVote(suggestion, ref));
}

export function suggestedVote({ suggested }: Suggestion, { category, line }: LineRef): Vote {
  return { category, line, valid: isValid(suggested[category] ?? [], line) };
}
