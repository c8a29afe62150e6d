import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { categoryName } from '../naming.ts';
import { lines } from '../screen.ts';

/** `letters` holds, for each category, those for which no answer is known. */
export function hardLettersWarning(game: GameView, letters: readonly string[][]): string | undefined {
  const { noAnswer } = wordsIn(game.settings.language).advice;
  const warnings = letters.map(
    (hard, category) => hard.length > 0 && noAnswer(categoryName(game, category), hard.join(', ')),
  );
  return lines(...warnings) || undefined;
}

/** For a game that has just been made private, if mails went out with its public ID. */
export function voidedMailsWarning(
  game: GameView,
  { sent, left }: { sent: number; left: number },
  hadSecretId: boolean,
): string | undefined {
  if (sent === 0) return undefined;
  const words = wordsIn(game.settings.language).settings;
  // If the game was private once before, some mails may hold its secret ID, and nothing records which.
  const warning = hadSecretId ? words.mailsMaybeVoid : words.mailsVoid;
  return lines(warning(sent), words.inviteAgain, left < sent && words.mailsLeft(left));
}
