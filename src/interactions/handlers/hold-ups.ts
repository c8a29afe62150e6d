import { moveGame } from '../../app/create.ts';
import { redraw, show } from '../../discord/delivery/answers/answer.ts';
import { requirePostable } from '../../discord/posting.ts';
import { lateSheetsScreen } from '../../discord/views/late.ts';
import { clockTime, nameOf } from '../../discord/views/naming.ts';
import { endQuestionScreen } from '../../discord/views/questions.ts';
import type { Screen } from '../../discord/views/screen.ts';
import { screen } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { initiatorOf } from '../../game/roster.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { requireOffered } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Handlers } from '../context.ts';
import { askingFirst } from './expected-refusals.ts';

export const holdUpHandlers = {
  hurry: async (context, { game: id, round, phase }) => {
    const game = await context.act(id, { type: 'hurry', round, phase });
    return redraw(noticeScreen(game, wordsIn(game.settings.language).holdUp.hurried));
  },

  takeOver: async (context, { game: id }) => {
    const game = await context.act(id, { type: 'takeOver' });
    const words = wordsIn(game.settings.language).holdUp;
    const { takeover } = game;
    const claimed =
      takeover &&
      words.claimed(nameOf(game, takeover.by), nameOf(game, initiatorOf(game)), clockTime(takeover.deadline));
    return show(noticeScreen(game, claimed ?? words.youLead));
  },

  keepRole: async (context, { game: id }) => {
    const game = await context.act(id, { type: 'keepRole' });
    return show(noticeScreen(game, wordsIn(game.settings.language).holdUp.youLead));
  },

  endIdle: (context, fields) =>
    askingFirst(
      context,
      (game) => endQuestionScreen(game, { do: 'endIdle', ...fields }),
      async () => {
        await context.act(fields.game, { type: 'endIdle', askFirst: !fields.sure });
        return show(screen('neutral', [wordsIn(context.origin.language).holdUp.idleEnded]));
      },
    ),

  move: async (context, { game: id }) => {
    requirePostable(context.origin);
    const game = await context.use(moveGame, id);
    return { ...show(screen('neutral', [wordsIn(game.settings.language).holdUp.moved])), board: 'awaited' };
  },

  late: async (context, { game: id, round }) => {
    const game = await context.look(id);
    requireOffered(game, 'admit', round);
    return show(lateSheetsOrNotice(game));
  },

  admit: async (context, { game: id, round, seat, ms, answer }) => {
    const game = await context.act(id, { type: 'admit', round, seat, lateByMs: ms, yes: answer === 'yes' });
    return redraw(lateSheetsOrNotice(game, answer));
  },

  admitAll: async (context, { game: id, round, upTo, answer = 'yes' }) =>
    redraw(
      lateSheetsOrNotice(
        await context.act(id, { type: 'admitAll', round, upTo, yes: answer === 'yes' }),
        answer,
      ),
    ),
} satisfies Partial<Handlers>;

function lateSheetsOrNotice(game: GameView, answer?: 'yes' | 'no'): Screen {
  const { round } = game;
  return round && game.admittable.length > 0
    ? lateSheetsScreen(game, round)
    : noticeScreen(game, answer && wordsIn(game.settings.language).holdUp.decided[answer]);
}
