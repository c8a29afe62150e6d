import { userMention } from '@discordjs/builders';
import { members, sides } from '../../../game/roster.ts';
import type { Seat } from '../../../game/state.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { nameOf, publicIdLine } from '../naming.ts';
import { DIVIDER, lines, type Screen, screen, small } from '../screen.ts';
import { settingsText } from '../settings/summary.ts';

export function lobbyBoard(game: GameView): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).board;
  const players = sides(game);
  const host = members(game).find((player) => player.hosts);
  const crowned = (seat: Seat): string => `${nameOf(game, seat)}${seat === game.initiator ? ' 👑' : ''}`;
  return screen('neutral', [
    lines(`## ${words.title}`, publicIdLine(game)),
    settingsText(game.settings),
    DIVIDER,
    lines(host && words.hosts(crowned(host.seat)), words.players(players.length), ...players.map(crowned)),
    small(words.lobbyNext(nameOf(game, game.initiator))),
    [
      button(language, 'join', { do: 'join', game: game.id }, 'main'),
      button(language, 'leave', { do: 'leave', game: game.id }),
      button(language, 'start', { do: 'start', game: game.id, round: 1 }, 'yes'),
    ],
    [button(language, 'settings', { do: 'settings', game: game.id })],
  ]);
}

export function invitationScreen(game: GameView, from: Seat, userIds: string[]): Screen {
  const { language } = game.settings;
  const text = lines(
    wordsIn(language).board.invitation(nameOf(game, from)),
    userIds.map((userId) => userMention(userId)).join(' '),
    publicIdLine(game),
  );
  return screen(
    'neutral',
    [text, [button(language, 'join', { do: 'join', game: game.id }, 'main')]],
    userIds,
  );
}

/** What a board shows in the moment between the press that ends its phase and its removal. */
export function movedOnScreen(game: GameView): Screen {
  return screen('neutral', [wordsIn(game.settings.language).board.movedOn]);
}
