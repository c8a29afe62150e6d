import { categoriesIn } from '../../../game/categories.ts';
import { type RoundRecord, type ScoredEntry, standingsOf } from '../../../game/record.ts';
import type { SideId } from '../../../game/state.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { sameEntries } from './comparison.ts';

/** With more columns, the words are too small for a phone. */
export const MOST_COLUMNS = 5;
/** Discord shrinks a taller picture, so a larger table is cut in two. */
export const MOST_ROWS = 7;

/** What a round's table shows. */
export interface Selection {
  /** Those whose sheets it shows, in the order of the standings. */
  seats: SideId[];
  /** If some sheets are left out: for each category, its Solo or all who wrote its commonest answer. */
  notable: ScoredEntry[][] | undefined;
  /** How many of the first categories it shows. */
  categories: number;
}

/** Every sheet if two pictures can hold them, and otherwise the leaders'. */
export function selectionOf(game: GameView, record: RoundRecord): Selection {
  const seats = standingsOf(game, record.totals)
    .map(({ seat }) => seat)
    .filter((seat) => record.entries.some((entry) => entry.seat === seat));
  const categories = categoriesIn(game, record.number).length;
  if (seats.length <= MOST_COLUMNS * (categories > MOST_ROWS ? 1 : 2))
    return { seats, notable: undefined, categories };
  const notable = Array.from({ length: categories }, (_, category) =>
    notableAmong(
      game,
      record.entries.filter((entry) => entry.category === category),
    ),
  );
  return { seats: seats.slice(0, MOST_COLUMNS - 1), notable, categories };
}

/** The record with only the entries that the table shows. */
export function selected(record: RoundRecord, { seats, notable = [] }: Selection): RoundRecord {
  const entries = record.entries.filter(
    (entry) => seats.includes(entry.seat) || notable[entry.category]?.includes(entry),
  );
  return { ...record, entries };
}

function notableAmong(game: GameView, entries: readonly ScoredEntry[]): ScoredEntry[] {
  const solo = entries.find(({ mark }) => mark === 'solo');
  if (solo) return [solo];
  const duplicates = entries.filter(({ mark, hidden }) => mark === 'duplicate' && !hidden);
  const [commonest = []] = sameEntries(game, duplicates).sort((a, b) => b.length - a.length);
  return commonest.length > 1 ? commonest : [];
}
