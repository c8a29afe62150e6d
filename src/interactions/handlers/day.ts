import { enterDay, hasPlayedDayAfter, rateDay } from '../../app/daily/play.ts';
import { look } from '../../app/look.ts';
import { type Answer, aside, show } from '../../discord/delivery/answers/answer.ts';
import { longNumber } from '../../discord/intents/fields.ts';
import { dayRatingScreen } from '../../discord/views/day/rating.ts';
import { dayResultScreen, dayShareScreen } from '../../discord/views/day/result.ts';
import { ratingOffer } from '../../discord/views/day/step.ts';
import { ownSheetScreen } from '../../discord/views/own-sheet.ts';
import { framed } from '../../discord/views/screen.ts';
import { hasEntry } from '../../game/daily/day.ts';
import { Refused, refuse } from '../../game/refusal.ts';
import type { DayView } from '../../game/view/day-view.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { formAnswer } from './entry-form.ts';

export const dayHandlers = {
  dayWrite: async (context, { game: id }) => {
    const outcome = await enterDay(context.app, context.caller, id);
    context.outcome = outcome;
    const { game, refusal } = outcome;
    if (refusal?.code === 'ownTimeOver') return daySheet(context, game);
    return refusal ? refuse(refusal) : formAnswer(context, game);
  },

  dayResult: async (context, { game: id }) => {
    const game = await context.look(id);
    if (game.stage.phase === 'writing') return daySheet(context, game);
    return show(dayResultScreen(game, dayIn(game)));
  },

  dayShare: async (context, { game: id }) => {
    const game = await context.look(id);
    const day = dayIn(game);
    if (!day.result?.own) refuse({ code: 'noSheets' });
    return aside(dayShareScreen(game, day, day.result, day.result.own));
  },

  dayRate: async (context, { game: id }) => {
    const game = await context.look(id);
    const { rating } = dayIn(game);
    if (rating && !rating.decides && !(await hasPlayedDayAfter(context.app, context.caller, id)))
      refuse({ code: 'dayPlayFirst' });
    return ratingAnswer(game, longNumber.safeParse(context.input.chosen[0]).data);
  },

  dayVote: async (context, { game: id, category, line, answer, at }) => {
    const valid = answer === undefined ? null : answer === 'yes';
    const game = await context.use(rateDay, id, { category, line, valid });
    return ratingAnswer(game, at === undefined ? undefined : at + 1);
  },
} satisfies Partial<Handlers>;

function dayIn(game: GameView): DayView {
  return game.daily ?? refuse({ code: 'outdated' });
}

function ratingAnswer(game: GameView, at: number | undefined): Answer {
  const day = dayIn(game);
  const rating =
    day.rating ?? refuse({ code: game.stage.phase === 'finished' ? 'dayFinal' : 'stillWriting' });
  return show(dayRatingScreen(game, day, rating, rating.decides ? at : 0));
}

/** The player's sheet of an open day, and the offer to rate the day before if that has entries for them. */
export async function daySheet({ app, caller }: InteractionContext, game: GameView): Promise<Answer> {
  const { previousId } = dayIn(game);
  const sheet = ownSheetScreen(game);
  if (previousId === null || !game.sheet || !hasEntry(game.sheet)) return show(sheet);
  const previous = await look(app, caller, previousId).catch((err: unknown) => {
    // The sheet is saved, and must not be reported as failed.
    if (!(err instanceof Refused)) app.log.warn({ err, game: previousId }, 'could not read the day before');
  });
  const hasLines = Boolean(previous?.game.daily?.rating?.lines.length);
  return show(hasLines ? framed(sheet, { foot: ratingOffer(game.settings.language, previousId) }) : sheet);
}
