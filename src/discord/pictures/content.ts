import { isDeepStrictEqual } from 'node:util';
import { categoriesIn } from '../../game/categories.ts';
import { pointsFor } from '../../game/house-rules.ts';
import { MARKS } from '../../game/judging/verdict.ts';
import type { Page } from '../../game/page.ts';
import { type ScoredEntry, sumOf } from '../../game/record.ts';
import type { SideId } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { penaltyIn } from '../../wording/bonuses.ts';
import { rawTextOf } from '../views/naming.ts';
import { pageAt, paginate } from '../views/paging.ts';
import { bonusNotes, illustration, SIGNS, writtenName } from './parts.ts';
import type { Illustration, PaperTable, TablePart, TableRow } from './picture.ts';

const COLUMNS_IN_ONE_BLOCK = 6;
const COLUMNS_WHEN_STACKED = 4;
/** The most rows on a page, counted over all its blocks. Discord shrinks a taller picture until nobody can read it. */
const ROWS_PER_PAGE = 10;

/** The numbers of the rounds on one page of a player's table. */
export function tablePage(game: GameView, entries: readonly ScoredEntry[], page?: number): Page<number> {
  // A round with categories of its own needs its own heading, which is as tall as a row.
  const rowsOf = (round: number): number =>
    blocksOf(categoriesIn(game, round)).length * (round > 1 && hasNewCategories(game, round) ? 2 : 1);
  const rounds = [...new Set(entries.map(({ round }) => round))];
  return pageAt(paginate(rounds, ROWS_PER_PAGE, rowsOf), page);
}

export function paperTableOf(
  game: GameView,
  seat: SideId,
  entries: readonly ScoredEntry[],
  { items: rounds, count }: Page<number>,
): Illustration<PaperTable> {
  const { language, points } = game.settings;
  const { houseRule: rules, labels } = wordsIn(language);
  const shown = entries.filter(({ round }) => rounds.includes(round));
  const parts: TablePart[] = [];
  for (const round of rounds) {
    const names = categoriesIn(game, round).map((text, index) => ({
      text,
      otherwise: wordsIn(language).common.category(index + 1),
    }));
    const row = rowOf(
      game,
      shown.filter((entry) => entry.round === round),
    );
    const last = parts.at(-1);
    if (last && isDeepStrictEqual(last.blocks.flat(), names)) last.rows.push(row);
    else parts.push({ blocks: blocksOf(names), rows: [row] });
  }
  const words = wordsIn(language).picture;

  const played = new Set(entries.map(({ round }) => round)).size;
  const picture: PaperTable = {
    kind: 'paperTable',
    game: words.game,
    name: writtenName(game, seat),
    subtitle: words.roundSpan(Math.min(...rounds), Math.max(...rounds)),
    parts,
    pointsLabel: words.points,
    total: { label: count > 1 ? words.totalOfAll(played) : words.total, points: sumOf(entries) },
    legend: MARKS.map((mark) => ({
      mark,
      label: `${labels[mark]} ${pointsFor(mark, points)}`,
    })),
    notes: [
      ...bonusNotes(game, shown),
      penaltyIn(shown) > 0 && rules.penalty(penaltyIn(shown)),
      shown.some(({ mark }) => mark === 'unconfirmed') && `${SIGNS.unconfirmed} ${labels.unconfirmed}`,
    ].flatMap((note) => note || []),
  };
  const told = parts
    .flatMap(({ rows }) => rows)
    .map(({ letter, cells, points: sum }) => {
      const texts = cells.flatMap(({ entry }) => entry.text || []).join(', ');
      return `${letter.text}, ${words.pointsOf(sum)}${texts && `: ${texts}`}.`;
    });
  const lead = words.tableAlt(picture.name.text, picture.total.points);
  return illustration(picture, [lead, ...told].join(' '));
}

function hasNewCategories(game: GameView, round: number): boolean {
  return !isDeepStrictEqual(categoriesIn(game, round), categoriesIn(game, round - 1));
}

function rowOf(game: GameView, entries: readonly ScoredEntry[]): TableRow {
  return {
    letter: { text: entries[0]?.letter ?? '', otherwise: String(entries[0]?.round) },
    cells: entries.map((entry) => ({
      entry: { text: rawTextOf(game, entry), otherwise: entry.mark ? '(…)' : '' },
      mark: entry.mark,
      points: [
        entry.points,
        entry.isDoubled && SIGNS.doubled,
        entry.isFavourite && SIGNS.favoured,
        entry.mark === 'unconfirmed' && SIGNS.unconfirmed,
      ]
        .filter((part) => part !== false)
        .join(' '),
    })),
    points: sumOf(entries),
  };
}

/** Splits categories that do not fit side by side into blocks of nearly equal length, the longer ones first. */
function blocksOf<Item>(items: readonly Item[]): Item[][] {
  const count = items.length > COLUMNS_IN_ONE_BLOCK ? Math.ceil(items.length / COLUMNS_WHEN_STACKED) : 1;
  const edge = (block: number): number => Math.ceil((block * items.length) / count);
  return Array.from({ length: count }, (_, block) => items.slice(edge(block), edge(block + 1)));
}
