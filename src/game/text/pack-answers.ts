import { LIMITS } from '../limits.ts';
import { cleanText, LINE_BREAK, lengthOf } from './clean.ts';
import { hideEnclosed, splitOutside, unquote } from './enclosed.ts';
import { keyOf, nameKeyOf } from './key.ts';

export type AnswersRefusal =
  | { code: 'answersTooLong'; count: number }
  | { code: 'answerTooLong' | 'answersOfOtherCategory' | 'answersWithoutCategory'; name: string };

/** `answers` has a list for each category. It holds what could be read, also if there is a refusal. */
export interface AnswersReading {
  answers: string[][];
  refusal: AnswersRefusal | undefined;
}

const FENCE = /^```\w*$/;
const BULLET = /^(?:[-–—*+>·] |#+ |[-–—](?=\p{L})|[•◦▪●‣\uf0b7] ?|\d{1,3}[.)] )/u;
const AFTER_CATEGORY = /[:：=]| [-–—] /g;
/** The comma of "1,5" parts nothing. */
const BETWEEN_ANSWERS = /[;；，、،|•]|(?<!\d),|,(?!\d)/g;
const PLURAL_ENDINGS = ['s', 'es', 'x', 'n', 'en'];

/** Cleans pasted answers and keeps their layout, in which tabs part the cells of a spreadsheet. */
export function cleanAnswers(raw: string): string {
  return raw
    .split(LINE_BREAK)
    .map((line) => line.split('\t').map(cleanText).join('\t').trimEnd())
    .filter((line) => !FENCE.test(line))
    .join('\n')
    .replace(/^\n+|\n+$/g, '');
}

/** Reads a pack's answers: a category a line, a list under each heading, or the rows or columns of a spreadsheet. */
export function readAnswers(raw: string, categories: readonly string[]): AnswersReading {
  const text = cleanAnswers(raw);
  const rows = text.split('\n').flatMap((line) => (line === '' ? [] : [line.split('\t')]));
  const found = categories.map(() => new Map<string, string>());
  const count = lengthOf(text);
  const refusals: AnswersRefusal[] =
    count > LIMITS.packAnswersLength ? [{ code: 'answersTooLong', count }] : [];

  function add(category: number, typed: string): void {
    const name = bareAnswer(typed);
    // Accents count, since año and ano are two words.
    const key = name.toLowerCase();
    if (keyOf(name) === '') return;
    if (lengthOf(name) > LIMITS.entryLength) refusals.push({ code: 'answerTooLong', name });
    else if (!found[category]?.has(key)) found[category]?.set(key, name);
  }

  function readColumns([heads = [], ...below]: string[][]): void {
    const columns = heads.map((head) => categoryNamed(head, categories));
    const other = heads.find((head, at) => head !== '' && columns[at] === undefined);
    if (other !== undefined) refusals.push({ code: 'answersOfOtherCategory', name: other });
    for (const [at, name] of below.flatMap((cells) => [...cells.entries()])) {
      const category = columns[at];
      if (category !== undefined) add(category, name);
      else if (name !== '') refusals.push({ code: 'answersWithoutCategory', name });
    }
  }

  function readLines(): void {
    let current = categories.length === 1 ? 0 : undefined;
    for (const [first = '', ...cells] of rows) {
      const line = first.replace(BULLET, '');
      const headed = headedLine(line, cells.length > 0, categories);
      const colon = hideEnclosed(line).search(/[:：]/);
      const isOtherRow = line !== '' && cells.length > 0 && categories.length > 1;
      current = headed?.category ?? current;
      const parts = [headed?.rest ?? line, ...cells].filter((part) => part !== '');
      if (!headed && (colon > 0 || isOtherRow))
        refusals.push({ code: 'answersOfOtherCategory', name: colon > 0 ? line.slice(0, colon) : line });
      else if (current !== undefined)
        // Where each answer has a cell of its own, a comma belongs to the answer.
        for (const name of parts.length > 1 ? parts : splitOutside(parts.join(), BETWEEN_ANSWERS))
          add(current, name);
      else if (keyOf(parts.join()) !== '')
        refusals.push({ code: 'answersWithoutCategory', name: parts.join(' ') });
    }
  }

  const heads = (rows[0] ?? []).filter((cell) => cell !== '');
  const known = heads.filter((cell) => categoryNamed(cell, categories) !== undefined);
  // In the row "Animal, Fish, Cat, Dog", Fish is an answer, even if the pack has such a category too.
  if (known.length > 1 && known.length * 2 > heads.length) readColumns(rows);
  else readLines();
  return { answers: found.map((names) => [...names.values()]), refusal: refusals[0] };
}

/** Without its bullet, its quotes, a closing full stop, and the translation in "pomme = apple". */
function bareAnswer(typed: string): string {
  const [word = ''] = splitOutside(typed.replace(BULLET, ''), / = /g);
  return unquote(word.replace(/^([^.]{4,})\.$/, '$1'));
}

/** A category's name may itself hold a colon, so the longest head that names one is taken. */
function headedLine(
  line: string,
  isCell: boolean,
  categories: readonly string[],
): { category: number; rest: string } | undefined {
  // Alone on a line, only the very name is a heading, since its plural may be an answer.
  const whole = categoryNamed(line, categories, isCell ? PLURAL_ENDINGS : []);
  if (whole !== undefined) return { category: whole, rest: '' };
  const heads = [...line.slice(0, 2 * LIMITS.categoryLength).matchAll(AFTER_CATEGORY)];
  for (const { index, 0: separator } of heads.toReversed()) {
    const category = categoryNamed(line.slice(0, index), categories);
    // Bold type may close after the colon: "**Fruit:** pomme".
    const rest = line.slice(index + separator.length).replace(/^[*_]*\s*/, '');
    if (category !== undefined) return { category, rest };
  }
  return undefined;
}

function categoryNamed(
  typed: string,
  categories: readonly string[],
  endings = PLURAL_ENDINGS,
): number | undefined {
  const key = nameKeyOf(typed.trim());
  const keys = categories.map(nameKeyOf);
  const isOtherNumber = (other: string): boolean =>
    endings.some((ending) => other + ending === key || key + ending === other);
  const at = keys.includes(key) ? keys.indexOf(key) : keys.findIndex(isOtherNumber);
  return at === -1 || key === '' ? undefined : at;
}
