import type { Style } from '../../game/known-answers.ts';
import { isNearMiss, isSwap } from '../../game/text/key.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A slip of the finger usually makes a word look at least this much less like one. */
const LOSS_OF_LIKENESS = 3;

/**
 * From how many letters on any near miss is taken for a slip. Shorter words lie close together, as "poder" and
 * "poner" do, so that an entry which the list lacks may well be a word of its own.
 */
export const SURE_FROM = { nearlyCompleteList: 0, besideRivalInLongList: 4, besideRival: 6, alone: 9 };

/** A list with so many names knows most short words of its category. */
export const LONG_LIST = 500;

/** Without a rival's answer to go by, a shorter entry is not corrected at all: Mops is no walrus (Mors). */
export const SHORTEST_ALONE = 5;

/** Whether a key that is no known word is more likely a misspelling of the known key than a word of its own. */
export function isSlip(
  key: string,
  known: string,
  sureFrom: number,
  style: Style,
  vocabulary: Vocabulary,
): boolean {
  const isDoubling = key !== known && withoutDoubles(key) === withoutDoubles(known);
  if (!isDoubling && !isNearMiss(key, known)) return false;
  if (vocabulary.likenessOf(known) - vocabulary.likenessOf(key) >= LOSS_OF_LIKENESS) return true;
  // Mario is not Maria, and Daniela is not Daniel.
  if (style === 'names' && differInEnding(key, known)) return false;
  const isTypical = isDoubling || (key.length > 4 && isSwap(key, known));
  return isTypical || Math.max(key.length, known.length) >= sureFrom;
}

function differInEnding(a: string, b: string): boolean {
  const stem = Math.max(a.length, b.length) - 1;
  return a.slice(0, stem) === b.slice(0, stem);
}

function withoutDoubles(key: string): string {
  return key.replace(/(.)\1/gu, '$1');
}
