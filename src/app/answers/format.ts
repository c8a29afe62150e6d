import { z } from 'zod';
import { LIST_IDS } from '../../game/known-answers.ts';

/** Three levels up from both `src/app/answers` and `dist/app/answers`. */
export const DATA_FOLDER = new URL('../../../answers/', import.meta.url);

/** A list's file has one thing a line, its names parted by this, the usual name first. */
export const NAME_SEPARATOR = '|';
/** Starts a name that is well known and fit to be shown. Any other name is recognised but never suggested. */
export const WELL_KNOWN = '*';

const listInfo = z.object({
  /** Every list confirms what it knows. A `positive` one also offers near misses, and a `full` one also says "unknown". */
  mode: z.enum(['full', 'positive', 'confirming']),
  complete: z.boolean(),
  /** How many things at the top of the file are famous. */
  famous: z.int().positive().optional(),
});
export type ListInfo = z.infer<typeof listInfo>;

/** A language's `lists.json`. A list that it leaves out is not used. */
export const catalogue = z.partialRecord(z.enum(LIST_IDS), listInfo);
export type Catalogue = z.infer<typeof catalogue>;
