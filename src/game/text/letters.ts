import type { LanguageRules, Spelling, TypedWords } from '../language.ts';
import { LIMITS } from '../limits.ts';
import { anyOf } from './any-of.ts';
import { cleanText } from './clean.ts';
import { entryKeyOf } from './key.ts';

export type LettersProblem =
  { code: 'noLetters' } | { code: 'notALetter'; text: string } | { code: 'tooManyLetters'; count: number };

export type ParsedLetters = { ok: true; value: string[] } | { ok: false; problem: LettersProblem };

const DASH = / ?[\p{Pd}−] ?/gu;
const SEPARATOR = /(?:(?![-?])[\p{P} |+`])+/u;
const RANGES = /^(?:\p{L}-\p{L})+$/u;
const NOT_A_LETTER = /[^\p{L}\p{M}-]+/u;

/** Reads "abc", "a, b and c", "A-F" or "A-Z without Q, X, Y" as capitals, each once, in typed order. */
export function parseLetters(raw: string, rules: LanguageRules): ParsedLetters {
  const text = cleanText(raw).normalize('NFKC');
  const except = exceptionIn(text, rules.typed);
  const wanted = text.slice(0, except?.index);
  const isAll =
    new RegExp(`^${anyOf(rules.typed.allLetters)}[ ,]*$`, 'i').test(wanted) || (except && wanted === '');
  const included: ParsedLetters = isAll
    ? { ok: true, value: [...rules.alphabet] }
    : readLetters(wanted, rules);
  if (!included.ok) return included;
  const excluded = readLetters(except ? text.slice(except.index + except[0].length) : '', rules);
  if (!excluded.ok) return excluded;

  const unwanted = new Set(excluded.value);
  const value = included.value.filter((letter) => !unwanted.has(letter));
  if (value.length === 0) return { ok: false, problem: { code: 'noLetters' } };
  return value.length > LIMITS.letters ? tooMany(value.length) : { ok: true, value };
}

/** The word, or the minus of "A-Z -Q", after which the letters to leave out begin. */
function exceptionIn(text: string, { but, not, except }: TypedWords): RegExpExecArray | null {
  const word = `(?:^|[ (])(?:(?:${anyOf(but)} )?${anyOf(not)}|${anyOf(except)})[ :]`;
  return new RegExp(String.raw`${word}|(?<=\p{L}-\p{L}) -(?=\p{L})`, 'iu').exec(text);
}

/** In a list of letters, a word of one letter is that letter: the Polish "i" must not drop out of "h i j". */
function anyLongerWord(words: readonly string[]): string {
  return anyOf(words.filter((word) => word.length > 1));
}

function readLetters(text: string, rules: LanguageRules): ParsedLetters {
  const and = new RegExp(`(?<=[ ,])${anyLongerWord(rules.typed.and)}(?= )`, 'gi');
  const spelledRange = new RegExp(
    String.raw`(?<=(?:^|[ ,;])\p{L}) ?(?:\.{2,3}| ${anyLongerWord(rules.typed.to)} ) ?(?=\p{L}(?!\p{L}))`,
    'giu',
  );
  const tokens = text.replace(spelledRange, '-').replace(and, ',').replace(DASH, '-').split(SEPARATOR);
  const typed = new Set<string>();
  for (const token of new Set(tokens)) {
    const nonLetter = NOT_A_LETTER.exec(token);
    if (nonLetter) return { ok: false, problem: { code: 'notALetter', text: nonLetter[0] } };
    const ranges = rangesIn(token, rules);
    for (const [from, to] of ranges) {
      if (to - from >= LIMITS.letters) return tooMany(to - from + 1);
      for (let point = from; point <= to; point++) typed.add(String.fromCodePoint(point));
    }
    if (ranges.length === 0) for (const character of token) typed.add(character);
  }
  return {
    ok: true,
    value: [...new Set([...typed].map((character) => capitalOf(character, rules)))].filter((letter) =>
      /\p{L}/u.test(letter),
    ),
  };
}

/** "A-F" is a range of code points. In "A-B-C" and "F-A" the dashes only separate. */
function rangesIn(token: string, spelling: Spelling): [number, number][] {
  if (!RANGES.test(token)) return [];
  const pointOf = (letter = ''): number => capitalOf(letter, spelling).codePointAt(0) ?? 0;
  const ranges = [...token.matchAll(/(.)-(.)/gu)].map(([, from, to]): [number, number] => [
    pointOf(from),
    pointOf(to),
  ]);
  return ranges.every(([from, to]) => from > 0 && from < to) ? ranges : [];
}

function capitalOf(character: string, spelling: Spelling): string {
  const [first = ''] = entryKeyOf(character, spelling);
  return first.toUpperCase();
}

function tooMany(count: number): ParsedLetters {
  return { ok: false, problem: { code: 'tooManyLetters', count } };
}
