// The big screen. It is built from the public view, so it can show only what a board may.
import type { App } from '../../app/app.ts';
import { categoriesIn } from '../../game/categories.ts';
import { ROOM } from '../../game/limits.ts';
import { groupBy } from '../../game/lookup.ts';
import { isAutoplay, isOwnTime } from '../../game/pace.ts';
import type { Seat } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { StageViewOf } from '../../game/view/stage-view.ts';
import { endingText } from '../../wording/endings.ts';
import { namesOf, rawTextOf } from '../../wording/names.ts';
import { tallyLine } from '../../wording/tally.ts';
import type { Block, TableBlock, View } from '../page/protocol.ts';
import { argumentLeaf } from './argument.ts';
import { categoryNames, type Leaf, plain, present, shortNameOf, text, wordsOf } from './blocks.ts';
import { codeOf } from './code.ts';
import { headOf, roundHead, turnOf, viewOf } from './frame.ts';
import { rosterBlocks, settingsBlocks, startText } from './lobby.ts';
import { endingBlocks, nextRoundText, standingsBlock } from './results.ts';
import { scoredRound } from './scored-rounds.ts';
import { closingSlides, readOut, slideOf, slidesOf } from './slides.ts';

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
