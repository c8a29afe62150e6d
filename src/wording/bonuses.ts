import type { ScoredEntry } from '../game/record.ts';
import type { GameView } from '../game/view/game-view.ts';
import { wordsIn } from '../locales/index.ts';
import { NO_BREAK, small } from './lines.ts';

export const FAVOURITE_SIGN = '💖';
const SIGNS = { doubled: '✨', favoured: FAVOURITE_SIGN, disputed: '⚖️' };

/** An entry's own points, without its sheet's penalty, and a sign for each bonus in them and for a dispute. */
export function pointsWithSigns(entry: ScoredEntry, format: (points: string) => string = String): string {
  return [
    format(String(entry.points + entry.penalty)),
    entry.isDoubled && SIGNS.doubled,
    entry.isFavourite && SIGNS.favoured,
    entry.wasDisputed && SIGNS.disputed,
  ]
    .filter(Boolean)
    .join(NO_BREAK);
}

/** Explains the signs that these entries have. */
export function bonusLegend(game: GameView, entries: readonly ScoredEntry[]): string | undefined {
  const { houseRule: words, picture } = wordsIn(game.settings.language);
  const notes = [
    entries.some(({ isDoubled }) => isDoubled) && `${SIGNS.doubled} ${words.doubled}`,
    entries.some(({ isFavourite }) => isFavourite) && `${SIGNS.favoured} ${words.favoured}`,
    entries.some(({ wasDisputed }) => wasDisputed) && `${SIGNS.disputed} ${picture.disputed}`,
  ].filter(Boolean);
  return notes.length > 0 ? small(notes.join(' · ')) : undefined;
}

export function penaltyIn(entries: readonly ScoredEntry[]): number {
  return entries.reduce((sum, { penalty }) => sum + penalty, 0);
}
