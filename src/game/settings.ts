import { z } from 'zod';
import { LANGUAGES, type Language } from './language.ts';
import { LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';
import { DEFAULT_LETTERS, parseLetters } from './text/letters.ts';
import { parseCategories } from './text/list.ts';

export const SCORINGS = ['silent', 'table'] as const;

export const settingsSchema = z.object({
  categories: z.array(z.string()).min(1),
  rounds: z.int().positive(),
  timeoutSeconds: z.int().positive().nullable(),
  graceSeconds: z.int().nonnegative(),
  scoring: z.enum(SCORINGS),
  language: z.enum(LANGUAGES),
  letters: z.array(z.string()).min(1),
});
export type Settings = z.infer<typeof settingsSchema>;

/** The options as the initiator typed them. */
export interface Options {
  categories?: string;
  rounds?: number;
  timeout?: number;
  grace?: number;
  scoring?: Settings['scoring'];
  language: Language;
  letters?: string;
}

const DEFAULT_ROUNDS = 5;
const DEFAULT_GRACE_SECONDS = 10;
const DEFAULT_CATEGORIES: Record<Language, string[]> = {
  en: ['City', 'Country', 'River', 'Name', 'Animal', 'Profession'],
  de: ['Stadt', 'Land', 'Fluss', 'Name', 'Tier', 'Beruf'],
};

export function settingsFrom(options: Options): Settings {
  const { language } = options;
  const categories =
    options.categories === undefined ? DEFAULT_CATEGORIES[language] : categoriesFrom(options.categories);
  const letters = options.letters === undefined ? [...DEFAULT_LETTERS] : lettersFrom(options.letters);
  const rounds = options.rounds ?? Math.min(DEFAULT_ROUNDS, letters.length);
  if (rounds > letters.length) refuse({ code: 'tooManyRounds', rounds, letters: letters.length });
  return {
    categories,
    letters,
    rounds: within('rounds', rounds, { min: 1, max: letters.length }),
    timeoutSeconds:
      options.timeout === undefined ? null : within('timeout', options.timeout, LIMITS.timeoutSeconds),
    graceSeconds: within('grace', options.grace ?? DEFAULT_GRACE_SECONDS, LIMITS.graceSeconds),
    scoring: options.scoring ?? 'silent',
    language,
  };
}

function categoriesFrom(typed: string): string[] {
  const parsed = parseCategories(typed);
  return parsed.ok ? parsed.value : refuse(parsed.problem);
}

function lettersFrom(typed: string): string[] {
  const parsed = parseLetters(typed);
  return parsed.ok ? parsed.value : refuse(parsed.problem);
}

function within(option: string, value: number, range: { min: number; max: number }): number {
  return value >= range.min && value <= range.max ? value : refuse({ code: 'outOfRange', option, ...range });
}
