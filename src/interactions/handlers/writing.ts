import { openSheet } from '../../app/players.ts';
import { type Answer, lateNotice, redraw, show } from '../../discord/delivery/answers/answer.ts';
import { side } from '../../discord/intents/fields.ts';
import { formTextOf } from '../../discord/views/entry-form.ts';
import { namesOf } from '../../discord/views/naming.ts';
import { clashWarning, handedBack, ownSheetScreen, sheetFor } from '../../discord/views/own-sheet.ts';
import { closeQuestionScreen, skipQuestionScreen } from '../../discord/views/questions.ts';
import { lines, screen } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { isOwnTime } from '../../game/pace.ts';
import { isBegun } from '../../game/sheet.ts';
import { requireOffered } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { daySheet } from './day.ts';
import { formAnswer } from './entry-form.ts';
import { askingFirst } from './expected-refusals.ts';

export const writingHandlers = {
  write: async (context, fields) => {
    // Where guests are many, a menu takes the place of their buttons.
    const writtenFor = fields.guest ?? side.safeParse(context.input.chosen[0]).data;
    const game = await context.use(openSheet, fields.game, {
      type: 'open',
      round: fields.round,
      guest: writtenFor,
    });
    return formAnswer(context, game, writtenFor, fields.page);
  },

  submit: async (context, fields) => {
    const form = formTextOf(context.input.fields);
    const game = await context.act(fields.game, {
      type: 'submit',
      round: fields.round,
      form,
      page: fields.page,
      lettersDrawn: fields.drawn,
      guest: fields.guest,
    });
    if (game.daily) return daySheet(context, game);
    const { round } = game;
    const sheet = sheetFor(game, fields.guest);
    if (!sheet || !context.happened('cameLate') || !round?.late.some(({ seat }) => seat === sheet.seat))
      return show(
        ownSheetScreen(game, fields.guest, fields.page),
        fields.guest === undefined ? 'sheet' : 'step',
      );
    const { language } = game.settings;
    const late = wordsIn(language)[isOwnTime(game) ? 'ownTime' : 'holdUp'][
      isBegun(sheet) ? 'lateChange' : 'late'
    ](
      namesOf(
        game,
        game.askedToAdmit.filter(
          (seat) => seat !== game.viewer?.seat || game.admittable.includes(sheet.seat),
        ),
      ),
    );
    // The next step is left to the board, since pressing it here would replace the text handed back.
    return lateNotice(
      screen('urgent', [
        lines(late, clashWarning(game, sheet)),
        handedBack(language, form, game, fields.page),
      ]),
      sheet.seat,
    );
  },

  finishTyping: async (context, { game, ...sheet }) =>
    show(noticeScreen(await context.act(game, { type: 'finishTyping', ...sheet }))),

  stop: (context, { game, round }) => stop(context, game, round),

  pass: async (context, { game, round, drawn }) =>
    show(ownSheetScreen(await context.act(game, { type: 'pass', round, lettersDrawn: drawn })), 'sheet'),

  skip: (context, fields) =>
    askingFirst(
      context,
      (game) => skipQuestionScreen(game, { do: 'skip', ...fields }),
      async () => {
        const { round, drawn, sure } = fields;
        const game = await context.act(fields.game, {
          type: 'skip',
          round,
          lettersDrawn: drawn,
          draw: context.app.random(),
          askFirst: !sure,
        });
        const words = wordsIn(game.settings.language).notice;
        return redraw(noticeScreen(game, game.lettersDrawn > drawn ? words.skipped : words.skipVoted));
      },
    ),

  askClose: async (context, { game: id, round }) => {
    const game = await context.look(id);
    requireOffered(game, 'close', round);
    return show(closeQuestionScreen(game, round));
  },

  close: async (context, { game: id, round, drawn, withoutGuests }) => {
    const game = await context.act(id, {
      type: 'close',
      round,
      lettersDrawn: drawn,
      withoutGuests: withoutGuests !== undefined,
    });
    const { notice, holdUp } = wordsIn(game.settings.language);
    return show(noticeScreen(game, game.stage.phase === 'writing' ? holdUp.hurried : notice.closed));
  },
} satisfies Partial<Handlers>;

/** A command names no round, and means the current one. */
export async function stop(context: InteractionContext, id: string, round?: number): Promise<Answer> {
  const game = await context.act(id, { type: 'stop', round });
  return show(noticeScreen(game, wordsIn(game.settings.language).notice.stopped));
}
