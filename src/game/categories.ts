import type { Game } from './state.ts';

/** A game, or a view of one. */
type WithCategories = Pick<Game, 'categoriesByRound' | 'settings'>;

/** Those of one round: by default the one begun last or, in the lobby, the first. */
export function categoriesIn(
  { categoriesByRound, settings }: WithCategories,
  round = categoriesByRound.length,
): string[] {
  return categoriesByRound[round - 1] ?? settings.categories;
}
