import { closest, distance } from 'fastest-levenshtein';

const MAX_SLIPS = 2;

/** The known word that was probably meant. */
export function meant(word: string, known: readonly string[]): string | undefined {
  const nearest = closest(word, known);
  return distance(word, nearest) <= MAX_SLIPS ? nearest : undefined;
}
