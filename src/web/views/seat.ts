import type { App } from '../../app/app.ts';
import { isAutoplay, isOwnTime } from '../../game/pace.ts';
import { isBegun } from '../../game/sheet.ts';
import { type GameView, may } from '../../game/view/game-view.ts';
import { namesOf } from '../../wording/names.ts';
import type { Button, Place, View } from '../page/protocol.ts';
import { argumentLeaf } from './argument.ts';
import { act, buttons, type Leaf, present, shortNameOf, text, wordsOf } from './blocks.ts';
import { go, hasLeft, headOf, roundHead, turnOf, viewOf } from './frame.ts';
import { lobbyLeaf } from './lobby.ts';
import { privacyLeaf } from './privacy.ts';
import { ratingLeaf } from './rating.ts';
import { endingBlocks, nextRoundText, recordBlocks, standingsBlock } from './results.ts';
import { ownEntries, scoredRound } from './scored-rounds.ts';
import { paperTable } from './tables.ts';
import { writingLeaf } from './writing.ts';

const IN_GAME: Place = { at: 'game' };

/** All that one phone shows. `game` is the view of its own seat. */
export async function seatView(app: App, game: GameView, wanted: Place = IN_GAME): Promise<View> {
  const { viewer, sheet, lettersDrawn, settings } = game;
  const place = wanted.during === turnOf(game) ? wanted : IN_GAME;
  const aside = await asideLeaf(app, game, place);
  const isIn = !hasLeft(game);
  const leaf = aside ?? (isIn ? await gameLeaf(app, game, place) : leftLeaf(game));
  const { labels, page } = wordsOf(game);
  const back = aside && buttons({ label: labels.toChannel, request: go(game, IN_GAME), style: 'main' });
  const frame = {
    device: 'phone',
    scene: aside ? JSON.stringify(place) : turnOf(game),
    seat: `${game.id} ${viewer?.seat}`,
    saved:
      isIn && sheet
        ? {
            lettersDrawn,
            entries: sheet.entries,
            lateLabel: isAutoplay(game) ? undefined : page.sendLate,
          }
        : undefined,
    links: aside ? [] : linksOf(game),
  } as const;
  return viewOf(settings.language, frame, {
    ...leaf,
    head: { caption: viewer && shortNameOf(game, viewer.seat), ...(isIn && headOf(game)), ...leaf.head },
    blocks: [isIn && !aside && lateNotice(game), ...leaf.blocks, back],
  });
}

/** What a player has turned to, away from the game. */
async function asideLeaf(app: App, game: GameView, place: Place): Promise<Leaf | undefined> {
  if (place.at === 'privacy') return privacyLeaf(app.host, game);
  if (place.at === 'table') return { blocks: paperTable(game, await ownEntries(app, game)) };
  const round = place.at === 'record' && !hasLeft(game) && (await scoredRound(app, game, place.round));
  if (!round) return undefined;
  const { record } = round;
  return {
    head: roundHead(game, record),
    blocks: [
      standingsBlock(game, record),
      ...recordBlocks(game, round),
      buttons(earlierButton(game, record.number - 1)),
    ],
  };
}

/** No board names whoever has left, so they cannot watch unseen. They keep their own sheet and the way back. */
function leftLeaf(game: GameView): Leaf {
  const { labels, notice } = wordsOf(game);
  // In autoplay, Write is also the way back.
  const back: Button | false =
    game.round && may(game, 'write')
      ? { label: labels.write, request: act({ type: 'write', round: game.round.number }) }
      : may(game, 'join') && { label: labels.join, request: act({ type: 'join' }) };
  return {
    blocks: [
      text('title', notice.left),
      text('plain', back && notice.canReturn),
      buttons(back && { ...back, style: 'main' }),
    ],
  };
}

async function gameLeaf(app: App, game: GameView, place: Place): Promise<Leaf> {
  const { stage } = game;
  const { page } = wordsOf(game);
  switch (stage.phase) {
    case 'lobby':
      return lobbyLeaf(game);
    case 'writing':
    case 'grace':
    case 'typing':
      return withLastRound(app, game, writingLeaf(game, stage));
    case 'rating':
      return ratingLeaf(game, stage, place);
    case 'ruling':
      return argumentLeaf(game, stage);
    default: {
      const round = await scoredRound(app, game, game.scoredRounds);
      const top =
        stage.phase === 'finished'
          ? [...endingBlocks(game, stage, round?.record), text('notice', page.awaitAgain)]
          : [round && standingsBlock(game, round.record), text('note', nextRoundText(game))];
      return {
        head: round && roundHead(game, round.record),
        blocks: [...top, ...(round ? recordBlocks(game, round) : [])],
      };
    }
  }
}

/** Own time opens the next round at once, so the last one is shown below Write. */
async function withLastRound(app: App, game: GameView, leaf: Leaf): Promise<Leaf> {
  const round = game.round?.letter === undefined && (await scoredRound(app, game, game.scoredRounds));
  if (!round) return leaf;
  const { number, letter } = round.record;
  const title = text('title', `${wordsOf(game).result.round(number)} · ${letter}`);
  return {
    ...leaf,
    blocks: [...leaf.blocks, title, standingsBlock(game, round.record), ...recordBlocks(game, round)],
  };
}

function lateNotice(game: GameView): Leaf['blocks'][number] {
  const words = wordsOf(game)[isOwnTime(game) ? 'ownTime' : 'holdUp'];
  const isLate = game.round?.late.some(({ seat }) => seat === game.viewer?.side);
  return text(
    'notice',
    isLate &&
      words[game.sheet && isBegun(game.sheet) ? 'lateChange' : 'late'](namesOf(game, game.askedToAdmit)),
  );
}

function earlierButton(game: GameView, round: number): Button | false {
  return (
    round > 0 && { label: wordsOf(game).result.round(round), request: go(game, { at: 'record', round }) }
  );
}

function linksOf(game: GameView): Button[] {
  const { labels, page } = wordsOf(game);
  const question = { text: page.leaveQuestion, yes: labels.leave, no: labels.back };
  const hasSheets = game.scoredRounds >= (hasLeft(game) ? Math.min(...game.ownRounds) : 1);
  return present<Button>([
    hasSheets && { label: labels.mySheet, request: go(game, { at: 'table' }) },
    !hasLeft(game) && earlierButton(game, game.round ? game.scoredRounds : game.scoredRounds - 1),
    { label: labels.privacy, request: go(game, { at: 'privacy' }) },
    may(game, 'leave') && { label: labels.leave, request: act({ type: 'leave' }), question },
  ]);
}
