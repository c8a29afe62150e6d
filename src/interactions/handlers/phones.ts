import { answerSeatRequest, disconnectBrowser, linkFor, makeOwnLink } from '../../app/browser/links.ts';
import { type Answer, show } from '../../discord/delivery/answers/answer.ts';
import { nameOf } from '../../discord/views/naming.ts';
import {
  bigScreenScreen,
  type LinkScreen,
  ownLinkScreen,
  phonesScreen,
  seatRequestsScreen,
  voidQuestionScreen,
} from '../../discord/views/phones.ts';
import { screen, small } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { type GameView, may, requireOffered } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';

export const phoneHandlers = {
  phones: async (context, fields) => {
    const game = await context.look(fields.game);
    return withQrCode(context, game, phonesScreen(game, linkFor(context.app, game, 'join')));
  },

  bigScreen: async (context, fields) => {
    const game = await context.look(fields.game);
    return withQrCode(context, game, bigScreenScreen(game, linkFor(context.app, game, 'screen')));
  },

  ownLink: async (context, fields) => {
    const { link, outcome } = await makeOwnLink(context.app, context.caller, fields.game);
    const game = await context.use(async () => outcome);
    return withQrCode(context, game, ownLinkScreen(game, link));
  },

  disconnect: async (context, fields) => {
    const game = await context.use(disconnectBrowser, fields.game);
    return show(noticeScreen(game, wordsIn(game.settings.language).phones.disconnected));
  },

  askVoidLink: async (context, fields) => {
    const game = await context.look(fields.game);
    requireOffered(game, 'voidLink');
    return show(voidQuestionScreen(game));
  },

  voidLink: async (context, { game: id, edition, removes }) => {
    const game = await context.act(id, { type: 'voidLink', edition, removes: removes !== undefined });
    const { voided } = wordsIn(game.settings.language).phones;
    if (!may(game, 'showLinks')) return show(noticeScreen(game, voided));
    return withQrCode(context, game, phonesScreen(game, linkFor(context.app, game, 'join'), voided));
  },

  seatRequests: async (context, fields) => {
    const game = await context.look(fields.game);
    requireOffered(game, 'answerSeatRequest');
    return requestsLeft(game);
  },

  answerSeat: async (context, { game: id, seat, number, answer }) => {
    const game = await context.use(answerSeatRequest, id, { seat, number, yes: answer === 'yes' });
    const words = wordsIn(game.settings.language).phones;
    return requestsLeft(game, answer === 'yes' ? words.approved(nameOf(game, seat)) : words.declined);
  },
} satisfies Partial<Handlers>;

function requestsLeft(game: GameView, notice?: string): Answer {
  return show(
    game.seatRequests.length > 0
      ? seatRequestsScreen(game, notice)
      : noticeScreen(game, notice ?? wordsIn(game.settings.language).phones.noRequests),
  );
}

/** The link goes out at once. The buttons come with the picture, whose edit would otherwise undo a quick press. */
function withQrCode(
  context: InteractionContext,
  game: GameView,
  { texts, buttons, code }: LinkScreen,
): Answer {
  const { app, caller, origin, services } = context;
  const words = wordsIn(game.settings.language).phones;
  const without = (why: string) => screen('neutral', [...texts, small(why), buttons]);
  if (!origin.botMayAttach) return show(without(words.mayNotAttach), 'aside');
  return {
    kind: 'picture',
    screen: screen('neutral', texts),
    illustration: code,
    painting: app.throttle.queuePicture(caller.userId, async () => services.painter?.(code.picture)),
    around: screen('neutral', [...texts, buttons]),
    otherwise: without(words.noQrCode),
  };
}
