import { hideLinkEmbed } from '@discordjs/builders';
import { isHomeAddress } from '../../app/browser/links.ts';
import { qrModules } from '../../app/browser/qr.ts';
import { PATIENCE } from '../../game/limits.ts';
import { type GameView, may } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { illustration } from '../pictures/parts.ts';
import type { Illustration } from '../pictures/picture.ts';
import { button } from './buttons.ts';
import { duration, nameOf, namesOf } from './naming.ts';
import { lines, type Part, type Screen, screen, small } from './screen.ts';

/** A private screen whose link is also shown as a QR code, above its one row of buttons. */
export interface LinkScreen {
  texts: string[];
  buttons: Part;
  code: Illustration;
}

function linkScreen(game: GameView, link: string, texts: string[], buttons: Part): LinkScreen {
  const words = wordsIn(game.settings.language).phones;
  return {
    texts: [...texts, lines(hideLinkEmbed(link), isHomeAddress(link) && small(words.sameNetwork))],
    buttons,
    code: illustration({ kind: 'qrCode', modules: qrModules(link) }, words.qrCode),
  };
}

/** The way to the links, for the screens that a player can reach during a game. */
export function phonesButtons(game: GameView): Part {
  const { language } = game.settings;
  return [
    may(game, 'showLinks') && button(language, 'phones', { do: 'phones', game: game.id }),
    may(game, 'makeOwnLink') && button(language, 'ownLink', { do: 'ownLink', game: game.id }),
    may(game, 'showLinks') && button(language, 'bigScreen', { do: 'bigScreen', game: game.id }),
  ];
}

export function seatRequestsButton(game: GameView): ReturnType<typeof button> | false {
  return (
    game.seatRequests.length > 0 &&
    may(game, 'answerSeatRequest') &&
    button(game.settings.language, 'seatRequests', { do: 'seatRequests', game: game.id }, 'main')
  );
}

export function phonesScreen(game: GameView, link: string, notice?: string): LinkScreen {
  const { id, settings } = game;
  const { language } = settings;
  const { phones: words, labels } = wordsIn(language);
  return linkScreen(
    game,
    link,
    [lines(`### ${labels.phones}`, notice, words.how)],
    [
      seatRequestsButton(game),
      may(game, 'makeOwnLink') && button(language, 'ownLink', { do: 'ownLink', game: id }),
      button(language, 'bigScreen', { do: 'bigScreen', game: id }),
      may(game, 'voidLink') && button(language, 'newLink', { do: 'askVoidLink', game: id }),
    ],
  );
}

export function bigScreenScreen(game: GameView, link: string): LinkScreen {
  const { language } = game.settings;
  const { phones: words, labels } = wordsIn(language);
  return linkScreen(
    game,
    link,
    [lines(`### ${labels.bigScreen}`, words.screenHow)],
    [button(language, 'phones', { do: 'phones', game: game.id })],
  );
}

export function ownLinkScreen(game: GameView, link: string): LinkScreen {
  const { language } = game.settings;
  const { phones: words, labels } = wordsIn(language);
  return linkScreen(
    game,
    link,
    [
      lines(`### ${labels.ownLink}`, words.ownHow),
      lines(words.ownOnce(duration(language, PATIENCE.ownLink / 1000)), game.hasBrowser && words.ownReplaces),
    ],
    [
      game.hasBrowser && button(language, 'disconnect', { do: 'disconnect', game: game.id }),
      button(language, 'back', { do: 'status', game: game.id }),
    ],
  );
}

export function voidQuestionScreen(game: GameView): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).phones;
  const intent = { do: 'voidLink', game: game.id, edition: game.linkEdition } as const;
  const hasAnybodyCome = game.cameByLink.length > 0;
  return screen('urgent', [
    words.voidQuestion,
    hasAnybodyCome && words.cameBy(namesOf(game, game.cameByLink)),
    [
      button(language, 'reallyVoid', intent, 'danger'),
      hasAnybodyCome && button(language, 'voidAndRemove', { ...intent, removes: '1' }, 'danger'),
      button(language, 'back', { do: 'phones', game: game.id }),
    ],
  ]);
}

/** Each takes four of the 40 components that a message may have. The rest move up as these are answered. */
const REQUESTS_AT_ONCE = 5;

export function seatRequestsScreen(game: GameView, notice?: string): Screen {
  const { language } = game.settings;
  const { phones: words, common, labels } = wordsIn(language);
  const left = game.seatRequests.length - REQUESTS_AT_ONCE;
  return screen('urgent', [
    lines(`### ${labels.seatRequests}`, notice, words.compare),
    ...game.seatRequests.slice(0, REQUESTS_AT_ONCE).flatMap(({ seat, number = 0 }): Part[] => {
      const intent = { do: 'answerSeat', game: game.id, seat, number } as const;
      return [
        words.request(nameOf(game, seat), number),
        [
          button(language, 'approve', { ...intent, answer: 'yes' }, 'yes'),
          button(language, 'decline', { ...intent, answer: 'no' }),
        ],
      ];
    }),
    left > 0 && small(common.more(left)),
  ]);
}
