import { categoriesIn } from '../../game/categories.ts';
import { MARKS } from '../../game/judging/verdict.ts';
import { type RoundRecord, type ScoredEntry, sumOf } from '../../game/record.ts';
import type { SideId } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { penaltyIn } from '../../wording/bonuses.ts';
import { isShown, MOST_COLUMNS, MOST_ROWS, type Selection } from '../views/board/selection.ts';
import { rawTextOf } from '../views/naming.ts';
import { fitting } from '../views/paging.ts';
import { ALT_LIMIT, bonusNotes, illustration, SIGNS, writtenName } from './parts.ts';
import type { Illustration, RoundCell, RoundTable } from './picture.ts';

const NO_CELL: RoundCell = {
  entry: { text: '', otherwise: '' },
  mark: null,
  caption: { text: '', otherwise: '' },
};

/** A round's table, as one picture, or cut into several that stand one below the other. */
export function roundTablesOf(
  game: GameView,
  record: RoundRecord,
  selection: Selection,
): Illustration<RoundTable>[] {
  const { language } = game.settings;
  const { picture: words, common, labels } = wordsIn(language);
  const categories = categoriesIn(game, record.number).slice(0, selection.categories);
  if (categories.length === 0 || selection.seats.length === 0) return [];
  const sheetOf = (seat: SideId): ScoredEntry[] => record.entries.filter((entry) => entry.seat === seat);
  const parts = halved(selection.seats, MOST_COLUMNS).flatMap((seats) =>
    halved([...categories.entries()], MOST_ROWS).map((rows) => ({ seats, rows })),
  );
  return parts.map(({ seats, rows }, index) => {
    const isLast = index === parts.length - 1;
    const sheets = seats.map(sheetOf);
    const table: RoundTable = {
      kind: 'roundTable',
      writers: seats.map((seat) => writtenName(game, seat)),
      notable: selection.notable && words.notable,
      rows: rows.map(([category, text]) => ({
        category: { text, otherwise: common.category(category + 1), isVerbatim: true },
        cells: [
          ...sheets.map((sheet) =>
            cellOf(
              game,
              sheet.find((entry) => entry.category === category),
            ),
          ),
          ...(selection.notable ? [notableCell(game, selection.notable[category] ?? [])] : []),
        ],
      })),
      sums: rows.at(-1)?.[0] === categories.length - 1 ? sheets.map(sumCell) : undefined,
      legend: isLast ? MARKS.map((mark) => ({ mark, label: labels[mark] })) : [],
      notes: isLast ? notesOf(game, record, selection) : [],
    };
    return illustration(table, altOf(game, record, table));
  });
}

function halved<Item>(items: Item[], most: number): Item[][] {
  const middle = Math.ceil(items.length / 2);
  return items.length > most ? [items.slice(0, middle), items.slice(middle)] : [items];
}

function cellOf(game: GameView, entry: ScoredEntry | undefined): RoundCell {
  const text = rawTextOf(game, entry);
  if (!entry || text === '') return NO_CELL;
  const caption = [
    String(entry.points + entry.penalty),
    entry.isDoubled && SIGNS.doubled,
    entry.isFavourite && SIGNS.favoured,
    entry.wasDisputed && SIGNS.disputed,
  ];
  return {
    entry: { text, otherwise: '(…)', isVerbatim: true },
    mark: entry.mark,
    isDisputed: entry.wasDisputed,
    caption: { text: caption.filter(Boolean).join(' '), otherwise: '' },
  };
}

function notableCell(game: GameView, entries: readonly ScoredEntry[]): RoundCell {
  const [first] = entries;
  if (!first) return NO_CELL;
  const cell = cellOf(game, first);
  const sign = first.wasDisputed ? ` ${SIGNS.disputed}` : '';
  if (first.mark === 'solo') return { ...cell, caption: writtenName(game, first.seat) };
  return { ...cell, caption: { text: `×${entries.length}${sign}`, otherwise: '' }, isCount: true };
}

function sumCell(sheet: readonly ScoredEntry[]): { points: string; penalty: string | undefined } {
  const penalty = penaltyIn(sheet);
  return { points: `+${sumOf(sheet)}`, penalty: penalty > 0 ? `(−${penalty})` : undefined };
}

function notesOf(game: GameView, record: RoundRecord, selection: Selection): string[] {
  const { picture: words, common, houseRule } = wordsIn(game.settings.language);
  const { seats, notable, categories } = selection;
  const sheets = record.entries.filter(({ seat }) => seats.includes(seat));
  const shown = sheets.filter(({ category }) => category < categories);
  const isAnyDisputed = record.entries.some(
    (entry) => entry.wasDisputed && entry.category < categories && isShown(selection, entry),
  );
  const missing = categoriesIn(game, record.number).length - categories;
  return [
    missing > 0 && common.more(missing),
    notable && words.leaders(seats.length, selection.sheets),
    ...bonusNotes(game, shown),
    isAnyDisputed && `${SIGNS.disputed} ${words.disputed}`,
    penaltyIn(sheets) > 0 && houseRule.penalty(penaltyIn(sheets)),
  ].flatMap((note) => note || []);
}

/** It cannot always hold the whole table, so it first names the button that does. */
function altOf(game: GameView, { number }: RoundRecord, { writers, notable, rows }: RoundTable): string {
  const { picture: words, common, labels } = wordsIn(game.settings.language);
  const told = rows.flatMap(({ category, cells }) => {
    const texts = cells.flatMap(({ entry, mark, isDisputed }, column) => {
      const facts = [writers[column]?.text ?? notable, mark && labels[mark], isDisputed && words.disputed];
      return entry.text ? `${entry.text} (${facts.filter(Boolean).join(', ')})` : [];
    });
    return (texts.length > 0 ? texts : ['–']).map(
      (text, index, all) =>
        `${index === 0 ? `${category.text}${common.colon} ` : ''}${text}${index === all.length - 1 ? '.' : ','}`,
    );
  });
  // It ends after a whole entry, since a part of one could read as another word.
  const parts = [words.roundAlt(number, labels.asText), ...told];
  const kept = fitting(parts, ' ', ALT_LIMIT - 1);
  return (kept.length < parts.length ? [...kept, '…'] : kept).join(' ');
}
