import { FAVOURITE_BONUS, pointsFor, STOP_PENALTY } from './house-rules.ts';
import { keyOfLine } from './judging/shares.ts';
import { isValid, lineOf, type Mark, markOf, type ScoredMark } from './judging/verdict.ts';
import { groupBy } from './lookup.ts';
import { memoised } from './memo.ts';
import { withPlaces } from './places.ts';
import { occupantAt, type Roster } from './roster.ts';
import type { LineRef, MemberId, RoundResult, Sheet, SideId, SlowForm } from './state.ts';

export interface ScoredEntry {
  round: number;
  letter: string;
  seat: SideId;
  category: number;
  text: string;
  /** The member who wrote a team's entry, where that is known. */
  author: MemberId | null;
  /** Null where nothing was written. */
  mark: ScoredMark | null;
  /**
   * The points include the bonuses and the penalty below. A sheet's penalty is booked on its first struck entry,
   * whose points are then negative.
   */
  points: number;
  isDoubled: boolean;
  isFavourite: boolean;
  penalty: number;
  /** The raters disagreed on whether it is valid, or the same as another, and the initiator ruled on it. */
  wasDisputed: boolean;
  /** The initiator wrote this entry, and gained points by their own ruling on it. */
  ownRuling: boolean;
  /** The entry was hidden, or its writer has deleted their data. Its `text` is then empty. */
  hidden: boolean;
  /** The mark it had before the initiator corrected the round. */
  correctedFrom: Mark | null;
}

export interface Total {
  seat: SideId;
  points: number;
  /** Set on a day with many players, where the higher one ranks first among equal points. */
  rarity?: number | undefined;
}

/** How a whole game went, as far as its highlights need it. */
export interface Course {
  sheets: (Total & { round: number; solos: number })[];
  /** The favourites, and the longest struck entries that only one side wrote. A hidden or erased one has no text. */
  words: Pick<ScoredEntry, 'round' | 'seat' | 'category' | 'letter' | 'text' | 'points' | 'isFavourite'>[];
}

/** A scored round, with the totals as they stood after it. */
export interface RoundRecord {
  number: number;
  letter: string;
  entries: ScoredEntry[];
  totals: Total[];
  /** Only the last record of a finished game has it. */
  course?: Course | undefined;
  /** Who took longer than the usual grace after Stop. */
  slowForms?: SlowForm[];
  /** Whether the finished game counts in the statistics, and whether it gave anybody a win there. */
  credit?: {
    withOthers: boolean;
    hasWin: boolean;
    /** What it counts towards a personal best, and the player's best before it, which is 0 if they had none. */
    personal: { score: number; earlierBest: number } | null;
  };
}

export interface RoundTotal extends Total {
  /** The part of the points that the latest round has brought. */
  gained: number;
}

export interface Standing extends Total {
  /** Null for a player who was kicked. */
  place: number | null;
}

export function scoredEntries(result: RoundResult): ScoredEntry[] {
  const favourites = favouritesOf(result);
  return result.round.sheets.flatMap((sheet) => {
    const entries = sheet.entries.map((_, category) => scoredEntry(result, sheet, category, favourites));
    return sheet.seat === result.stopCaller ? withPenalty(entries) : entries;
  });
}

function scoredEntry(
  result: RoundResult,
  sheet: Sheet,
  category: number,
  favourites: readonly LineRef[],
): ScoredEntry {
  const { round, verdicts, firstVerdicts, ownRulings } = result;
  const { seat } = sheet;
  const text = sheet.entries[category] ?? '';
  const lines = result.lines[category] ?? [];
  const line = lineOf(lines, seat);
  const isThis = (ref: LineRef): boolean => ref.category === category && ref.line === line;
  const [mark = null, first = null] =
    line === -1 ? [] : [verdicts, firstVerdicts].map((all) => markOf(lines, all[category] ?? [], line));
  const isDoubled = mark !== null && mark !== 'invalid' && sheet.alliterations.includes(category);
  const isFavourite = favourites.some(isThis);
  const scored = isUnconfirmed(result, { category, line }, mark) ? 'unconfirmed' : mark;
  return {
    round: round.number,
    letter: round.letter,
    seat,
    category,
    text,
    author: sheet.authors[category] ?? null,
    mark: scored,
    points: pointsFor(scored, result.points) * (isDoubled ? 2 : 1) + (isFavourite ? FAVOURITE_BONUS : 0),
    isDoubled,
    isFavourite,
    penalty: 0,
    hidden: mark !== null && text === '',
    correctedFrom: first === mark ? null : first,
    wasDisputed: result.disputed.some(isThis),
    ownRuling: ownRulings.some((own) => isThis(own) && own.by === seat),
  };
}

/** In a daily round: no list knows the line, nobody else has written it, and no people have accepted it. */
function isUnconfirmed({ unlisted }: RoundResult, ref: LineRef, mark: Mark | null): boolean {
  return (
    unlisted !== undefined &&
    (mark === 'solo' || mark === 'unique') &&
    unaccepted(unlisted).has(keyOfLine(ref))
  );
}

/** The keys of the lines that neither a list nor people vouch for. */
export const unaccepted = memoised(
  (unlisted: NonNullable<RoundResult['unlisted']>) =>
    new Set(unlisted.filter(({ isAccepted }) => !isAccepted).map(keyOfLine)),
);

/** The valid lines that were picked most. */
function favouritesOf({ picks, verdicts, lines }: RoundResult): LineRef[] {
  const valid = picks.filter(
    ({ category, line }) =>
      isValid(verdicts[category] ?? [], line) && lines[category]?.[line]?.writers.length,
  );
  const votes = [...groupBy(valid, ({ category, line }) => `${category} ${line}`).values()];
  const most = Math.max(...votes.map(({ length }) => length));
  return votes.flatMap((same) => (same.length === most ? same.slice(0, 1) : []));
}

function withPenalty(entries: ScoredEntry[]): ScoredEntry[] {
  const penalty = Math.min(STOP_PENALTY, sumOf(entries));
  const struck = entries.find(({ mark }) => mark === 'invalid');
  return entries.map((entry) =>
    entry === struck && penalty > 0 ? { ...entry, penalty, points: -penalty } : entry,
  );
}

export function sumOf(entries: readonly { points: number }[]): number {
  return entries.reduce((sum, { points }) => sum + points, 0);
}

/** Best first, and the kicked last. */
export function standingsOf(game: Roster, totals: readonly Total[]): Standing[] {
  const isKicked = ({ seat }: Total): boolean => occupantAt(game, seat).status === 'kicked';
  const compare = (a: Total, b: Total): number => b.points - a.points || (b.rarity ?? 0) - (a.rarity ?? 0);
  const sorted = totals.toSorted((a, b) => compare(a, b) || a.seat - b.seat);
  const placed = sorted.filter((total) => !isKicked(total));
  return [
    ...withPlaces(placed, compare),
    ...sorted.filter(isKicked).map((total) => ({ ...total, place: null })),
  ];
}

/** Nobody wins without a point. */
export function isWinner({ place, points }: Pick<Standing, 'place' | 'points'>): boolean {
  return place === 1 && points > 0;
}
