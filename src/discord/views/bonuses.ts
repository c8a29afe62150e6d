import type { ScoredEntry } from '../../game/record.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { NO_BREAK, small } from './screen.ts';

export const FAVOURITE_SIGN = '💖';
const SIGNS = { doubled: '✨', favoured: FAVOURITE_SIGN };

/** An entry's own points, without its sheet's penalty, and a sign for each bonus in them. */
export function pointsWithSigns({ points, penalty, isDoubled, isFavourite }: ScoredEntry): string {
  return [`**${points + penalty}**`, isDoubled && SIGNS.doubled, isFavourite && SIGNS.favoured]
    .filter(Boolean)
    .join(NO_BREAK);
}

/** Explains the signs that these entries have. */
export function bonusLegend(game: GameView, entries: readonly ScoredEntry[]): string | undefined {
  const words = wordsIn(game.settings.language).houseRule;
  const notes = [
    entries.some(({ isDoubled }) => isDoubled) && `${SIGNS.doubled} ${words.doubled}`,
    entries.some(({ isFavourite }) => isFavourite) && `${SIGNS.favoured} ${words.favoured}`,
  ].filter(Boolean);
  return notes.length > 0 ? small(notes.join(' · ')) : undefined;
}

export function penaltyIn(entries: readonly ScoredEntry[]): number {
  return entries.reduce((sum, { penalty }) => sum + penalty, 0);
}
