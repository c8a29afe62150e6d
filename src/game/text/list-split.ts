import type { TypedWords } from '../language.ts';
import { anyOf } from './any-of.ts';
import { cleanLines, cleanText } from './clean.ts';
import { hideEnclosed, splitAt, splitOutside, trimEndOf, unquote } from './enclosed.ts';
import { keyOf } from './key.ts';

const CODE_BLOCK = /^```(?:[a-z]{1,10}\n)?(.*)```$/s;
const ARRAY = /^(?:\[([^[\]]*)\]|\{([^{}]*)\}|\(([^()]*)\))$/;

const NUMBER = /(?<=^|[\s,;])(\d{1,3})(?:\.\)|[.):])(?!\d)/g;
const LEADING_NUMBER = /^\d{1,3}[.)] /;
const BULLET = /^(?:[-–—*+>·] |[-–—](?=\p{L}))/u;
const ONLY_SEPARATORS = /^[-–—*+>/\\.·,;| ]*$/;

/** These are hardly ever part of a name, and people mix them freely. */
const STRONG = /[\n,;|，；｜、،•◦▪●‣]/g;
const SPACED = /(?<=^| )(?:[-–—/+*·](?= |$)|[-–—](?=\p{L}))/gu;
/** The names in a list as people type or paste it. The strongest kind of separator present wins. */
export function splitList(raw: string, typed: TypedWords): string[] {
  const text = unwrap(cleanLines(raw.replaceAll('\t', '\n')), typed);
  const parts =
    byNumbers(text) ?? byStrongSeparators(text, typed) ?? byWeakSeparators(text) ?? bySpaces(text, typed);
  const items = parts.map((part) => part.replace(BULLET, '')).filter((part) => !ONLY_SEPARATORS.test(part));
  // One number among plain names belongs to its name: "2. Weltkrieg".
  const numbered = items.length > 1 && items.every((item) => LEADING_NUMBER.test(item));
  return items
    .map((item, index) => (index === items.length - 1 ? withoutFullStop(item) : item))
    .map((item) => cleanText(unquote(numbered ? item.replace(LEADING_NUMBER, '') : item)))
    .filter((name) => name !== '');
}

/** Takes away what was copied along with the list: a code block, a heading, brackets or quotes. */
function unwrap(pasted: string, typed: TypedWords): string {
  const heading = new RegExp(String.raw`^${anyOf(typed.categories)} ?:\s?`, 'i');
  const text = (CODE_BLOCK.exec(pasted)?.[1] ?? pasted).trim().replace(heading, '');
  const array = ARRAY.exec(text);
  if (array) return (array[1] ?? array[2] ?? array[3] ?? '').trim();
  // Quotes around three or more names wrap the list, as they would in a shell.
  return splitOutside(unquote(text), STRONG).length > 2 ? unquote(text) : text;
}

function withoutFullStop(item: string): string {
  const shortened = trimEndOf(item, '.…');
  return shortened.includes('.') ? item : shortened;
}

function byNumbers(text: string): string[] | undefined {
  const counted: RegExpExecArray[] = [];
  for (const match of hideEnclosed(text).matchAll(NUMBER)) {
    if (Number(match[1]) === counted.length + 1) counted.push(match);
  }
  if (counted.length < 2 || counted[0]?.index !== 0) return undefined;
  return splitAt(text, counted).flatMap((part) => part.split('\n').map((line) => trimEndOf(line, ' ,;|')));
}

function byStrongSeparators(text: string, typed: TypedWords): string[] | undefined {
  const parts = splitOutside(text, STRONG);
  if (parts.length === 1) return undefined;
  const last = parts.pop() ?? '';
  const isSentence = text.includes(',') && !text.includes('\n');
  return isSentence ? [...parts, ...splitFinalAnd(last, parts, typed)] : [...parts, last];
}

/**
 * "Stadt, Land und Fluss" is three names. The "and" stays in the last name if that is a set phrase
 * ("Food and Drink"), if an earlier name has an "and" too, or if quotes or a trailing comma protect it.
 */
function splitFinalAnd(last: string, earlier: readonly string[], typed: TypedWords): string[] {
  const leadingAnd = new RegExp(`^${conjunction(typed)} `, 'i');
  if (leadingAnd.test(last)) return [last.replace(leadingAnd, '')];
  const and = new RegExp(`(?<=[^-] )${conjunction(typed)}(?= )`, 'gi');
  const halves = splitOutside(last, and);
  const isName = isSetPhrase(last, typed) || earlier.some((name) => splitOutside(name, and).length > 1);
  return halves.length === 2 && !isName ? halves : [last];
}

function conjunction({ and }: TypedWords): string {
  return anyOf([...and, '&']);
}

function isSetPhrase(name: string, { setPhrases }: TypedWords): boolean {
  const key = keyOf(name);
  return setPhrases.some((phrase) => new RegExp(`^(?:${phrase})$`).test(key));
}

function byWeakSeparators(text: string): string[] | undefined {
  const spaced = splitOutside(text, SPACED);
  if (spaced.length > 1) return spaced;
  const words = splitOutside(text, / /g).length;
  // One slash among several words offers a choice within a name: "Stadt Land Film/Serie".
  const slashed = splitOutside(text, /\//g);
  if (slashed.length > (words > 2 ? 2 : 1)) return slashed;
  // A phone turns two spaces into a full stop.
  const dotted = splitOutside(text, /(?<=\p{L}{3})\.(?= |$|\p{Lu})/gu);
  if (dotted.length > 2) return dotted;
  // "Stadt-Land-Fluss" is a list, "Sci-Fi" a name.
  const dashed = splitOutside(text, /[-–—]/g);
  return dashed.length > words + 1 ? dashed : undefined;
}

function bySpaces(text: string, typed: TypedWords): string[] {
  const words = splitOutside(text.replace(/^1[.)] /, ''), / /g);
  const isPhrase =
    words.some((word) => typed.phraseWords.includes(word)) ||
    isSetPhrase(text, typed) ||
    (words.length === 2 && /^\p{Ll}/u.test(words[1] ?? '') && unquote(words[0] ?? '') === words[0]);
  if (isPhrase) return [words.join(' ')];
  const and = new RegExp(`^${conjunction(typed)}$`, 'i');
  return attachAsides(words.filter((word) => !and.test(word)));
}

/** A remark in brackets belongs to the word before it, an emoji to the side the list puts them on. */
function attachAsides(words: readonly string[]): string[] {
  const isEmoji = words.map((word) => keyOf(word) === '');
  if (isEmoji.every(Boolean)) return [...words];
  const names: string[][] = [];
  for (const [index, word] of words.entries()) {
    const attaches = word.startsWith('(') || isEmoji[isEmoji[0] ? index - 1 : index];
    const previous = names.at(-1);
    if (attaches && previous) previous.push(word);
    else names.push([word]);
  }
  return names.map((name) => name.join(' '));
}
