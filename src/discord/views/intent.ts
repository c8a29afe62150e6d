export type { Intent, IntentOf } from '../../interactions/table.ts';

import type { Intent } from '../../interactions/table.ts';

/** A search of the precedents travels in custom ids, so it is cut to this many characters. */
export const SEARCH_LENGTH = 30;

/** What a button, menu or form asks for, as the id that Discord hands back with it. */
export function makeCustomId(fields: Intent): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}
