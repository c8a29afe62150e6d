import { ComponentType } from 'discord.js';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { textButton } from '../buttons.ts';
import { roundLine } from '../naming.ts';
import { framed, lines, type Screen, small } from '../screen.ts';
import { liveKey, roundShownBy } from './key.ts';

/** A board without its names and entries. It keeps the controls of `nameless`, and gets a button that shows it. */
export function foldedBoard(game: GameView, key: string, nameless: Screen): Screen {
  const words = wordsIn(game.settings.language).privacy;
  const round = key === liveKey(game) ? undefined : roundShownBy(game, key);
  const { container } = nameless;
  const controls = container.components.filter(({ type }) => type === ComponentType.ActionRow);
  return framed(
    { ...nameless, container: { ...container, components: controls }, pings: [] },
    {
      head: [
        lines(`### ${titleOf(game, round)}`, small(words.folded)),
        [textButton(words.unfold, { do: 'unfold', game: game.id, round }, 'main')],
      ],
    },
  );
}

/** `record` is the round of a board that is not the live one. */
function titleOf(game: GameView, record: number | undefined): string {
  const { stage, settings } = game;
  const { common, board, picture } = wordsIn(settings.language);
  if (record !== undefined) return common.round(record, settings.rounds);
  if (stage.phase === 'finished') return board.gameOver;
  return game.round ? roundLine(game, game.round) : picture.game;
}
