import { type Mark, markOf, POINTS } from './judging/verdict.ts';
import type { Result, Seat } from './state.ts';

export interface ScoredEntry {
  round: number;
  letter: string;
  seat: Seat;
  category: number;
  text: string;
  /** Null where nothing was written. */
  mark: Mark | null;
  points: number;
  ownRuling: boolean;
  /** Its text is erased then. */
  hidden: boolean;
  /** The mark it had before the initiator corrected the round. */
  correctedFrom: Mark | null;
}

export interface Total {
  seat: Seat;
  points: number;
}

/** A scored round, with the totals as they stood after it. */
export interface RoundRecord {
  number: number;
  letter: string;
  entries: ScoredEntry[];
  totals: Total[];
}

export interface Standing extends Total {
  place: number;
}

export function scoredEntries({ round, lines, verdicts, firstVerdicts, ownRulings }: Result): ScoredEntry[] {
  return round.sheets.flatMap(({ seat, entries }) =>
    entries.map((text, category) => {
      const ofCategory = lines[category] ?? [];
      const line = ofCategory.findIndex(({ writers }) => writers.includes(seat));
      const [mark = null, first = null] =
        line === -1
          ? []
          : [verdicts, firstVerdicts].map((all) => markOf(ofCategory, all[category] ?? [], line));
      return {
        round: round.number,
        letter: round.letter,
        seat,
        category,
        text,
        mark,
        points: mark ? POINTS[mark] : 0,
        hidden: mark !== null && text === '',
        correctedFrom: first === mark ? null : first,
        ownRuling: ownRulings.some(
          (own) => own.category === category && own.line === line && own.by === seat,
        ),
      };
    }),
  );
}

export function sumOf(entries: readonly { points: number }[]): number {
  return entries.reduce((sum, { points }) => sum + points, 0);
}

/** Best first. Equal totals share a place, and the places after them are skipped. */
export function standingsOf(totals: readonly Total[]): Standing[] {
  return totals
    .map((total) => ({ ...total, place: 1 + totals.filter((other) => other.points > total.points).length }))
    .sort((a, b) => a.place - b.place || a.seat - b.seat);
}
