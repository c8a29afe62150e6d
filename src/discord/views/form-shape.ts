import { type FormShape, formShapeOf } from '../../game/form.ts';
import type { GameView } from '../../game/view/game-view.ts';

/** Discord allows no more in one form. */
export const FORM_FIELDS = 5;

/** Holds eight of the longest categories with the longest entries, and leaves room for slips. */
export const BOX_LENGTH = 1300;

/** How a game's categories are spread over Discord's forms. */
export function entryFormShape(game: Pick<GameView, 'categoriesByRound' | 'settings'>): FormShape {
  return formShapeOf(game, FORM_FIELDS);
}
