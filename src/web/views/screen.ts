// The big screen. It is built from the public view, so it can show only what a board may.
import type { App } from '../../app/app.ts';
import type { RoundToShow } from '../../app/showing.ts';
import { categoriesIn } from '../../game/categories.ts';
import { AUTOPLAY, ROOM } from '../../game/limits.ts';
import { groupBy } from '../../game/lookup.ts';
import { isAutoplay, isOwnTime } from '../../game/pace.ts';
import type { Seat } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { StageViewOf } from '../../game/view/stage-view.ts';
import { endingText } from '../../wording/endings.ts';
import { namesOf, rawTextOf } from '../../wording/names.ts';
import { tallyLine } from '../../wording/tally.ts';
import type { Block, SlidesBlock, TableBlock, View } from '../page/protocol.ts';
import { argumentLeaf } from './argument.ts';
import { categoryNames, type Leaf, plain, present, shortNameOf, text, wordsOf } from './blocks.ts';
import { codeOf } from './code.ts';
import { headOf, roundHead, turnOf, viewOf } from './frame.ts';
import { rosterBlocks, settingsBlocks, startText } from './lobby.ts';
import { endingBlocks, nextRoundText, standingsBlock } from './results.ts';
import { scoredRound } from './scored-rounds.ts';
import { recordTables } from './tables.ts';

type Slide = SlidesBlock['slides'][number];

/** As many as can be read from a sofa. */
const ROWS_PER_SLIDE = 8;
const SECONDS = { slide: 3, row: 1.2, lowerPlaces: 8, standings: 20 };

export async function screenView(app: App, game: GameView, joinUrl: string | undefined): Promise<View> {
  const leaf = await screenLeaf(app, game, joinUrl);
  const frame = { device: 'screen', scene: turnOf(game) } as const;
  return viewOf(game.settings.language, frame, { ...leaf, head: { ...headOf(game), ...leaf.head } });
}

async function screenLeaf(app: App, game: GameView, joinUrl: string | undefined): Promise<Leaf> {
  const { stage, settings } = game;
  const { board, common, page, seats } = wordsOf(game);
  switch (stage.phase) {
    case 'lobby':
      return {
        // Whoever sees a screen, or a picture of it, has not been invited by that.
        head: settings.inviteOnly
          ? { caption: common.inviteOnly }
          : { code: joinUrl === undefined ? undefined : codeOf(joinUrl, page.scan) },
        blocks: [
          text('title', startText(game)),
          ...settingsBlocks(game),
          ...rosterBlocks(game),
          text('note', tallyLine(game)),
        ],
      };
    case 'writing':
      return writingLeaf(app, game, stage);
    case 'grace':
      return {
        blocks: [
          categoryNames(categoriesIn(game)),
          text('title', game.waitingFor.length > 0 && board.stillWriting(namesOf(game, game.waitingFor))),
        ],
      };
    case 'typing':
      return { blocks: [text('title', seats.awaitTyping(namesOf(game, stage.untyped)))] };
    case 'rating':
      return ratingLeaf(game, stage);
    case 'ruling':
      return argumentLeaf(game, stage);
    default: {
      const round = await scoredRound(app, game, game.scoredRounds);
      const last =
        stage.phase === 'finished'
          ? endingBlocks(game, stage, round?.record)
          : [round && standingsBlock(game, round.record), text('note', nextRoundText(game))];
      // A game that has ended early has had its last round read out already.
      const isNew = stage.phase === 'scored' || stage.cause === 'played';
      const slides = [...(round && isNew ? readOut(game, round) : []), ...closingSlides(game, present(last))];
      return {
        head: round && roundHead(game, round.record),
        blocks: [{ kind: 'slides', loops: false, slides }],
      };
    }
  }
}

/** Own time opens the next round at once, so the last one is read out by turns with who has written. */
async function writingLeaf(app: App, game: GameView, { passed }: StageViewOf<'writing'>): Promise<Leaf> {
  const { ownTime, result } = wordsOf(game);
  const blocks = [
    text('title', isOwnTime(game) && ownTime.title),
    categoryNames(categoriesIn(game)),
    !isAutoplay(game) && progress(game, passed),
  ];
  const round = isOwnTime(game) && (await scoredRound(app, game, game.scoredRounds));
  if (!round) return { blocks };
  const aside = `${result.round(round.record.number)} · ${round.record.letter}`;
  const slides = [
    slideOf(blocks),
    ...readOut(game, round, aside),
    ...closingSlides(game, [standingsBlock(game, round.record)]),
  ];
  return { blocks: [{ kind: 'slides', loops: true, slides }] };
}

