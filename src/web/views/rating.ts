import { isAutoplay } from '../../game/pace.ts';
import { type GameView, may } from '../../game/view/game-view.ts';
import type { StageViewOf } from '../../game/view/stage-view.ts';
import { endingText } from '../../wording/endings.ts';
import { namesOf } from '../../wording/names.ts';
import type { Block, Place } from '../page/protocol.ts';
import { act, buttons, type Leaf, text, wordsOf } from './blocks.ts';
import { go } from './frame.ts';
import { markedLines, sharedLines } from './lines.ts';
import { hurryButton } from './writing.ts';

type Rating = StageViewOf<'rating'>;

export function ratingLeaf(game: GameView, stage: Rating, place: Place): Leaf {
  const { autoplay, contest, holdUp, labels, page, rating, room, step } = wordsOf(game);
  const { marks, share, settings } = game;
  if (!may(game, 'rate'))
    return { blocks: [text('title', isAutoplay(game) ? autoplay.writeNext : step.playsNextRound)] };
  if (share) {
    const lines = sharedLines(game, stage, share);
    const title = text('title', share.isNews ? holdUp.newEntries : room.share);
    // A share is dealt only to somebody who is looking, so that no line waits on a sleeping phone.
    if (share.edition === 0)
      return { blocks: [title], wanted: act({ type: 'takeShare', round: stage.round.number }) };
    const how = text('note', lines.length > 0 ? room.shareHow : room.nothingToRate);
    return { blocks: [title, how, ...lines, ...confirming(game, stage, share.edition)] };
  }
  if (!marks) return { blocks: [] };
  const isNews = marks.newLines.length > 0 && place.at === 'game';
  const lines = markedLines(game, stage, marks, place, isNews);
  const how = isNews ? holdUp.newEntriesHow : settings.scoring === 'table' ? page.tableHow : page.strikeHow;
  return {
    blocks: [
      text('title', isNews ? holdUp.newEntries : rating.title[settings.scoring]),
      text('note', lines.length > 0 ? how : rating.nothingWritten),
      ...lines,
      text('notice', game.isRecordAtStake && marks.overrules && contest.overruling),
      ...confirming(game, stage, marks.edition),
      buttons(
        isNews && { label: labels.wholeRating, request: go(game, { at: 'wholeRating' }), style: 'quiet' },
      ),
    ],
  };
}

function confirming(game: GameView, stage: Rating, seen: number): Leaf['blocks'] {
  const { holdUp, labels, step } = wordsOf(game);
  const { round, confirmed, ending } = stage;
  const request = act({ type: 'confirm', round: round.number, seen });
  return [
    confirmed.some((seat) => seat === game.viewer?.side)
      ? text('notice', `✔️ ${step.confirmed}`)
      : buttons({ label: labels.confirm, request, style: 'main' }),
    progressOf(game, stage),
    text('note', round.admitted.length > 0 && holdUp.admitted(namesOf(game, round.admitted))),
    text('note', endingText(game, ending)),
    buttons(hurryButton(game)),
  ];
}

function progressOf(game: GameView, { confirmed, shares }: Rating): Block | undefined {
  const { board, room } = wordsOf(game);
  const { waitingFor } = game;
  if (shares) return text('note', room.confirmed(confirmed.length, confirmed.length + waitingFor.length));
  return text('note', waitingFor.length > 0 && board.waitingFor(namesOf(game, waitingFor)));
}
