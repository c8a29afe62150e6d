import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import type { Clock } from '../../../app/clock.ts';
import { categoriesIn } from '../../../game/categories.ts';
import type { ScoredEntry } from '../../../game/record.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { rawNameOf, rawTextOf } from '../naming.ts';
import type { Upload } from '../screen.ts';

const ZERO_WIDTH_SPACE = '\u200b';

/** Formulas, errors, numbers, dates and times all have a digit or begin with something other than a letter. */
const MISTAKABLE = /^\P{L}|\p{N}/u;
/** A spreadsheet turns these into truth values if it runs in their language. */
const TRUE_OR_FALSE =
  /^(true|false|wahr|falsch|verdadero|verdadeiro|vero|falso|vrai|faux|prawda|fałsz|истина|ложь)$/iu;

/** The largest game has 216,000 rows, so other work gets its turn in between. */
const ROWS_AT_ONCE = 500;

/** Discord takes files of up to 10 MiB. */
const LARGEST_FILE = 9_000_000;

type Cell = string | number;

/** A row per round, player and category. */
export async function gameCsv(
  game: GameView,
  entries: readonly ScoredEntry[],
  clock: Clock,
): Promise<Upload> {
  const { language } = game.settings;
  const words = wordsIn(language).houseRule;
  const hasNotes = entries.some(
    ({ isDoubled, isFavourite, penalty }) => isDoubled || isFavourite || penalty > 0,
  );
  const noteOn = ({ isDoubled, isFavourite, penalty }: ScoredEntry): string =>
    [isDoubled && words.doubled, isFavourite && words.favoured, penalty > 0 && words.penalty(penalty)]
      .filter(Boolean)
      .join('; ');
  // It comes last, so that the other columns have the same places in every game.
  const hasAuthors = game.settings.teams > 0;
  const columns = [
    ...wordsIn(language).result.columns,
    ...(hasNotes ? [words.title] : []),
    ...(hasAuthors ? [wordsIn(language).teams.authorColumn] : []),
  ];
  const rowOf = (entry: ScoredEntry): Cell[] => [
    entry.round,
    entry.letter,
    rawNameOf(game, entry.seat),
    categoriesIn(game, entry.round)[entry.category] ?? '',
    rawTextOf(game, entry),
    entry.mark === null ? '' : wordsIn(language).labels[entry.mark],
    entry.points,
    ...(hasNotes ? [noteOn(entry)] : []),
    ...(hasAuthors
      ? [entry.author === null || entry.mark === null ? '' : rawNameOf(game, entry.author)]
      : []),
  ];
  const parts = [csvOf([columns])];
  for (let start = 0; start < entries.length; start += ROWS_AT_ONCE) {
    parts.push(csvOf(entries.slice(start, start + ROWS_AT_ONCE).map(rowOf), { bom: false }));
    await clock.letOthersRun();
  }
  const [name, data] = [`slf-${game.id}.csv`, Buffer.concat(parts)];
  return data.length > LARGEST_FILE
    ? { name: `${name}.gz`, data: await promisify(gzip)(data) }
    : { name, data };
}

/**
 * UTF-16 with tabs, which Excel splits in every locale. In UTF-8 it expects a comma in English and a semicolon
 * in German, and a `sep=` line to settle that makes it ignore the byte order mark, which garbles umlauts.
 */
export function csvOf(rows: readonly Cell[][], { bom = true } = {}): Buffer {
  const text = stringify(
    rows.map((row) => row.map(keptAsText)),
    { bom, delimiter: '\t', record_delimiter: 'windows', quoted_string: true },
  );
  return Buffer.from(text, 'utf16le');
}

/** Quotes do not keep a cell text, an apostrophe would show, and `="…"` is a formula itself. */
function keptAsText(cell: Cell): Cell {
  return typeof cell === 'string' && (MISTAKABLE.test(cell) || TRUE_OR_FALSE.test(cell))
    ? ZERO_WIDTH_SPACE + cell
    : cell;
}
