import { userMention } from '@discordjs/builders';
import { activePlayers } from '../../game/roster.ts';
import type { Game, Seat } from '../../game/state.ts';
import { DEFAULT_LETTERS } from '../../game/text/letters.ts';
import { boardWords } from '../../i18n/board.ts';
import { commonWords } from '../../i18n/common.ts';
import { button } from '../buttons.ts';
import { categoryList, nameOf } from '../naming.ts';
import { DIVIDER, lines, type Screen, screen, small } from '../screen.ts';

export function lobbyBoard(game: Game): Screen {
  const { language } = game.settings;
  const words = boardWords[language];
  const players = activePlayers(game);
  return screen('calm', [
    lines(`## ${words.title}`, commonWords[language].gameId(game.id)),
    settingsText(game),
    DIVIDER,
    lines(
      words.players(players.length),
      ...players.map(({ seat }) => `${nameOf(game, seat)}${seat === game.initiator ? ' 👑' : ''}`),
    ),
    small(words.lobbyNext(nameOf(game, game.initiator))),
    [
      button(language, 'join', { do: 'join', game: game.id }, 'main'),
      button(language, 'leave', { do: 'leave', game: game.id }),
      button(language, 'start', { do: 'start', game: game.id, round: 1 }, 'yes'),
    ],
  ]);
}

function settingsText(game: Game): string {
  const { language, rounds, timeoutSeconds, scoring, letters } = game.settings;
  const words = boardWords[language];
  const pace = timeoutSeconds === null ? words.noTimeout : words.timeout(timeoutSeconds);
  return lines(
    categoryList(game),
    small([words.rounds(rounds), pace, words.scoring[scoring]].join(' · ')),
    letters.join() !== DEFAULT_LETTERS.join() && small(words.letters(letters.join(' '))),
  );
}

export function invitationScreen(game: Game, from: Seat, userIds: string[]): Screen {
  const { language } = game.settings;
  const text = lines(
    userIds.map((userId) => userMention(userId)).join(' '),
    boardWords[language].invitation(nameOf(game, from)),
    small(commonWords[language].gameId(game.id)),
  );
  return screen('calm', [text, [button(language, 'join', { do: 'join', game: game.id }, 'main')]], userIds);
}

/** What a board shows in the moment between the press that ends its phase and its removal. */
export function movedOnScreen(game: Game): Screen {
  return screen('calm', [boardWords[game.settings.language].movedOn]);
}
