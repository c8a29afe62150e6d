import type { TypedWords } from '../language.ts';

const CLOCK = /^(\d{1,3}):([0-5]\d)(?: ?min\.?)?$/;
const AMOUNT = /^(\d{1,6}(?:[.,]\d{1,3})?) ?(\p{L}{0,12})\.?$/u;

function tidy(typed: string): string {
  return typed.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
}

/** Reads "90", "90 s", "1:30" or "1,5 min". Null for none; undefined if it is no time. */
export function parseSeconds(typed: string, words: TypedWords): number | null | undefined {
  const text = tidy(typed);
  if (['', '-', '0', ...words.noLimit].some((word) => tidy(word) === text)) return null;
  const clock = CLOCK.exec(text);
  if (clock) return 60 * Number(clock[1]) + Number(clock[2]);
  const [, amount, unit = ''] = AMOUNT.exec(text) ?? [];
  const isUnit = (symbol: string, beginnings: string[]): boolean =>
    unit === symbol || beginnings.some((beginning) => unit.startsWith(tidy(beginning)));
  const isMinutes = isUnit('m', words.minutes);
  if (amount === undefined || !(unit === '' || isMinutes || isUnit('s', words.seconds))) return undefined;
  return Math.round(Number(amount.replace(',', '.')) * (isMinutes ? 60 : 1));
}

/** Reads "5" or "5 rounds". */
export function parseCount(typed: string): number | undefined {
  const [, amount = ''] = AMOUNT.exec(tidy(typed)) ?? [];
  return /^\d+$/.test(amount) ? Number(amount) : undefined;
}
