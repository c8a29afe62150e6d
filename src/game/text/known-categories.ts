import type { TypedWords } from '../language.ts';
import { memoised } from '../memo.ts';
import { anyOf } from './any-of.ts';
import { splitOutside, unquote } from './enclosed.ts';
import { keyOf } from './key.ts';

const ASIDE = /\([^()]*\)/g;
/** No category that we know has more words. */
const MOST_WORDS = 8;

const knownIn = memoised(({ categoryNames, setPhrases }: TypedWords) => ({
  keys: new Set(categoryNames.map(keyOf)),
  setPhrase: new RegExp(`^(?:${setPhrases.join('|')})$`),
}));

/** One that we know by name, whatever emoji or remark in brackets it has, or any name in quotes. */
export function isKnownCategory(name: string, typed: TypedWords): boolean {
  const known = knownIn(typed);
  const key = keyOf(name.replace(ASIDE, ''));
  return unquote(name) !== name || (key !== '' && (known.keys.has(key) || known.setPhrase.test(key)));
}

export function conjunctionOf({ and }: TypedWords): string {
  return anyOf([...and, '&']);
}

/** The known categories that stand side by side in "Stadt Land und Fluss", if there is nothing else in it. */
export function knownCategoriesIn(text: string, typed: TypedWords): string[] | undefined {
  const words = withAsides(splitOutside(text, / /g));
  const and = new RegExp(`^${conjunctionOf(typed)}$`, 'i');
  // For each number of words, the fewest names that they make up.
  const readings: (string[] | undefined)[] = [[]];
  for (let end = 1; end <= words.length; end++) {
    for (let start = Math.max(0, end - MOST_WORDS); start < end && !readings[end]; start++) {
      const before = readings[start];
      const isLastAfterAnd = start > 0 && end === words.length && and.test(words[start] ?? '');
      const name = words.slice(start + Number(isLastAfterAnd), end).join(' ');
      if (before && isKnownCategory(name, typed)) readings[end] = [...before, name];
    }
  }
  return readings[words.length];
}

/** A remark in brackets belongs to the word before it, an emoji to the side the list puts them on. */
function withAsides(words: readonly string[]): string[] {
  const isEmoji = words.map((word) => word !== '&' && keyOf(word) === '');
  const names: string[][] = [];
  for (const [index, word] of words.entries()) {
    const attaches = word.startsWith('(') || isEmoji[isEmoji[0] ? index - 1 : index];
    const previous = names.at(-1);
    if (attaches && previous) previous.push(word);
    else names.push([word]);
  }
  return names.map((name) => name.join(' '));
}