function ratingLeaf(game: GameView, { confirmed, ending, openSheets }: StageViewOf<'rating'>): Leaf {
  const { board, result, sheet } = wordsOf(game);
  const scoring = openSheets.length > 0 ? 'table' : 'silent';
  const blocks = [
    text('title', board.rating[scoring]),
    text('plain', board.ratingHow[scoring]),
    progress(game, confirmed),
  ];
  const head = { caption: plain(endingText(game, ending)) };
  if (scoring === 'silent') return { head, blocks };
  // In the order of the alphabet, which says nothing about who wrote what.
  const [, , , , entry = ''] = result.columns;
  const tables = categoriesIn(game).map((title, category): TableBlock => {
    const texts = present(openSheets.map(({ entries }) => rawTextOf(game, entries[category]))).sort(
      new Intl.Collator(game.settings.language).compare,
    );
    const rows = [...groupBy(texts, (each) => each.toLowerCase()).values()].map((same) => ({
      label: `×${same.length}`,
      text: same[0] ?? '',
    }));
    return {
      kind: 'table',
      title,
      columns: ['×', entry, ''],
      rows,
      note: rows.length > 0 ? undefined : sheet.blank,
    };
  });
  return { head, blocks: [{ kind: 'slides', loops: true, slides: [...slidesOf(tables), slideOf(blocks)] }] };
}

/** Everybody's name, with a tick for those who are done. A room has only their number. */
function progress(game: GameView, done: readonly Seat[]): Block | undefined {
  const { labels, page } = wordsOf(game);
  const finished = new Set(done);
  const all = [...new Set([...done, ...game.waitingFor])].sort((a, b) => a - b);
  const title = page.finished(done.length, all.length);
  if (all.length > ROOM.sides) return { kind: 'progress', title, share: done.length / all.length };
  const names = all.map((seat) => ({
    text: shortNameOf(game, seat),
    done: finished.has(seat) ? labels.done : undefined,
  }));
  return all.length > 0 ? { kind: 'names', of: 'people', title, names } : undefined;
}

/** Autoplay goes on by itself, so the reading must leave the standings a third of the pause. */
function readOut(game: GameView, round: RoundToShow, aside?: string): Slide[] {
  const slides = slidesOf(recordTables(game, round, ROWS_PER_SLIDE).map((table) => ({ ...table, aside })));
  const length = slides.reduce((sum, { seconds }) => sum + seconds, 0);
  const pace = game.movesOnAt === undefined ? 1 : Math.min(1, (2 * AUTOPLAY.scored) / 3 / length);
  return slides.map((slide) => ({ ...slide, seconds: slide.seconds * pace }));
}

/** Long standings would be too small, so the lower places come first and the leaders stay. Autoplay has no time for both. */
function closingSlides(game: GameView, blocks: Block[]): Slide[] {
  const all = blocks.find((block) => block.kind === 'standings');
  if (!all || all.rows.length <= ROOM.leaders) return [slideOf(blocks)];
  const [leaders, rest] = [all.rows.slice(0, ROOM.leaders), all.rows.slice(ROOM.leaders)];
  const more = wordsOf(game).common.more(rest.length);
  return present([
    game.movesOnAt === undefined && { seconds: SECONDS.lowerPlaces, blocks: [{ ...all, rows: rest }] },
    slideOf(blocks.map((block) => (block === all ? { ...all, rows: leaders, more } : block))),
  ]);
}

function slidesOf(tables: TableBlock[]): Slide[] {
  return tables.flatMap((table) => {
    const count = Math.max(1, Math.ceil(table.rows.length / ROWS_PER_SLIDE));
    const size = Math.ceil(table.rows.length / count);
    return Array.from({ length: count }, (_, index) => {
      const rows = table.rows.slice(index * size, (index + 1) * size);
      const note = index === count - 1 ? table.note : undefined;
      return { seconds: SECONDS.slide + SECONDS.row * rows.length, blocks: [{ ...table, rows, note }] };
    });
  });
}

function slideOf(blocks: Leaf['blocks']): Slide {
  return { seconds: SECONDS.standings, blocks: present(blocks) };
}
