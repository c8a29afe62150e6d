import { distance } from 'fastest-levenshtein';
import type { Style } from '../../game/known-answers.ts';
import type { Spelling } from '../../game/language.ts';
import { isNearMiss, isSwap, keyOf } from '../../game/text/key.ts';
import { inUsualWords } from '../../game/text/wording.ts';
import { type Vocabulary, wordsOf } from './vocabulary.ts';

const MOST_LETTERS_MORE = 3;
const SOUND_ALIKES: readonly [RegExp, string][] = [
  [/s?ch|sh/g, 'x'],
  [/c(?=[ei])|z/g, 's'],
  [/c|qu?/g, 'k'],
  [/g(?=[ei])/g, 'j'],
  [/y/g, 'i'],
  [/v/g, 'b'],
  [/h/g, ''],
];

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
  if (key === known || key[0] !== known[0] || Math.abs(key.length - known.length) > MOST_LETTERS_MORE)
    return false;
  if (asHeard(key) === asHeard(known)) return true;
  if (!isNearMiss(key, known)) return false;
  if (vocabulary.likenessOf(known) - vocabulary.likenessOf(key) >= LOSS_OF_LIKENESS) return true;
  if (key.length > 4 && isSwap(key, known)) return true;
  // Mario is not Maria, and Nathalie is not Nathaniel.
  if (style === 'names' && (differInEnding(key, known) || distance(key, known) > 1)) return false;
  return Math.max(key.length, known.length) >= sureFrom;
}

/** Toy Story 3 is no misspelling of Toy Story 2, nor a beach bag of a beach ball, however close their keys are. */
export function differOnPurpose(entry: string, name: string, spelling: Spelling): boolean {
  const [typed, known] = [inUsualWords(entry, spelling), inUsualWords(name, spelling)];
  if (typed.match(/\d+/g)?.join() !== known.match(/\d+/g)?.join()) return true;
  const [words, others] = [wordsOf(typed).map(keyOf), wordsOf(known).map(keyOf)];
  const isOtherWord = (word: string, other: string): boolean =>
    distance(word, other) > 1 && !isNearMiss(word, other) && asHeard(word) !== asHeard(other);
  return (
    words.length > 1 &&
    words.length === others.length &&
    words.some((word, at) => isOtherWord(word, others[at] ?? ''))
  );
}

function differInEnding(a: string, b: string): boolean {
  const stem = Math.max(a.length, b.length) - 1;
  return a.slice(0, stem) === b.slice(0, stem);
}

/** Somebody who spells by ear confuses these letters, and double letters with single ones. */
export function asHeard(key: string): string {
  return SOUND_ALIKES.reduce((heard, [letters, sound]) => heard.replace(letters, sound), key).replace(
    /(.)\1/gu,
    '$1',
  );
}
