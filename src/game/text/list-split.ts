import type { TypedWords } from '../language.ts';
import { anyOf } from './any-of.ts';
import { cleanLines, cleanText } from './clean.ts';
import { hideEnclosed, splitAt, splitOutside, trimEndOf, unquote } from './enclosed.ts';
import { keyOf } from './key.ts';
import { conjunctionOf, isKnownCategory, knownCategoriesIn } from './known-categories.ts';

/** A stretch of a list that could have been read the other way. */
export type Doubt =
  /** It was taken as one name. `separator` would part it. */
  | { taken: 'whole'; text: string; separator: Separator }
  /** It was taken as several. Quotes would keep it whole. */
  | { taken: 'apart'; text: string; names: string[] };

export interface ListReading {
  names: string[];
  doubts: Doubt[];
}

export type Separator = keyof typeof SEPARATORS;

/** The strongest first. */
const SEPARATORS = { line: /\n/g, bar: /[|｜•◦▪●‣]/g, semicolon: /[;；]/g, comma: /[,，、،]/g };
const ANY_SEPARATOR = /[\n|｜•◦▪●‣;；,，、،]/g;
const SPACED = /(?<=^| )(?:[-–—+*·](?= |$)|[-–—](?=\p{L}))/gu;
/** A phone turns two spaces into a full stop. */
const FULL_STOP = /(?<=\p{L}{3})\.(?= |$|\p{Lu})/gu;

const CODE_BLOCK = /^```(?:[a-z]{1,10}\n)?(.*)```$/s;
const ARRAY = /^(?:\[([^[\]]*)\]|\{([^{}]*)\}|\(([^()]*)\))$/;

const NUMBER = /(?<=^|[\s,;])(\d{1,3})(?:\.\)|[.):])(?!\d)/g;
const LEADING_NUMBER = /^\d{1,3}[.)] /;
const BULLET = /^(?:[-–—*+>·] |[-–—](?=\p{L})|[|｜•◦▪●‣,;] ?)/u;
const ONLY_SEPARATORS = /^[-–—*+>/\\.·,;|•◦▪●‣ ]*$/;

/** The names in a list as people type or paste it. Only the strongest kind of separator present splits. */
export function splitList(raw: string, typed: TypedWords): ListReading {
  const text = unwrap(cleanLines(raw.replaceAll('\t', '\n')), typed);
  const { names, doubts } = byNumbers(text) ?? bySeparator(text, typed) ?? withoutSeparator(text, typed);
  const items = names.filter(isName).map(bare);
  // One number among plain names belongs to its name: "2. Weltkrieg".
  const numbered = items.length > 1 && items.every((item) => LEADING_NUMBER.test(item));
  return {
    names: items
      .map((item, index) => (index === items.length - 1 ? withoutFullStop(item) : item))
      .map((item) => cleanText(unquote(numbered ? item.replace(LEADING_NUMBER, '') : item)))
      .filter((name) => name !== ''),
    doubts,
  };
}

function isName(part: string): boolean {
  return !ONLY_SEPARATORS.test(part);
}

/** Without the bullet before it and the separator after it. */
function bare(part: string): string {
  return trimEndOf(part.replace(BULLET, ''), ' ,;|，；｜、،');
}

function partsOf(text: string, separator: RegExp): string[] {
  return splitOutside(text, separator).filter(isName);
}

/** Takes away what was copied along with the list: a code block, a heading, brackets or quotes. */
function unwrap(pasted: string, typed: TypedWords): string {
  const heading = new RegExp(String.raw`^${anyOf(typed.categories)} ?:\s?`, 'i');
  const text = (CODE_BLOCK.exec(pasted)?.[1] ?? pasted).trim().replace(heading, '');
  const array = ARRAY.exec(text);
  if (array) return (array[1] ?? array[2] ?? array[3] ?? '').trim();
  // Quotes around three or more names wrap the list, as they would in a shell.
  return splitOutside(unquote(text), ANY_SEPARATOR).length > 2 ? unquote(text) : text;
}

function withoutFullStop(item: string): string {
  const shortened = trimEndOf(item, '.…');
  return shortened.includes('.') ? item : shortened;
}

function sure(names: string[]): ListReading {
  return { names, doubts: [] };
}

function byNumbers(text: string): ListReading | undefined {
  const counted: RegExpExecArray[] = [];
  for (const match of hideEnclosed(text).matchAll(NUMBER)) {
    if (Number(match[1]) === counted.length + 1) counted.push(match);
  }
  if (counted.length < 2 || counted[0]?.index !== 0) return undefined;
  return sure(splitAt(text, counted).flatMap((part) => part.split('\n')));
}

