import type { Form, FormInput } from '../../src/demo/stand-in/index.ts';
import { below, type Random } from './random.ts';

export const CATEGORIES =
  'City Country River Name Animal Profession Plant Food Film Brand Sport Colour'.split(' ');
const SHARE_OF_COMMON_WORDS = 0.3;

/** By category. */
export type Sheet = string[];

/** Full sheets of made-up words, some of which several players hit on. */
export function writeSheets(players: number, categories: number, letter: string, random: Random): Sheet[] {
  const word = (): string =>
    letter + String.fromCharCode(...Array.from({ length: 8 }, () => 97 + below(26, random)));
  const common = Array.from({ length: categories }, word);
  return Array.from({ length: players }, () =>
    common.map((each) => (random() < SHARE_OF_COMMON_WORDS ? each : word())),
  );
}

/** Worked out here from the rules, and not by the bot's code. */
export function pointsFor(sheet: Sheet, all: readonly Sheet[], struck?: ReadonlySet<string>): number {
  const points = sheet.map((word, category) => {
    if (struck?.has(word)) return 0;
    if (all.length === 1) return 20;
    return all.some((other) => other !== sheet && other[category] === word) ? 5 : 10;
  });
  return points.reduce((total, each) => total + each, 0);
}

export function typedInto(form: Form | undefined, sheet: Sheet): FormInput {
  const fields = form?.fields ?? [];
  const boxed = sheet.map((word, index) => `${CATEGORIES[index]}: ${word}`).slice(fields.length - 1);
  return Object.fromEntries(
    fields.map(({ label, kind }, index) => [
      label,
      kind === 'paragraph' ? boxed.join('\n') : (sheet[index] ?? ''),
    ]),
  );
}
