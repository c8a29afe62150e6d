import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { categoriesIn } from '../../game/categories.ts';
import { pointsFor } from '../../game/house-rules.ts';
import { MARKS } from '../../game/judging/verdict.ts';
import { ROOM } from '../../game/limits.ts';
import type { Page } from '../../game/page.ts';
import { type RoundRecord, type ScoredEntry, standingsOf, sumOf } from '../../game/record.ts';
import { occupantAt } from '../../game/roster.ts';
import type { SideId } from '../../game/state.ts';
import { clip } from '../../game/text/clean.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { penaltyIn } from '../views/bonuses.ts';
import { rawNameOf, rawTextOf } from '../views/naming.ts';
import { abridged, pageAt, paginate } from '../views/paging.ts';
import { NO_PLACE } from '../views/standings.ts';
import type {
  Illustration,
  PaperTable,
  Picture,
  Scoreboard,
  TablePart,
  TableRow,
  Written,
} from './picture.ts';

/** Discord's limit. */
const ALT_LIMIT = 1024;
/** The font has no emoji. */
const SIGNS = { doubled: '✦', favoured: '♥' };
const COLUMNS_IN_ONE_BLOCK = 6;
const COLUMNS_WHEN_STACKED = 4;
/** The most rows on a page, counted over all its blocks. Discord shrinks a taller picture until nobody can read it. */
const ROWS_PER_PAGE = 10;

export function scoreboardOf(game: GameView, record: RoundRecord): Illustration<Scoreboard> {
  const { language } = game.settings;
  const [words, common] = [wordsIn(language).picture, wordsIn(language).common];
  const standings = standingsOf(game, record.totals);
  const rows = standings.slice(0, ROOM.sides).map(({ place, seat, points }) => {
    const { status } = occupantAt(game, seat);
    const note = status === 'playing' ? undefined : common.gone[status];
    return { place, name: writtenName(game, seat), points, note };
  });
  const picture: Scoreboard = {
    kind: 'scoreboard',
    game: words.game,
    title: words.standings,
    subtitle: words.rounds(record.number),
    rows,
    more: standings.length > rows.length ? common.more(standings.length - rows.length) : undefined,
  };
  const places = standings.map(
    ({ place, seat, points }) =>
      `${place === null ? NO_PLACE : `${place}.`} ${rawNameOf(game, seat)}, ${words.pointsOf(points)}`,
  );
  const lead = `${words.standings}${common.colon} `;
  return illustration(picture, lead + abridged(language, places, '; ', ALT_LIMIT - lead.length));
}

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
  const rules = wordsIn(language).houseRule;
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
      label: `${wordsIn(language).labels[mark]} ${pointsFor(mark, points)}`,
    })),
    notes: [
      ...(shown.some(({ isDoubled }) => isDoubled) ? [`${SIGNS.doubled} ${rules.doubled}`] : []),
      ...(shown.some(({ isFavourite }) => isFavourite) ? [`${SIGNS.favoured} ${rules.favoured}`] : []),
      ...(penaltyIn(shown) > 0 ? [rules.penalty(penaltyIn(shown))] : []),
    ],
  };
  const told = parts
    .flatMap(({ rows }) => rows)
    .map(({ letter, cells, points: sum }) => {
      const texts = cells.flatMap(({ entry }) => entry.text || []).join(', ');
      return `${letter.text}, ${words.pointsOf(sum)}${texts && `: ${texts}`}.`;
    });
  const lead = words.tableAlt(picture.name.text, picture.total.points);
  return illustration(picture, clip([lead, ...told].join(' '), ALT_LIMIT));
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
      points: [entry.points, entry.isDoubled && SIGNS.doubled, entry.isFavourite && SIGNS.favoured]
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

function writtenName(game: GameView, seat: SideId): Written {
  return { text: rawNameOf(game, seat), otherwise: wordsIn(game.settings.language).common.player(seat + 1) };
}

/** The file is named after its content, so the name tells whether a message already holds it. */
function illustration<Kind extends Picture>(picture: Kind, alt: string): Illustration<Kind> {
  const hash = createHash('sha1').update(JSON.stringify(picture)).digest('hex').slice(0, 12);
  return { picture, name: `${picture.kind}-${hash}.png`, alt };
}
