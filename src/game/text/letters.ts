import { LIMITS } from '../limits.ts';
import { cleanText } from './clean.ts';
import { keyOf } from './key.ts';

export type LettersProblem =
  { code: 'noLetters' } | { code: 'notALetter'; text: string } | { code: 'tooManyLetters'; count: number };

export type ParsedLetters = { ok: true; value: string[] } | { ok: false; problem: LettersProblem };

/** No German country name starts with Q, X or Y, so nobody could call Stop. */
export const DEFAULT_LETTERS: readonly string[] = [...'ABCDEFGHIJKLMNOPRSTUVWZ'];

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const EXCEPT =
  /(?:^|[ (])(?:(?:but |aber )?(?:without|ohne|not|nicht)|except(?: for)?|außer|ausser|but|no|kein)[ :]|(?<=\p{L}-\p{L}) -(?=\p{L})/iu;
const ALL = /^(?:all(?: letters)?|alle(?: Buchstaben)?)[ ,]*$/i;
const AND = /(?<=[ ,])(?:and|und)(?= )/gi;
const SPELLED_RANGE = /(?<=(?:^|[ ,;])\p{L}) ?(?:\.{2,3}| to | bis ) ?(?=\p{L}(?!\p{L}))/giu;
const DASH = / ?[\p{Pd}−] ?/gu;
const SEPARATOR = /(?:(?![-?])[\p{P} |+`])+/u;
const RANGES = /^(?:\p{L}-\p{L})+$/u;
const NOT_A_LETTER = /[^\p{L}\p{M}-]+/u;

/** Reads "abc", "a, b and c", "A-F" or "A-Z without Q, X, Y" as capitals, each once, in typed order. */
export function parseLetters(raw: string): ParsedLetters {
  const text = cleanText(raw).normalize('NFKC');
  const except = EXCEPT.exec(text);
  const wanted = text.slice(0, except?.index);
  const included: ParsedLetters =
    ALL.test(wanted) || (except && wanted === '') ? { ok: true, value: ALPHABET } : readLetters(wanted);
  if (!included.ok) return included;
  const excluded = readLetters(except ? text.slice(except.index + except[0].length) : '');
  if (!excluded.ok) return excluded;

  const unwanted = new Set(excluded.value);
  const value = included.value.filter((letter) => !unwanted.has(letter));
  if (value.length === 0) return { ok: false, problem: { code: 'noLetters' } };
  return value.length > LIMITS.letters ? tooMany(value.length) : { ok: true, value };
}

function readLetters(text: string): ParsedLetters {
  const tokens = text.replace(SPELLED_RANGE, '-').replace(AND, ',').replace(DASH, '-').split(SEPARATOR);
  const typed = new Set<string>();
  for (const token of new Set(tokens)) {
    const stranger = NOT_A_LETTER.exec(token);
    if (stranger) return { ok: false, problem: { code: 'notALetter', text: stranger[0] } };
    const ranges = rangesIn(token);
    for (const [from, to] of ranges) {
      if (to - from >= LIMITS.letters) return tooMany(to - from + 1);
      for (let point = from; point <= to; point++) typed.add(String.fromCodePoint(point));
    }
    if (ranges.length === 0) for (const character of token) typed.add(character);
  }
  return {
    ok: true,
    value: [...new Set([...typed].map(capitalOf))].filter((letter) => /\p{L}/u.test(letter)),
  };
}

/** "A-F" is a range of code points. In "A-B-C" and "F-A" the dashes only separate. */
function rangesIn(token: string): [number, number][] {
  if (!RANGES.test(token)) return [];
  const pointOf = (letter = ''): number => capitalOf(letter).codePointAt(0) ?? 0;
  const ranges = [...token.matchAll(/(.)-(.)/gu)].map(([, from, to]): [number, number] => [
    pointOf(from),
    pointOf(to),
  ]);
  return ranges.every(([from, to]) => from > 0 && from < to) ? ranges : [];
}

function capitalOf(character: string): string {
  const [first = ''] = keyOf(character);
  return first.toUpperCase();
}

function tooMany(count: number): ParsedLetters {
  return { ok: false, problem: { code: 'tooManyLetters', count } };
}
