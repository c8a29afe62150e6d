import { type FormShape, formShapeOf } from '../../game/form.ts';
import type { Settings } from '../../game/settings.ts';

/** Discord allows no more in one form. */
export const FORM_FIELDS = 5;

/** The length of a field with several lines. */
export const BOX_LENGTH = 1000;

/** How a game's categories are spread over Discord's forms. */
export function entryFormShape(settings: Settings): FormShape {
  return formShapeOf(settings, FORM_FIELDS);
}
