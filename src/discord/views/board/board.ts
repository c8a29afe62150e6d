import { isAutoplay } from '../../../game/pace.ts';
import type { RoundRecord } from '../../../game/record.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { PINGS_PER_BOARD } from '../naming.ts';
import { framed, type Screen, small } from '../screen.ts';
import { rulingBoard } from './argument.ts';
import { autoplayBoard } from './autoplay.ts';
import { finishedBoard } from './ending.ts';
import type { BoardFacts } from './facts.ts';
import { holdUpsOf } from './hold-ups.ts';
import { callsInitiator, liveKey } from './key.ts';
import { lobbyBoard } from './lobby.ts';
import { ownTimeBoard } from './own-time.ts';
import { claimBoard, recordBoard, scoredBoard } from './record.ts';
import { graceBoard, ratingBoard, typingBoard, writingBoard } from './round.ts';

/** The public message that `key` names. */
export function boardScreen(actual: GameView, key: string, facts: BoardFacts): Screen {
  const game = facts.without === 'names' ? numbered(actual) : actual;
  const note = facts.without && small(wordsIn(game.settings.language).board.filtered);
  if (key !== liveKey(game))
    return framed(recordBoard(game, requireRecord(game, facts), facts), { foot: [note] });
  const holdUps = holdUpsOf(game, facts);
  const board = framed(liveBoard(game, { ...facts, reserved: holdUps.length }), {
    ...holdUps,
    foot: [...(holdUps.foot ?? []), note],
  });
  const { pings } = board;
  return { ...board, pings: pings.slice(0, PINGS_PER_BOARD), morePings: pings.slice(PINGS_PER_BOARD) };
}

function liveBoard(game: GameView, facts: BoardFacts): Screen {
  const { stage } = game;
  switch (stage.phase) {
    case 'lobby':
      return lobbyBoard(game, facts);
    case 'writing':
      return stage.round.letter === undefined
        ? ownTimeBoard(game, stage)
        : (isAutoplay(game) ? autoplayBoard : writingBoard)(game, stage, stage.round.letter);
    case 'grace':
      return graceBoard(game, stage);
    case 'typing':
      return typingBoard(game, stage);
    case 'rating':
      return ratingBoard(game, stage, facts);
    case 'ruling':
      return rulingBoard(game, stage, facts);
    case 'scored':
      return callsInitiator(game) ? claimBoard(game) : scoredBoard(game, requireRecord(game, facts), facts);
    case 'finished':
      return finishedBoard(game, stage, facts);
  }
}

function requireRecord(game: GameView, { record }: BoardFacts): RoundRecord {
  if (!record) throw new Error(`Game ${game.id} lacks the record of a scored round`);
  return record;
}

/** The game with numbers in place of its players' names and categories. */
export function numbered(game: GameView): GameView {
  const words = wordsIn(game.settings.language).common;
  const numbers = (names: string[]): string[] => names.map((_, index) => words.category(index + 1));
  return {
    ...game,
    settings: { ...game.settings, categories: numbers(game.settings.categories) },
    categoriesByRound: game.categoriesByRound.map(numbers),
    members: game.members.map((member) => ({ ...member, name: '' })),
    addedSides: game.addedSides.map((side) => ({
      ...side,
      name: side.kind === 'guest' ? '' : side.name,
      given: null,
    })),
  };
}
