import { z } from 'zod';
import { HOUSE_RULES, houseRulesFrom, pointsFrom, pointsSchema, STANDARD_POINTS } from './house-rules.ts';
import type { Language, LanguageRules, RulesOf } from './language.ts';
import { GRACE_SECONDS, LIMITS } from './limits.ts';
import { categoriesOf, translated } from './packs.ts';
import { refuse } from './refusal.ts';
import { keyOf } from './text/key.ts';
import { parseLetters } from './text/letters.ts';
import { parseCategories } from './text/list.ts';

export const SCORINGS = ['silent', 'table'] as const;
export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];
export const PACES = ['live', 'own-time'] as const;
export const FORMS = ['box', 'pages'] as const;

const USUAL_ROUNDS = 5;

export const settingsSchema = z.object({
  categories: z.array(z.string()).min(1),
  /** The server's pack that the categories were taken from, whose answers are known. */
  packHash: z.string().optional(),
  rounds: z.int().positive(),
  pace: z.enum(PACES).default('live'),
  /** The game runs without a leader. Its pace is then live. */
  autoplay: z.boolean().default(false),
  timeoutSeconds: z.int().positive().nullable(),
  graceSeconds: z.int().nonnegative(),
  /** Tells a chosen grace of the usual length from one that nobody has set. See `chosenGrace`. */
  isGraceChosen: z.literal(true).optional(),
  scoring: z.enum(SCORINGS),
  language: z.string(),
  letters: z.array(z.string()).min(1),
  form: z.enum(FORMS),
  /** Whoever opened the game hosts it without playing. */
  hosted: z.boolean(),
  inviteOnly: z.boolean(),
  points: pointsSchema,
  /** How many further categories are drawn for each round. */
  fresh: z.int().nonnegative(),
  houseRules: z.array(z.enum(HOUSE_RULES)),
  /** With 0, everyone plays for themselves. */
  teams: z.int().nonnegative(),
  computers: z.int().nonnegative(),
  level: z.enum(LEVELS),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Options as the initiator typed or chose them. What is left out stays as it is. */
export interface Options {
  /** The categories of a pack. Typed ones are added to them. */
  pack?: string[];
  /** Given with `pack` if that is one of the server's own. */
  packHash?: string;
  categories?: string;
  rounds?: number;
  pace?: Settings['pace'];
  autoplay?: boolean;
  timeout?: number | null;
  /** Null unsets it. */
  grace?: number | null;
  scoring?: Settings['scoring'];
  language?: Language;
  letters?: string;
  form?: Settings['form'];
  host?: boolean;
  private?: boolean;
  points?: string;
  fresh?: number;
  rules?: string;
  teams?: number;
  computers?: number;
  level?: Level;
}

export function defaultSettings(language: Language, rulesOf: RulesOf): Settings {
  const { packs, defaultLetters } = rulesOf(language);
  return {
    categories: categoriesOf(packs.classic),
    rounds: USUAL_ROUNDS,
    pace: 'live',
    autoplay: false,
    timeoutSeconds: null,
    graceSeconds: GRACE_SECONDS.usual,
    scoring: 'silent',
    language,
    letters: [...defaultLetters],
    form: 'box',
    hosted: false,
    inviteOnly: false,
    points: STANDARD_POINTS,
    fresh: 0,
    houseRules: [],
    teams: 0,
    computers: 0,
    level: 'normal',
  };
}

/** The grace that was set, or null. Older releases stored the usual length whether or not anybody had chosen it. */
export function chosenGrace({ graceSeconds, isGraceChosen }: Settings): number | null {
  return isGraceChosen || graceSeconds !== GRACE_SECONDS.usual ? graceSeconds : null;
}

export function hasDefaultLetters({ letters }: Settings, { defaultLetters }: LanguageRules): boolean {
  return letters.join() === defaultLetters.join();
}

export function settingsFrom(options: Options, base: Settings, rulesOf: RulesOf): Settings {
  const { language = base.language, timeout = base.timeoutSeconds, grace = chosenGrace(base) } = options;
  const [baseRules, rules] = [rulesOf(base.language), rulesOf(language)];
  const letters =
    options.letters === undefined ? lettersKept(base, baseRules, rules) : lettersFrom(options.letters, rules);
  if (options.autoplay && options.pace === 'own-time') refuse({ code: 'autoplayInOwnTime' });
  const autoplay = options.autoplay ?? (base.autoplay && options.pace !== 'own-time');
  const rounds = options.rounds ?? Math.min(roundsKept(base, autoplay), letters.length);
  if (rounds > letters.length) refuse({ code: 'tooManyRounds', rounds, letters: letters.length });
  // A pack's answers are found by the names of its categories, so those are not translated.
  const kept = base.packHash === undefined ? translated(base.categories, baseRules, rules) : base.categories;
  const categories = chosenCategories(options, rules) ?? kept;
  const packHash = options.pack ? options.packHash : packKept(base, categories);
  const fresh = within('fresh', options.fresh ?? base.fresh, { min: 0, max: LIMITS.categories - 1 });
  if (categories.length + fresh > LIMITS.categories)
    refuse({ code: 'tooManyFresh', chosen: categories.length, fresh });
  return {
    categories,
    ...(packHash !== undefined && { packHash }),
    rounds: within('rounds', rounds, { min: 1, max: letters.length }),
    timeoutSeconds: timeout === null ? null : within('timeout', timeout, LIMITS.timeoutSeconds),
    graceSeconds: within('grace', grace ?? GRACE_SECONDS.usual, LIMITS.graceSeconds),
    ...(grace === GRACE_SECONDS.usual && { isGraceChosen: true }),
    pace: autoplay ? 'live' : (options.pace ?? base.pace),
    autoplay,
    // At the table everybody marks their own entries, which among strangers must be asked for.
    scoring: options.scoring ?? (autoplay && !base.autoplay ? 'silent' : base.scoring),
    language,
    letters,
    form: options.form ?? base.form,
    hosted: options.host ?? base.hosted,
    inviteOnly: options.private ?? base.inviteOnly,
    points: options.points === undefined ? base.points : pointsFrom(options.points, rules.typed),
    fresh,
    houseRules: options.rules === undefined ? base.houseRules : houseRulesFrom(options.rules, rules.typed),
    teams: options.teams ? within('teams', options.teams, LIMITS.teams) : (options.teams ?? base.teams),
    computers: within('computers', options.computers ?? base.computers, { min: 0, max: LIMITS.computers }),
    level: options.level ?? base.level,
  };
}

/** Unless somebody has chosen another number of rounds, autoplay goes on for as long as it has letters. */
function roundsKept(base: Settings, autoplay: boolean): number {
  const isUsual = base.rounds === (base.autoplay ? base.letters.length : USUAL_ROUNDS);
  if (!isUsual) return base.rounds;
  return autoplay ? Number.POSITIVE_INFINITY : USUAL_ROUNDS;
}

/**
 * The letters after a change of language. Default ones follow it. Chosen ones stay, except those that only the old
 * language has, since no word of the new one begins with them.
 */
function lettersKept(base: Settings, from: LanguageRules, to: LanguageRules): string[] {
  const kept = base.letters.filter(
    (letter) => to.alphabet.includes(letter) || !from.alphabet.includes(letter),
  );
  return hasDefaultLetters(base, from) || kept.length === 0 ? [...to.defaultLetters] : kept;
}

/** A game keeps its pack for as long as it keeps one of its categories. */
function packKept(base: Settings, categories: readonly string[]): string | undefined {
  const keys = categories.map(keyOf);
  return base.categories.some((name) => keys.includes(keyOf(name))) ? base.packHash : undefined;
}

function chosenCategories({ pack, categories }: Options, rules: LanguageRules): string[] | undefined {
  if (categories === undefined) return pack;
  const added = categoriesFrom(categories, rules).filter(
    (name) => !pack?.some((own) => keyOf(own) === keyOf(name)),
  );
  const all = [...(pack ?? []), ...added];
  return all.length > LIMITS.categories ? refuse({ code: 'tooManyCategories', count: all.length }) : all;
}

export function categoriesFrom(typed: string, rules: LanguageRules): string[] {
  const parsed = parseCategories(typed, rules.typed);
  return parsed.ok ? parsed.value : refuse(parsed.refusal);
}

function lettersFrom(typed: string, rules: LanguageRules): string[] {
  const parsed = parseLetters(typed, rules);
  return parsed.ok ? parsed.value : refuse(parsed.refusal);
}

export function within(option: string, value: number, range: { min: number; max: number }): number {
  return value >= range.min && value <= range.max ? value : refuse({ code: 'outOfRange', option, ...range });
}
