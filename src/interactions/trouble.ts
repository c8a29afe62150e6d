import { button } from '../discord/views/buttons.ts';
import { formTextOf } from '../discord/views/entry-form.ts';
import { nextStep } from '../discord/views/next-step.ts';
import { handedBack } from '../discord/views/own-sheet.ts';
import { refusalText } from '../discord/views/refusal.ts';
import { type Part, type Screen, screen } from '../discord/views/screen.ts';
import { type Refusal, Refused } from '../game/refusal.ts';
import { isIdle } from '../game/waiting.ts';
import { wordsIn } from '../locales/index.ts';
import { isUnavailable } from '../store/database.ts';
import { UnreadableGame } from '../store/format.ts';
import { type Answer, aside } from './answer.ts';
import type { Visit } from './visit.ts';

/** The one place where refusals and faults become an answer. A repeated event has had its answer. */
export async function answerTrouble(visit: Visit, error: unknown): Promise<Answer | undefined> {
  const { language } = visit.origin;
  if (error instanceof Refused) {
    const { refusal } = error;
    if (refusal.code === 'repeated') return undefined;
    const forward = await wayForward(visit, refusal);
    return aside(screen('urgent', [refusalText(language, refusal), typedText(visit), ...forward]));
  }
  const words = wordsIn(language).refusal;
  const { log } = visit.app;
  if (isUnavailable(error)) {
    log.warn({ err: error }, 'the database is unavailable');
    return aside(sorryScreen(visit, words.unavailable));
  }
  log.error({ err: error, game: visit.seen?.game.id }, 'could not handle an interaction');
  return aside(sorryScreen(visit, error instanceof UnreadableGame ? words.unreadableGame : words.unexpected));
}

export function sorryScreen(visit: Visit, text: string): Screen {
  return screen('urgent', [text, typedText(visit)]);
}

async function wayForward(visit: Visit, refusal: Refusal): Promise<Part[]> {
  const { language } = visit.origin;
  const isBusy = refusal.code === 'channelBusy';
  // The way forward lies in the game that is in the way. Without it, the refusal still stands.
  const seen = isBusy ? await visit.look(refusal.id).catch(() => undefined) : visit.seen;
  if (!seen || refusal.code === 'gameFull') return [];
  const { game, actor } = seen;
  if (!isBusy || !isIdle(game, visit.app.clock.now())) return nextStep(game, actor, language);
  return [
    wordsIn(language).holdUp.idle,
    [button(language, 'endGame', { do: 'endIdle', game: game.id }, 'danger')],
  ];
}

function typedText({ fields, intent, origin, seen }: Visit): string | undefined {
  const page = intent?.do === 'submit' ? intent.page : undefined;
  return handedBack(origin.language, formTextOf(fields), seen?.game, page);
}
