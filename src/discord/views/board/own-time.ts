import { categoriesIn } from '../../../game/categories.ts';
import { isOwnTime, secondsToWrite } from '../../../game/pace.ts';
import { playing, playingMembers } from '../../../game/roster.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import type { StageViewOf } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { writeForControls } from '../guests.ts';
import {
  categoryList,
  duration,
  mentionsText,
  namesOf,
  PINGS_PER_BOARD,
  type Pings,
  pingsFor,
  roundLine,
} from '../naming.ts';
import { passButton } from '../round-buttons.ts';
import { lines, type Screen, screen, small } from '../screen.ts';
import { isOnPaper } from './hold-ups.ts';

/** The writing in own time. It has no letter. */
export function ownTimeBoard(game: GameView, { round, interrupted }: StageViewOf<'writing'>): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).ownTime;
  const at = { game: game.id, round: round.number };
  // Only a round's first board calls its players, so that each is told once. More time is news again.
  const called = turnPings(game, round.pingCount === game.pingCount || (game.reopened && !game.inherited));
  const cutOff = pingsFor(game, interrupted);
  const guests = playing(game, 'guest').map(({ seat }) => seat);
  const isPaper = isOnPaper(game);
  return screen(
    'go',
    [
      lines(`## ${words.title}`, categoryList(categoriesIn(game))),
      !isPaper && words.secret(duration(language, secondsToWrite(game.settings))),
      lines(waitingText(game, called), cutOff.text && words.interrupted(cutOff.text)),
      small(roundLine(game, round)),
      isPaper
        ? writeForControls(game, round.number, guests, [])
        : [
            button(language, 'write', { do: 'write', ...at }, 'main'),
            passButton(game, language, round.number),
          ],
      [isPaper && button(language, 'close', { do: 'askClose', ...at })],
    ],
    [...new Set([...called.userIds, ...cutOff.userIds])],
  );
}

/** In own time nobody is watching the channel, so those who are waited for are pinged, unless they play alone. */
export function turnPings(game: GameView, isNews: boolean): Pings {
  return pingsFor(game, isNews && isOwnTime(game) && playingMembers(game).length > 1 ? game.waitingFor : []);
}

/** Follows a board that had no room to ping these people. It has no button, so that no form outlives it. */
export function callScreen({ settings }: GameView, userIds: string[]): Screen {
  return screen('go', [wordsIn(settings.language).ownTime.yourTurn(mentionsText(userIds))], userIds);
}

/** Who is waited for. Where the pings name them all, their names are not repeated. */
export function waitingText(game: GameView, { userIds, text }: Pings): string {
  const { ownTime, board, common } = wordsIn(game.settings.language);
  const namesAll = text !== '' && userIds.length === game.waitingFor.length && game.settings.teams === 0;
  if (namesAll && userIds.length > PINGS_PER_BOARD)
    return `${ownTime.yourTurn(text)} ${common.more(userIds.length - PINGS_PER_BOARD)}`;
  return namesAll ? ownTime.yourTurn(text) : lines(board.waitingFor(namesOf(game, game.waitingFor)), text);
}
