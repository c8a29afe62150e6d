import { z } from 'zod';
import { LIST_IDS } from '../../game/known-answers.ts';

/** Three levels up from both `src/app/answers` and `dist/app/answers`. */
export const DATA_FOLDER = new URL('../../../answers/', import.meta.url);

/** A list's file has one thing a line, its names parted by this, the better-known things first. */
export const NAME_SEPARATOR = '|';
/** Starts a name that is recognised but never suggested. */
export const NEVER_SUGGESTED = '!';

const listInfo = z.object({
  /** A `positive` list confirms the entries that it knows, and never calls one unknown. */
  mode: z.enum(['full', 'positive']),
  complete: z.boolean(),
  examples: z.array(z.string()),
});
export type ListInfo = z.infer<typeof listInfo>;

/** A language's `lists.json`. A list that it leaves out is not used. */
export const catalogue = z.partialRecord(z.enum(LIST_IDS), listInfo);
export type Catalogue = z.infer<typeof catalogue>;