function bySeparator(text: string, typed: TypedWords): ListReading | undefined {
  for (const separator of ['line', 'bar', 'semicolon'] as const) {
    const parts = splitOutside(text, SEPARATORS[separator]);
    const names = parts.filter(isName);
    // A semicolon at the end keeps "Dinge, die blau sind;" whole. After "Stadt, Land;" it only ends the list.
    if (parts.length === 1 || (names.length === 1 && isListOfKnown(names.join(''), typed))) continue;
    const doubtful = names.length === 1 ? [] : names.map(bare).filter((name) => looksLikeList(name, typed));
    return { names, doubts: doubtful.map((name) => ({ taken: 'whole', text: name, separator })) };
  }
  const parts = splitOutside(text, SEPARATORS.comma);
  return parts.length > 1 ? byCommas(parts, typed) : undefined;
}

function isListOfKnown(text: string, typed: TypedWords): boolean {
  const parts = partsOf(text, SEPARATORS.comma);
  return parts.length > 1 && parts.every((part) => isKnownCategory(part, typed));
}

function looksLikeList(name: string, typed: TypedWords): boolean {
  const [, ...later] = partsOf(name, ANY_SEPARATOR);
  return later.some((part) => !continuesName(part, typed));
}

/** As "die blau sind" does after "Dinge,". */
function continuesName(part: string, { phraseWords }: TypedWords): boolean {
  const [first = '', second] = part.split(' ');
  return second !== undefined && phraseWords.includes(first);
}

function byCommas(parts: string[], typed: TypedWords): ListReading {
  const closing = byClosingAnd(parts.at(-1) ?? '', typed);
  const clauses = parts.flatMap((part, index): Doubt[] => {
    const before = parts[index - 1];
    if (!before || !continuesName(part, typed)) return [];
    return [{ taken: 'apart', text: `${before}, ${part}`, names: [before, part] }];
  });
  return { names: [...parts.slice(0, -1), ...closing.names], doubts: [...clauses, ...closing.doubts] };
}

/** "Stadt, Land und Fluss" is three names, and so is "City, Country, Cats and dogs". */
function byClosingAnd(last: string, typed: TypedWords): ListReading {
  const leadingAnd = new RegExp(`^${conjunctionOf(typed)} `);
  if (leadingAnd.test(last)) return sure([last.replace(leadingAnd, '')]);
  const halves = splitOutside(last, new RegExp(`(?<=[^-] )${conjunctionOf(typed)}(?= )`, 'gi'));
  if (halves.length !== 2 || isKnownCategory(last, typed)) return sure([last]);
  return halves.every((half) => isKnownCategory(half, typed)) ? apart(last, halves) : whole(last);
}

function whole(text: string): ListReading {
  return { names: [text], doubts: [{ taken: 'whole', text, separator: 'comma' }] };
}

/** Three names in a row are hardly meant as one. */
function apart(text: string, names: string[]): ListReading {
  return { names, doubts: names.length === 2 ? [{ taken: 'apart', text, names }] : [] };
}

function withoutSeparator(line: string, typed: TypedWords): ListReading {
  const spaced = partsOf(line, SPACED);
  if (spaced.length > 1) return apart(line, spaced);
  // Slashes that stand free between mostly known names are a list's separators: "City / Pet name / River".
  const slashed = partsOf(line, / \/ /g);
  if (
    slashed.length > 2 &&
    slashed.filter((part) => isKnownCategory(part, typed)).length * 2 > slashed.length
  )
    return sure(slashed);
  if (splitOutside(line, FULL_STOP).length > 2) return sure(partsOf(line, FULL_STOP));
  const text = line.replace(BULLET, '').replace(/^1[.)] /, '');
  const words = partsOf(text, / /g);
  if (keyOf(text) === '') return sure(words);
  const names = isKnownCategory(text, typed) ? undefined : knownNamesIn(text, typed);
  if (names) return apart(text, names);
  const isPhrase = words.some((word) => typed.phraseWords.includes(word));
  return !isPhrase && partsOf(text, /[ /]|-(?=[^-]{1,80}-)/g).length > 1 ? whole(text) : sure([text]);
}

function knownNamesIn(text: string, typed: TypedWords): string[] | undefined {
  const joined = [/\//g, /[-–—]/g]
    .map((separator) => partsOf(text, separator))
    .find((parts) => parts.length > 1 && parts.every((part) => isKnownCategory(part, typed)));
  // "Animal name" is written as one name, and "Animal Name" or "animal name" as two.
  return joined ?? (/^\p{Lu}\p{Ll}+ \p{Ll}+$/u.test(text) ? undefined : knownCategoriesIn(text, typed));
}
