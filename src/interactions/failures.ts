import { knownFailure } from '../app/failure.ts';
import { type Answer, aside } from '../discord/delivery/answers/answer.ts';
import { CannotPost } from '../discord/posting.ts';
import { button } from '../discord/views/buttons.ts';
import { formTextOf } from '../discord/views/entry-form.ts';
import { nextStep } from '../discord/views/next-step.ts';
import { handedBack } from '../discord/views/own-sheet.ts';
import { type Part, type Screen, screen, type TypedText } from '../discord/views/screen.ts';
import { isOwnTime } from '../game/pace.ts';
import { type Refusal, Refused } from '../game/refusal.ts';
import { may } from '../game/view/game-view.ts';
import { wordsIn } from '../locales/index.ts';
import { refusalText } from '../wording/refusal.ts';
import type { InteractionContext } from './context.ts';

/** After these, the next step would only offer what was just refused. */
const DEAD_ENDS: readonly Refusal['code'][] = ['gameFull', 'dayFull', 'dayClosing', 'daySheetUsed'];

/** The one place where refusals and failures become an answer. A repeated event has had its answer. */
export async function answerFailure(
  context: InteractionContext,
  error: unknown,
): Promise<Answer | undefined> {
  const { language } = context.origin;
  if (error instanceof Refused) {
    const { refusal } = error;
    if (refusal.code === 'repeated') return undefined;
    const forward = await wayForward(context, refusal);
    // After an empty sheet, the next step says itself that the time is over.
    const isSaid = refusal.code === 'ownTimeOver' && forward.includes(wordsIn(language).ownTime.timeOver);
    return aside(
      screen('urgent', [!isSaid && refusalText(language, refusal), typedText(context), ...forward]),
    );
  }
  if (error instanceof CannotPost) {
    const game = context.outcome?.game;
    return aside(screen('urgent', [error.message, ...(game ? nextStep(game, language) : [])]));
  }
  return aside(failureScreen(context, error));
}

/** Logs the failure, and tells the person what kind it is. */
export function failureScreen(context: InteractionContext, error: unknown): Screen {
  const { log } = context.app;
  const failure = knownFailure(error) ?? 'unexpected';
  const details = { err: error, game: context.outcome?.game.id };
  if (failure === 'unavailable') log.warn(details, 'the database is unavailable');
  else if (failure === 'newerFormat') log.warn(details, 'left data of a newer version alone');
  else log.error(details, 'could not handle an interaction');
  return sorryScreen(context, wordsIn(context.origin.language).refusal[failure]);
}

export function sorryScreen(context: InteractionContext, text: string): Screen {
  return screen('urgent', [text, typedText(context)]);
}

async function wayForward(context: InteractionContext, refusal: Refusal): Promise<Part[]> {
  const { language } = context.origin;
  const isBusy = refusal.code === 'venueBusy';
  // The way forward lies in the game that is in the way. Without it, the refusal still stands.
  const game = isBusy ? await context.look(refusal.id).catch(() => undefined) : context.outcome?.game;
  if (!game || DEAD_ENDS.includes(refusal.code)) return [];
  if (!isBusy || !may(game, 'endIdle')) return nextStep(game, language);
  return [
    wordsIn(language)[isOwnTime(game) ? 'ownTime' : 'holdUp'].idle,
    [button(language, 'endGame', { do: 'endIdle', game: game.id }, 'danger')],
  ];
}

function typedText({ input, intent, origin, outcome }: InteractionContext): TypedText | undefined {
  const page = intent?.do === 'submit' ? intent.page : undefined;
  return handedBack(origin.language, formTextOf(input.fields), outcome?.game, page);
}
