import { distance } from 'fastest-levenshtein';
import type { Spelling } from '../language.ts';
import { cleanText } from './clean.ts';
import { keptForRecent } from './recent.ts';
import { inUsualWords, readingsOf, withAndWithoutArticle } from './wording.ts';

/** Where these have two usual spellings, their key is the longer one and the bare letter is an alias. */
const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };
const UMLAUT = /[äöü]/g;

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  ŧ: 't',
  ς: 'σ',
};
const ODD_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/** Unicode calls the ʻokina, its kin and the Arabic stretching stroke letters. People leave them out. */
const NOT_QUITE_LETTER = /[\u02b9-\u02ff\u0640]/g;
const LETTER_WITH_MARKS = /([\p{L}\p{N}])(\p{M}*)/gu;
/** Nothing is folded in such a run, so it is taken at once. Its last letter may have marks. */
const PLAIN_RUN = /[a-z0-9а-я]+(?!\p{M})/u;
const PIECE = new RegExp(`${PLAIN_RUN.source}|${LETTER_WITH_MARKS.source}`, 'gu');
const OPTIONAL_MARKS_SCRIPT = /[\p{N}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** Shared accents and emoji selectors, but not the voicing marks of kana. */
const ACCENT = /(?!\u3099|\u309a)\p{sc=Inherited}/gu;
/** These keep their marks in every language, since they are never written without them. */
const ALWAYS_MARKED = new Set(['й', 'ї', 'ў'].map((letter) => letter.normalize('NFD')));

/** In such a text, no character changes the key of another, so each letter's key is worked out only once. */
const SIMPLE = /^[ -~À-ÖØ-įĲ-žА-яЁё]*$/;
const bareLetters = new Map<string, string>();

/** The part of a language's spelling that keys depend on. */
export type Lettering = Pick<Spelling, 'ownLetters' | 'spellsOutUmlauts'>;

const NEAR_MISS = { minLength: 4, twoEditsFrom: 8, maxLength: 200 };

/**
 * What is left of a text without case, accents, spaces and punctuation, in any language. Keys are stored, so
 * this must not change. Text without a letter or digit has the key `''`.
 */
export function keyOf(text: string): string {
  return entryKeyOf(text, { ownLetters: [], spellsOutUmlauts: true });
}

/** What tells names apart. A name of emoji alone has no key, and stands for itself. */
export function nameKeyOf(name: string): string {
  return keyOf(name) || name;
}

/** Like `keyOf`, but by the language's own idea of a letter. Entries with one key are the same entry. */
export function entryKeyOf(text: string, lettering: Lettering): string {
  if (!SIMPLE.test(text)) return fullKeyOf(text, lettering);
  const { ownLetters, spellsOutUmlauts } = lettering;
  return text
    .toLowerCase()
    .replace(/[^a-z0-9ß-ё]+/g, '')
    .replace(/[ß-žё]/g, (letter) => {
      if (ownLetters.includes(letter)) return letter;
      return (spellsOutUmlauts && UMLAUTS[letter]) || bareOf(letter);
    });
}

function bareOf(letter: string): string {
  const bare = bareLetters.get(letter) ?? fullKeyOf(letter, { ownLetters: [], spellsOutUmlauts: false });
  bareLetters.set(letter, bare);
  return bare;
}

function fullKeyOf(text: string, { ownLetters, spellsOutUmlauts }: Lettering): string {
  const lowerCased = lowerCase(text);
  return fold(spellsOutUmlauts ? respell(lowerCased, UMLAUT, UMLAUTS, ownLetters) : lowerCased, ownLetters);
}

const keysOfReadings = keptForRecent((text, spelling) =>
  readingsOf(text, spelling).map((reading) => entryKeyOf(reading, spelling)),
);

/** After an article or a word for its kind, an entry counts for that word's letter and for the next word's. */
export function startsWithLetter(text: string, letter: string, spelling: Spelling): boolean {
  const initial = entryKeyOf(letter, spelling);
  if (initial === '') return false;
  return keysOfReadings(text, spelling).some((key) => {
    const first = key.charAt(0);
    if (spelling.ownLetters.includes(first) || ALWAYS_MARKED.has(first.normalize('NFD')))
      return key.startsWith(initial);
    // Decomposed, so that a Hangul syllable starts with its first consonant.
    return key.normalize('NFD').startsWith(initial.normalize('NFD'));
  });
}

/** Starts with the letter and is more than that letter, once or repeated: not "M" or "Mmmm". */
export function isWordFor(text: string, letter: string, spelling: Spelling): boolean {
  const isLetterOnly = (reading: string): boolean =>
    /^(\p{L})\1*$/u.test(entryKeyOf(reading, { ownLetters: spelling.ownLetters, spellsOutUmlauts: false }));
  const fitting = readingsOf(text, spelling).filter((reading) => startsWithLetter(reading, letter, spelling));
  return fitting.length > 0 && !fitting.some(isLetterOnly);
}

/** Two or more letters or digits as typed: "Ä" is one, although its key has two. */
export function isLongEnough(text: string): boolean {
  const characters = cleanText(text)
    .replace(NOT_QUITE_LETTER, '')
    .match(/[\p{L}\p{N}]/gu);
  return characters !== null && characters.length >= 2;
}

/** The keys of a name with and without its article, however its words are spelt. Its own key comes first. */
export const aliasesOf = keptForRecent((text, spelling): readonly string[] =>
  keysOf(withAndWithoutArticle(text, spelling), spelling),
);

/** Also without the word for its kind. Two lines that share one of these are suggested as duplicates. */
export function entryAliasesOf(text: string, spelling: Spelling): string[] {
  return keysOf(readingsOf(text, spelling), spelling);
}

function keysOf(readings: readonly string[], spelling: Spelling): string[] {
  const texts = new Set([...readings, ...readings.map((reading) => inUsualWords(reading, spelling))]);
  const bare = { ownLetters: spelling.ownLetters, spellsOutUmlauts: false };
  const letterings = spelling.spellsOutUmlauts ? [spelling, bare] : [bare];
  const keys = [...texts].flatMap((text) => letterings.map((lettering) => entryKeyOf(text, lettering)));
  // An "&" alone is no entry, although it can be spelt out.
  return keys[0] === '' ? [] : [...new Set(keys)].filter((key) => key !== '');
}

/** Different keys that are one slip apart, or two if both are long. */
export function isNearMiss(keyA: string, keyB: string): boolean {
  const shorter = Math.min(keyA.length, keyB.length);
  if (keyA === keyB || shorter < NEAR_MISS.minLength || shorter > NEAR_MISS.maxLength) return false;
  const allowed = shorter >= NEAR_MISS.twoEditsFrom ? 2 : 1;
  if (Math.abs(keyA.length - keyB.length) > allowed) return false;
  return distance(keyA, keyB) <= allowed || isSwap(keyA, keyB);
}

/** Levenshtein distance counts two swapped neighbours as two edits. When typing, it is one slip. */
export function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

function lowerCase(text: string): string {
  // Before NFKC, which would turn some into letters that count. The space keeps stacks of marks apart.
  return cleanText(text).replace(NOT_QUITE_LETTER, ' ').normalize('NFKC').toLowerCase();
}

/** Drops the marks that people leave out when they type, and all that is no letter or digit. */
function fold(lowerCased: string, ownLetters: readonly string[]): string {
  const decomposed = lowerCased.normalize('NFD').replace(NOT_QUITE_LETTER, ' ');
  let key = '';
  for (const [whole, base = '', marks = ''] of decomposed.matchAll(PIECE)) {
    if (marks === '' || ALWAYS_MARKED.has(whole) || ownLetters.includes(whole.normalize('NFC'))) key += whole;
    else key += OPTIONAL_MARKS_SCRIPT.test(base) ? base : base + marks.replace(ACCENT, '');
  }
  return respell(key, ODD_LETTER, PLAIN_LETTERS, ownLetters).normalize('NFC');
}

function respell(
  text: string,
  letters: RegExp,
  spellings: Record<string, string>,
  except: readonly string[],
): string {
  return text.replace(letters, (letter) =>
    except.includes(letter) ? letter : (spellings[letter] ?? letter),
  );
}
