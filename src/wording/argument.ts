import type { GameView } from '../game/view/game-view.ts';
import { wordsIn } from '../locales/index.ts';
import { escapeText } from './escape.ts';

/** Asks whether one line counts, or whether two are the same. */
export function questionHeading(game: GameView, asked: readonly { text: string }[]): string {
  const words = wordsIn(game.settings.language).ruling;
  const [text, other] = asked.flatMap((line) => line.text || []).map(escapeText);
  if (asked.length === 1) return text === undefined ? words.isHiddenValid : words.isValid(text);
  if (text === undefined) return words.areHiddenSame;
  return other === undefined ? words.isSameAsHidden(text) : words.areSame(text, other);
}
