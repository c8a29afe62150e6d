import type { GameView } from '../../../game/view/game-view.ts';
import type { StageViewOf } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { nameOf, pingsFor, roundLine } from '../naming.ts';
import { lines, type Screen, screen } from '../screen.ts';
import type { BoardFacts } from './facts.ts';

export function rulingBoard(
  game: GameView,
  { round, hasConflicts }: StageViewOf<'ruling'>,
  { dmRefused }: BoardFacts,
): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).board;
  if (!hasConflicts) {
    const { text, userIds } = pingsFor(game, [game.initiator]);
    return screen(
      'judge',
      [lines(`## ${words.lateWaits}`, roundLine(game, round)), words.decideLate(text)],
      userIds,
    );
  }
  const name = nameOf(game, game.initiator);
  return screen('judge', [
    lines(`## ⚖️ ${words.ruling}`, roundLine(game, round)),
    dmRefused ? words.rulingNoDm(name) : words.rulingByDm(name),
    [button(language, 'resolve', { do: 'resolve', game: game.id, round: round.number }, 'main')],
  ]);
}
