import { categoriesIn } from '../../../game/categories.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import type { StageViewOf } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { categoryList, countdown, pingsFor } from '../naming.ts';
import { lines, type Screen, screen, small } from '../screen.ts';

/** The writing in autoplay. It names no writer, so that a crowd's presses cost no edits. */
export function autoplayBoard(
  game: GameView,
  { round, deadline, awaitedBy }: StageViewOf<'writing'>,
  letter: string,
): Screen {
  const { language, rounds, inviteOnly } = game.settings;
  const { autoplay, board, common } = wordsIn(language);
  // Only those who have waited in the lobby are called, and only once.
  const pings = pingsFor(game, round.pingCount === game.pingCount ? awaitedBy : []);
  return screen(
    'go',
    [
      lines(`# ${common.letter(letter)}`, categoryList(categoriesIn(game))),
      lines(
        deadline !== null && board.deadline(countdown(deadline)),
        autoplay[inviteOnly ? 'invitedOnly' : 'anybody'],
      ),
      lines(small(common.round(round.number, rounds)), pings.text && small(board.called(pings.text))),
      [
        button(language, 'write', { do: 'write', game: game.id, round: round.number }, 'main'),
        button(language, 'more', { do: 'more', game: game.id }),
      ],
    ],
    pings.userIds,
  );
}

/** When the phase ends by itself. Empty in a game that somebody leads. */
export function movesOnLine({ movesOnAt, stage: { phase }, settings }: GameView): string {
  if (movesOnAt === undefined) return '';
  const { autoplay, room } = wordsIn(settings.language);
  const when = countdown(movesOnAt);
  if (phase === 'rating') return room.closes(when);
  return phase === 'typing'
    ? autoplay.typingEnds(when)
    : autoplay[phase === 'lobby' ? 'starts' : 'nextRound'](when);
}
