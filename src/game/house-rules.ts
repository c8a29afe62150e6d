import { z } from 'zod';
import type { ScoredMark } from './judging/verdict.ts';
import type { TypedWords } from './language.ts';
import { DAILY, LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';
import { anyOf } from './text/any-of.ts';
import { cleanText } from './text/clean.ts';
import { keyOf } from './text/key.ts';

export const HOUSE_RULES = [
  'stop-penalty',
  'late-stop',
  'no-stop',
  'alliteration',
  'majority',
  'favourite',
] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

export const STOP_RULES: readonly HouseRule[] = ['stop-penalty', 'late-stop', 'no-stop'];

export const STOP_PENALTY = 20;
export const FAVOURITE_BONUS = 5;

export const pointsSchema = z.object({ solo: z.int(), unique: z.int(), duplicate: z.int() });
export type Points = z.infer<typeof pointsSchema>;

/** The default of a game, and what statistics always count by, so that games stay comparable. */
export const STANDARD_POINTS: Points = { solo: 20, unique: 10, duplicate: 5 };

export function pointsFor(mark: ScoredMark | null, points: Points): number {
  if (mark === 'unconfirmed') return DAILY.unconfirmedPoints;
  return mark === null || mark === 'invalid' ? 0 : points[mark];
}

/** As the option is typed: `20/10/5`. */
export function pointsText({ solo, unique, duplicate }: Points): string {
  return [solo, unique, duplicate].join('/');
}

/** Whether a house rule is on. It takes a game or a view of one. */
export function playsBy(game: { settings: { houseRules: readonly HouseRule[] } }, rule: HouseRule): boolean {
  return game.settings.houseRules.includes(rule);
}

/** Three numbers, parted by one kind of sign or by spaces. A closing 0 for Invalid may follow. */
export function pointsFrom(typed: string, { and }: TypedWords): Points {
  // Quotes, brackets and a closing sign are passed over, but not a leading minus or decimal point.
  const text = cleanText(typed)
    .normalize('NFKC')
    .replace(/^["'`„“‘([\s]+|[\p{P}`\s]+$/gu, '');
  const [solo, unique, duplicate, ...rest] = (text.match(/\d+/g) ?? []).map(Number);
  const signs = new Set(
    text
      .split(/\d+/)
      .map((between) => between.replace(new RegExp(anyOf(and), 'iu'), '').trim())
      .filter((sign) => sign !== ''),
  );
  const hasMinus = /\s[-–]\d/.test(text);
  const isList = /^\d/.test(text) && !hasMinus && /^[/,;:|–—-]?$/.test([...signs].join(''));
  if (
    !isList ||
    solo === undefined ||
    unique === undefined ||
    duplicate === undefined ||
    !/^0?$/.test(rest.join())
  )
    refuse({ code: 'notPoints', typed });
  if (Math.max(solo, unique, duplicate) > LIMITS.points.max)
    refuse({ code: 'outOfRange', option: 'points', ...LIMITS.points });
  return { solo, unique, duplicate };
}

const RULE_BY_KEY = new Map<string, HouseRule>([
  ...HOUSE_RULES.map((rule) => [keyOf(rule), rule] as const),
  ['favorite', 'favourite'],
]);

/** The rules in a typed list, and the words in it that name none. A suggestion's explanation in brackets is passed over. */
export function readHouseRules(
  typed: string,
  { and, noLimit }: TypedWords,
): { rules: HouseRule[]; unread: string[] } {
  const words =
    cleanText(typed)
      .replace(/\([^)]*\)?/g, ' ')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  if (noLimit.includes(words.join(' ').toLowerCase())) return { rules: [], unread: [] };
  const found = new Set<HouseRule>();
  const unread: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const ofTwoWords = words[0] === undefined ? undefined : RULE_BY_KEY.get(keyOf(word + words[0]));
    const rule = ofTwoWords ?? RULE_BY_KEY.get(keyOf(word));
    if (ofTwoWords) words.shift();
    if (rule) found.add(rule);
    else if (!and.includes(word.toLowerCase())) unread.push(word);
  }
  return { rules: HOUSE_RULES.filter((rule) => found.has(rule)), unread };
}

export function houseRulesFrom(typed: string, words: TypedWords): HouseRule[] {
  const { rules, unread } = readHouseRules(typed, words);
  return unread.length === 0 ? rules : refuse({ code: 'unknownHouseRule', name: unread.join(' ') });
}
