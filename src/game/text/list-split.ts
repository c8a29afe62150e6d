import { cleanLines, cleanText } from './clean.ts';
import { hideEnclosed, splitAt, splitOutside, trimEndOf, unquote } from './enclosed.ts';
import { keyOf } from './key.ts';

const HEADING = /^(?:categories|kategorien) ?:\s?/i;
const CODE_BLOCK = /^```(?:[a-z]{1,10}\n)?(.*)```$/s;
const ARRAY = /^(?:\[([^[\]]*)\]|\{([^{}]*)\}|\(([^()]*)\))$/;

const NUMBER = /(?<=^|[\s,;])(\d{1,3})(?:\.\)|[.):])(?!\d)/g;
const LEADING_NUMBER = /^\d{1,3}[.)] /;
const BULLET = /^(?:[-–—*+>·] |[-–—](?=\p{L}))/u;
const ONLY_SEPARATORS = /^[-–—*+>/\\.·,;| ]*$/;

/** These are hardly ever part of a name, and people mix them freely. */
const STRONG = /[\n,;|，；｜、،•◦▪●‣]/g;
const SPACED = /(?<=^| )(?:[-–—/+*·](?= |$)|[-–—](?=\p{L}))/gu;
const AND = /(?<=[^-] )(?:and|und|&)(?= )/gi;
const LEADING_AND = /^(?:and|und|&) /i;
const CONJUNCTION = /^(?:and|und|&)$/i;

/** Keys of names that a final "and" does not part. */
const SET_PHRASES = new RegExp(
  `^(?:${[
    'foods?(?:and)?(?:drink|beverage)s?',
    'fruits?(?:and)?veg[a-z]*',
    '(?:film|movie)s?(?:and)?(?:tv|tvshows|television|series|shows)',
    'arts?(?:and)?(?:crafts?|culture|literature)',
    'rock(?:and)?(?:roll|pop)',
    'flora(?:and|und)?fauna',
    'essen(?:und)?trinken',
    'obst(?:und)?gemuese',
    'filme?(?:und)?(?:fernsehen|serien?|tv)',
    'kunst(?:und)?kultur',
    'haus(?:und)?garten',
  ].join('|')})$`,
);

/** Words that make a phrase of their neighbours: "Things in a kitchen" is one name. */
const PHRASE_WORDS = new Set(
  'a an the of in on at to for from with or that you der die das ein eine im am an auf aus von vom zum zur mit für oder'.split(
    ' ',
  ),
);

/** The names in a list as people type or paste it. The strongest kind of separator present wins. */
export function splitList(raw: string): string[] {
  const text = unwrap(cleanLines(raw.replaceAll('\t', '\n')));
  const parts = byNumbers(text) ?? byStrongSeparators(text) ?? byWeakSeparators(text) ?? bySpaces(text);
  const items = parts.map((part) => part.replace(BULLET, '')).filter((part) => !ONLY_SEPARATORS.test(part));
  // One number among plain names belongs to its name: "2. Weltkrieg".
  const numbered = items.length > 1 && items.every((item) => LEADING_NUMBER.test(item));
  return items
    .map((item, index) => (index === items.length - 1 ? withoutFullStop(item) : item))
    .map((item) => cleanText(unquote(numbered ? item.replace(LEADING_NUMBER, '') : item)))
    .filter((name) => name !== '');
}

function unwrap(pasted: string): string {
  const text = (CODE_BLOCK.exec(pasted)?.[1] ?? pasted).trim().replace(HEADING, '');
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

function byStrongSeparators(text: string): string[] | undefined {
  const parts = splitOutside(text, STRONG);
  if (parts.length === 1) return undefined;
  const last = parts.pop() ?? '';
  const isSentence = text.includes(',') && !text.includes('\n');
  return isSentence ? [...parts, ...splitFinalAnd(last, parts)] : [...parts, last];
}

/**
 * "Stadt, Land und Fluss" is three names. The "and" stays in the last name if that is a set phrase
 * ("Food and Drink"), if an earlier name has an "and" too, or if quotes or a trailing comma protect it.
 */
function splitFinalAnd(last: string, earlier: readonly string[]): string[] {
  if (LEADING_AND.test(last)) return [last.replace(LEADING_AND, '')];
  const halves = splitOutside(last, AND);
  const isName = SET_PHRASES.test(keyOf(last)) || earlier.some((name) => splitOutside(name, AND).length > 1);
  return halves.length === 2 && !isName ? halves : [last];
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

function bySpaces(text: string): string[] {
  const words = splitOutside(text.replace(/^1[.)] /, ''), / /g);
  const isPhrase =
    words.some((word) => PHRASE_WORDS.has(word)) ||
    SET_PHRASES.test(keyOf(text)) ||
    (words.length === 2 && /^\p{Ll}/u.test(words[1] ?? '') && unquote(words[0] ?? '') === words[0]);
  if (isPhrase) return [words.join(' ')];
  return attachAsides(words.filter((word) => !CONJUNCTION.test(word)));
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
