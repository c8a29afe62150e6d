import { distance } from 'fastest-levenshtein';
import type { Style } from '../../game/known-answers.ts';
import type { Spelling } from '../../game/language.ts';
import { isNearMiss, isSwap, keyOf } from '../../game/text/key.ts';
import { soundOf } from '../../game/text/sound.ts';
import { inUsualWords } from '../../game/text/wording.ts';
import { areNeighbours } from './keyboard.ts';
import { type Vocabulary, wordsOf } from './vocabulary.ts';

const MOST_LETTERS_MORE = 3;
const VOWELS = 'aeiouyаеиоуыэюя';
const VOWEL = new RegExp(`[${VOWELS}]`, 'g');
/** The letters of each group are easily mistaken for each other. */
const AKIN = [VOWELS, ...'bp dt gkc fvw бп дт гк вф зс жшщ мн'.split(' ')];

/** A slip of the finger usually makes a word look at least this much less like one. */
const LOSS_OF_LIKENESS = 3;

/**
 * From how many letters on a likely mistake is taken for a slip. Shorter words lie close together, as "poder" and
 * "poner" do, so that an entry which the list lacks may well be a word of its own.
 */
export const SURE_FROM = { nearlyCompleteList: 0, besideRivalInLongList: 4, besideRival: 6, alone: 9 };

/** A list with so many names knows most short words of its category. */
export const LONG_LIST = 500;

/** Without a rival's answer to go by, a shorter entry is not corrected at all: Mops is no walrus (Mors). */
export const SHORTEST_ALONE = 5;

export interface Spelt {
  key: string;
  sound: string;
}

/** Whether an entry that is no known word is more likely a misspelling of the known name than a word of its own. */
export function isSlip(
  typed: Spelt,
  known: Spelt,
  sureFrom: number,
  style: Style,
  vocabulary: Vocabulary,
): boolean {
  const [key, right] = [typed.key, known.key];
  if (key === right || key[0] !== right[0] || Math.abs(key.length - right.length) > MOST_LETTERS_MORE)
    return false;
  if (typed.sound === known.sound) return true;
  const isLongEnough = Math.max(key.length, right.length) >= sureFrom;
  // What a nearly complete list lacks is hardly an answer of its own, however it came about.
  const isAnyMistake = sureFrom === SURE_FROM.nearlyCompleteList;
  if (!isOneEdit(key, right)) {
    // Nathalie is not Nathaniel, and an added syllable makes another word.
    if (style === 'names' || !isLongEnough || !isNearMiss(key, right) || key.startsWith(right)) return false;
    return isAnyMistake || soundSimilar(typed.sound, known.sound);
  }
  if (Math.min(key.length, right.length) < 3) return false;
  const loss = vocabulary.likenessOf(right) - vocabulary.likenessOf(key);
  if (loss >= LOSS_OF_LIKENESS || (isSwap(key, right) && (key.length > 4 || loss > 0))) return true;
  if (!isLongEnough || !isNearMiss(key, right)) return false;
  if (haveOtherEndings(key, right, style)) return false;
  return isAnyMistake || key.length >= SURE_FROM.alone || isLikelyEdit(key, right);
}

function isOneEdit(a: string, b: string): boolean {
  return Math.abs(a.length - b.length) <= 1 && (distance(a, b) <= 1 || isSwap(a, b));
}

/** Two edits turn Bratwurst into Blutwurst. They are a slip only if one cannot be heard, or if both are vowels. */
function soundSimilar(a: string, b: string): boolean {
  return isOneEdit(a, b) || a.replace(VOWEL, '') === b.replace(VOWEL, '');
}

/** Any letter may be left out, but a wrong one comes from the ear or the next key: Autor is no slip for Actor. */
function isLikelyEdit(key: string, right: string): boolean {
  if (key.length < right.length || isSwap(key, right)) return true;
  const at = [...key].findIndex((letter, place) => letter !== right[place]);
  const [wrong, before, meant] = [key.charAt(at), key.charAt(at - 1), right.charAt(at)];
  if (areNeighbours(wrong, meant)) return true;
  return key.length > right.length
    ? VOWELS.includes(wrong) || wrong === before || areNeighbours(wrong, before)
    : AKIN.some((letters) => letters.includes(wrong) && letters.includes(meant));
}

/** Mario is not Maria, and the Italian "maglio" (mallet) is not "maglia" (jersey). */
function haveOtherEndings(a: string, b: string, style: Style): boolean {
  const stem = Math.max(a.length, b.length) - 1;
  if (a.slice(0, stem) !== b.slice(0, stem)) return false;
  return style === 'names' || (style === 'nouns' && ['ao', 'oa'].includes(a.slice(stem) + b.slice(stem)));
}

/** Toy Story 3 is no misspelling of Toy Story 2, nor a beach bag of a beach ball, however close their keys are. */
export function differOnPurpose(entry: string, name: string, spelling: Spelling): boolean {
  const [typed, known] = [inUsualWords(entry, spelling), inUsualWords(name, spelling)];
  if (typed.match(/\d+/g)?.join() !== known.match(/\d+/g)?.join()) return true;
  const [words, others] = [wordsOf(typed), wordsOf(known)];
  const isOtherWord = (word: string, other: string): boolean =>
    !isOneEdit(keyOf(word), keyOf(other)) &&
    !isNearMiss(keyOf(word), keyOf(other)) &&
    soundOf(word, spelling) !== soundOf(other, spelling);
  return (
    words.length > 1 &&
    words.length === others.length &&
    words.some((word, at) => isOtherWord(word, others[at] ?? ''))
  );
}
