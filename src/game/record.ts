import { type Mark, markOf, POINTS } from './judging/verdict.ts';
import type { Roster } from './roster.ts';
import { playerAt } from './roster.ts';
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
  /** What the statistics took from the game, once it is over. */
  credit?: { withOthers: boolean; hasWin: boolean };
}

export interface Standing extends Total {
  /** Null for a player who was kicked. */
  place: number | null;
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

/** Best first, and the kicked last. Equal totals share a place, and the places after them are skipped. */
export function standingsOf(game: Roster, totals: readonly Total[]): Standing[] {
  const placed = totals.filter(({ seat }) => playerAt(game, seat).status !== 'kicked');
  const placeOf = (total: Total): number | null =>
    placed.includes(total) ? 1 + placed.filter((other) => other.points > total.points).length : null;
  return totals
    .map((total) => ({ ...total, place: placeOf(total) }))
    .sort(
      (a, b) => Number(a.place === null) - Number(b.place === null) || b.points - a.points || a.seat - b.seat,
    );
}

/** Nobody wins without a point. */
export function isWinner({ place, points }: Pick<Standing, 'place' | 'points'>): boolean {
  return place === 1 && points > 0;
}
