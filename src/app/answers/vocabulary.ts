import type { Spelling } from '../../game/language.ts';
import { entryKeyOf, keyOf } from '../../game/text/key.ts';
import { WELL_KNOWN, withoutMark } from './format.ts';
import { hasRunOfKeys, staysOnNeighbours } from './keyboard.ts';
import type { Trigrams } from './trigrams.ts';

/** Below this likeness, an entry looks like no word. `npm run answers:check` shows what a change does. */
const LEAST_LIKENESS = -3;
/** A word whose keys all lie next to each other loses this much of its likeness. */
const NEIGHBOURS_PENALTY = 4;
/** "BMW", "DVDs" and "Mrs." are abbreviations, which need not look like words. */
const ABBREVIATION = /^\p{Lu}{2,4}s?$/u;
const SHORT_FORM = /(?<!\p{L})\p{L}{1,3}\.(?= )/gu;
/** Nobody hits a letter such as č or ł by chance. The first letter says nothing, since the round gives it. */
const RARE_LETTER = /.[Ā-ž]/u;

export interface Sighting {
  id: string;
  isWellKnown: boolean;
}

interface Contents {
  /** The `keyOf` of ordinary words, sorted, each ending in a line break. */
  words: string;
  /** The same for every answer that may be shown, with the lists that know it after each key. */
  answers: string;
  trigrams: Trigrams;
}

/** What a language's lists know together. It is worked out beforehand, so that none of them is read for it. */
export class Vocabulary {
  readonly #contents: Contents;
  readonly #spelling: Spelling;

  constructor(contents: Contents, spelling: Spelling) {
    this.#contents = contents;
    this.#spelling = spelling;
  }

  isOrdinary(key: string): boolean {
    return lineOf(this.#contents.words, keyOf(key)) !== undefined;
  }

  /** Whether the key is that of an ordinary word or of an answer in any category. */
  has(key: string): boolean {
    return this.isOrdinary(key) || lineOf(this.#contents.answers, key) !== undefined;
  }

  listsKnowing(key: string): Sighting[] {
    const [, ...ids] = lineOf(this.#contents.answers, key)?.split(' ') ?? [];
    return ids.map((id) => ({ id: withoutMark(id), isWellKnown: id.startsWith(WELL_KNOWN) }));
  }

  likenessOf(key: string): number {
    return this.#contents.trigrams.likenessOf(key);
  }

  looksLikeNoWord(entry: string): boolean {
    const words = wordsOf(entry.replace(SHORT_FORM, ''))
      .filter((word) => !ABBREVIATION.test(word) && !RARE_LETTER.test(word))
      .map((word) => entryKeyOf(word, this.#spelling))
      .filter((key) => key.length > 1)
      .map((key) => ({ key, likeness: this.#likenessAsTyped(key) }));
    // Looking words up costs the most, and is needless if none of them looks odd.
    if (words.every(({ likeness }) => likeness >= 0) || this.has(entryKeyOf(entry, this.#spelling)))
      return false;
    const unknown = words.filter(({ key }) => !this.has(key));
    return unknown.reduce((sum, { likeness }) => sum + likeness, 0) < LEAST_LIKENESS;
  }

  #likenessAsTyped(key: string): number {
    if (hasRunOfKeys(key)) return Number.NEGATIVE_INFINITY;
    return this.likenessOf(key) - (staysOnNeighbours(key) ? NEIGHBOURS_PENALTY : 0);
  }
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** The line whose first word is `wanted`. It bisects the text itself, which takes a tenth of the memory of a map. */
export function lineOf(sorted: string, wanted: string): string | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const start = sorted.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const end = sorted.indexOf('\n', start);
    const line = sorted.slice(start, end);
    if (line.startsWith(wanted) && (line[wanted.length] ?? ' ') === ' ') return line;
    if (line > wanted || end < 0) high = Math.min(start, high - 1);
    else low = end + 1;
  }
  return undefined;
}
