import type { RoundToShow } from '../../app/showing.ts';
import { AUTOPLAY, ROOM } from '../../game/limits.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { Block, SlidesBlock, TableBlock } from '../page/protocol.ts';
import { type Leaf, present, wordsOf } from './blocks.ts';
import { recordTables } from './tables.ts';

type Slide = SlidesBlock['slides'][number];

/** As many as can be read from a sofa. */
const ROWS_PER_SLIDE = 8;
const SECONDS = { slide: 3, row: 1.2, lowerPlaces: 6, standings: 20 };

/** Autoplay goes on by itself, so the reading must leave the standings a third of the pause. */
export function readOut(game: GameView, round: RoundToShow, aside?: string): Slide[] {
  const slides = slidesOf(recordTables(game, round, ROWS_PER_SLIDE).map((table) => ({ ...table, aside })));
  const length = slides.reduce((sum, { seconds }) => sum + seconds, 0);
  const pace = game.movesOnAt === undefined ? 1 : Math.min(1, (2 * AUTOPLAY.scored) / 3 / length);
  return slides.map((slide) => ({ ...slide, seconds: slide.seconds * pace }));
}

/** Long standings would be too small, so the lower places come first and the leaders stay. Autoplay has no time for both. */
export function closingSlides(game: GameView, blocks: Block[]): Slide[] {
  const all = blocks.find((block) => block.kind === 'standings');
  if (!all || all.rows.length <= ROOM.leaders) return [slideOf(blocks)];
  const [leaders, rest] = [all.rows.slice(0, ROOM.leaders), all.rows.slice(ROOM.leaders)];
  const more = wordsOf(game).common.more(rest.length);
  const lower = game.movesOnAt === undefined ? runsOf(rest).reverse() : [];
  return [
    ...lower.map((rows) => ({ seconds: SECONDS.lowerPlaces, blocks: [{ ...all, rows }] })),
    slideOf(blocks.map((block) => (block === all ? { ...all, rows: leaders, more } : block))),
  ];
}

export function slidesOf(tables: TableBlock[]): Slide[] {
  return tables.flatMap((table) =>
    runsOf(table.rows).map((rows, index, { length }) => ({
      seconds: SECONDS.slide + SECONDS.row * rows.length,
      blocks: [{ ...table, rows, note: index === length - 1 ? table.note : undefined }],
    })),
  );
}

/** At least one run, and all of nearly the same length. */
function runsOf<Row>(rows: Row[]): Row[][] {
  const count = Math.max(1, Math.ceil(rows.length / ROWS_PER_SLIDE));
  const size = Math.ceil(rows.length / count);
  return Array.from({ length: count }, (_, index) => rows.slice(index * size, (index + 1) * size));
}

export function slideOf(blocks: Leaf['blocks']): Slide {
  return { seconds: SECONDS.standings, blocks: present(blocks) };
}
