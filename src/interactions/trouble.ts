import { Refused } from '../game/refusal.ts';
import { refusalWords } from '../i18n/refusals.ts';
import { nextStep } from '../views/next-step.ts';
import { handedBack } from '../views/own-sheet.ts';
import { refusalText } from '../views/refusal.ts';
import { type Screen, screen } from '../views/screen.ts';
import type { Visit } from './visit.ts';

/** The one place where refusals and faults become an answer. */
export async function troubleScreen(visit: Visit, error: unknown): Promise<Screen> {
  const { language } = visit.origin;
  if (!(error instanceof Refused)) {
    visit.app.log.error({ err: error, game: visit.seen?.game.id }, 'could not handle an interaction');
    return sorryScreen(visit, refusalWords[language].unexpected);
  }
  const { refusal } = error;
  // The way forward lies in the game that is in the way. Without it, the refusal still stands.
  const seen =
    refusal.code === 'channelBusy' ? await visit.look(refusal.id).catch(() => undefined) : visit.seen;
  const hasWayForward = seen !== undefined && refusal.code !== 'gameFull';
  return screen('urgent', [
    refusalText(language, refusal),
    typedText(visit),
    ...(hasWayForward ? nextStep(seen.game, seen.actor, language) : []),
  ]);
}

export function sorryScreen(visit: Visit, text: string): Screen {
  return screen('urgent', [text, typedText(visit)]);
}

function typedText({ typed, origin, seen }: Visit): string | undefined {
  return typed && handedBack(origin.language, typed, seen?.game);
}
