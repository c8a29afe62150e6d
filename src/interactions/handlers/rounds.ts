import { channelMention } from '@discordjs/builders';
import { hasPhones } from '../../app/browser/links.ts';
import { playAgain } from '../../app/create.ts';
import { recordOf } from '../../app/records.ts';
import { type Answer, aside, redraw, show } from '../../discord/delivery/answers/answer.ts';
import { postingWarning, requirePostable, tokensNote, travelsOnTokens } from '../../discord/posting.ts';
import { moreScreen } from '../../discord/views/more.ts';
import { privateIdLine } from '../../discord/views/naming.ts';
import { endIntent, endQuestionScreen, startQuestionScreen } from '../../discord/views/questions.ts';
import { lines, screen } from '../../discord/views/screen.ts';
import { noticeScreen, statusScreen } from '../../discord/views/status.ts';
import type { ActionOf } from '../../game/action.ts';
import { Refused } from '../../game/refusal.ts';
import { type GameView, requireOffered } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { askingFirst } from './expected-refusals.ts';

export const roundHandlers = {
  status: (context, { game }) => status(context, game),

  more: async (context, { game }) =>
    show(moreScreen(await context.look(game), travelsOnTokens(context), hasPhones(context.app))),

  start: (context, { game, round, sure }) => start(context, game, round, !sure),

  end: (context, fields) =>
    askingFirst(
      context,
      (game) => endQuestionScreen(game, { do: 'end', ...fields }),
      () =>
        end(context, fields.game, {
          afterRound: fields.during ? undefined : fields.round,
          askFirst: !fields.sure,
        }),
    ),

  again: async (context, { game: id, level }) => {
    requirePostable(context.origin);
    try {
      return created(context, await context.use(playAgain, id, level));
    } catch (error) {
      // Several players often press Play again. The first opens the lobby, and the others are told that they are in
      // it.
      if (!(error instanceof Refused && error.refusal.code === 'venueBusy')) throw error;
      const next = await context.look(error.refusal.id);
      if (next.viewer?.status !== 'playing') throw error;
      return aside(
        noticeScreen(next, wordsIn(next.settings.language).notice.joined(channelMention(next.venueId))),
      );
    }
  },
} satisfies Partial<Handlers>;

/** A command names no round, and means the next. */
export function start(
  context: InteractionContext,
  id: string,
  round?: number,
  askFirst = true,
): Promise<Answer> {
  return askingFirst(context, startQuestionScreen, async () => {
    const game = await context.act(id, { type: 'start', round, draw: context.app.random(), askFirst });
    const { started } = wordsIn(game.settings.language).notice;
    return redraw(noticeScreen(game, lines(started, postingWarning(context, game))));
  });
}

async function end(
  context: InteractionContext,
  id: string,
  how: Omit<ActionOf<'end'>, 'type'>,
): Promise<Answer> {
  const game = await context.act(id, { type: 'end', ...how });
  return redraw(noticeScreen(game, wordsIn(game.settings.language).notice.ended));
}

export async function askToEnd(context: InteractionContext, id: string): Promise<Answer> {
  const game = await context.look(id);
  requireOffered(game, 'end');
  return show(endQuestionScreen(game, endIntent(game)));
}

export async function status(context: InteractionContext, id: string): Promise<Answer> {
  const game = await context.look(id);
  const record = await recordOf(context.app, game, game.scoredRounds);
  const elsewhere = context.origin.isOnServer && context.caller.venueId !== game.venueId;
  return show(
    statusScreen(game, {
      record,
      warning: postingWarning(context, game),
      elsewhere,
      hasPhones: hasPhones(context.app),
    }),
  );
}

export function created(context: InteractionContext, game: GameView, warning?: string): Answer {
  const { language, inviteOnly } = game.settings;
  const words = wordsIn(language).notice;
  const callFriends = inviteOnly ? words.createdPrivate : words.created;
  const answer = aside(
    screen('neutral', [
      lines(context.origin.isInBotDm ? words.createdAlone : callFriends, privateIdLine(game)),
      warning,
      tokensNote(context.origin, game, context.services.outbox),
    ]),
  );
  return { ...answer, board: 'awaited' };
}
