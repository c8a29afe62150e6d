import { categoriesIn } from '../../../game/categories.ts';
import { type RoundRecord, type ScoredEntry, standingsOf } from '../../../game/record.ts';
import type { SideId } from '../../../game/state.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { sameEntries } from '../../../wording/entries.ts';

/** With more columns, the words are too small for a phone. */
export const MOST_COLUMNS = 5;
/** Discord shrinks a taller picture, so a larger table is cut in two. */
export const MOST_ROWS = 7;
/** Up to this many, nobody's sheet is left out. */
const MOST_SHEETS = 2 * MOST_COLUMNS;

/** What a round's table shows. */
export interface Selection {
  /** Those whose sheets it shows, in the order of the standings. */
  seats: SideId[];
  /** How many sheets the round has. */
  sheets: number;
  /** If some sheets are left out: for each category, its Solo or all who wrote its commonest answer. */
  notable: ScoredEntry[][] | undefined;
  /** How many of the first categories it shows. */
  categories: number;
}

/** Every sheet of a small game, and the leaders' of a large one, so that the table's size has a limit. */
export function selectionOf(game: GameView, record: RoundRecord): Selection {
  const writers = new Set(record.entries.map(({ seat }) => seat));
  const seats = standingsOf(game, record.totals)
    .map(({ seat }) => seat)
    .filter((seat) => writers.has(seat));
  const categories = categoriesIn(game, record.number).length;
  const sheets = seats.length;
  if (sheets <= MOST_SHEETS) return { seats, sheets, notable: undefined, categories };
  const notable = Array.from({ length: categories }, (_, category) =>
    notableAmong(
      game,
      record.entries.filter((entry) => entry.category === category),
    ),
  );
  return { seats: seats.slice(0, MOST_COLUMNS - 1), sheets, notable, categories };
}

/** Whether the table shows this very entry. Of all who wrote a commonest answer, it shows the first. */
export function isShown({ seats, notable }: Selection, entry: ScoredEntry): boolean {
  return seats.includes(entry.seat) || notable?.[entry.category]?.[0] === entry;
}

function notableAmong(game: GameView, entries: readonly ScoredEntry[]): ScoredEntry[] {
  const solo = entries.find(({ mark }) => mark === 'solo');
  if (solo) return [solo];
  const duplicates = entries.filter(({ mark, hidden }) => mark === 'duplicate' && !hidden);
  const [commonest = []] = sameEntries(game, duplicates).sort((a, b) => b.length - a.length);
  return commonest.length > 1 ? commonest : [];
}
