import { z } from 'zod';
import { STYLES } from '../../game/known-answers.ts';

/** Three levels up from both `src/app/answers` and `dist/app/answers`. */
export const DATA_FOLDER = new URL('../../../answers/', import.meta.url);

/** Parts the names of one thing, of which the usual one comes first. */
export const NAME_SEPARATOR = '|';
/** In a built list, this starts a name that is well known and fit to be shown. */
export const WELL_KNOWN = '*';
/** In a written list, the answers below this heading are recognised, but no computer writes them. */
const RARE = '[rare]';

export interface Thing {
  names: string[];
  /** Those of its names that may be offered as a correction. Public data is not vetted for that. */
  shown: string[];
  isWellKnown: boolean;
}

/** A built list has one thing a line. */
export function* builtThings(text: string): Iterable<Thing> {
  for (const line of text.trimEnd().split('\n')) {
    const marked = line.split(NAME_SEPARATOR);
    const shown = marked.filter((name) => name.startsWith(WELL_KNOWN)).map(withoutMark);
    yield { names: marked.map(withoutMark), shown, isWellKnown: line.startsWith(WELL_KNOWN) };
  }
}

/** A written list parts its things by semicolons or line breaks. */
export function writtenThings(text: string): Thing[] {
  return text.split(RARE).flatMap((part, at) =>
    partsOf(part, /[;\n]/).map((item) => {
      const names = partsOf(item, NAME_SEPARATOR);
      return { names, shown: names, isWellKnown: at === 0 };
    }),
  );
}

export function partsOf(text: string, separator: string | RegExp): string[] {
  return text.split(separator).flatMap((part) => part.trim() || []);
}

/** Each line has the form `label: One; Another`. */
export function labelledLines(text: string): [string, string[]][] {
  return partsOf(text, '\n').map((line) => {
    const [label = '', items = ''] = partsOf(line, /(?<=^\w+):/);
    return [label, partsOf(items, ';')];
  });
}

export function withoutMark(name: string): string {
  return name.startsWith(WELL_KNOWN) ? name.slice(WELL_KNOWN.length) : name;
}

const builtInfo = z.object({
  /** It knows so much that it may doubt an entry just for not knowing it. */
  isNearlyComplete: z.boolean(),
  /** It knows every answer, so that it can warn of a letter without any. */
  isComplete: z.boolean(),
  /** How many things at the top of the file are famous. */
  famous: z.int().positive().optional(),
});
export type BuiltInfo = z.infer<typeof builtInfo>;

/** A language's `built/lists.json`. */
export const builtLists = z.record(z.string(), builtInfo);

const ids = z
  .string()
  .default('')
  .transform((text) => partsOf(text, ' '));

/** What holds for a list in every language. docs/known-answers.md explains each field. */
export const listTraits = z.object({
  style: z.enum(STYLES).default('nouns'),
  family: z.string().optional(),
  isKind: z.boolean().default(false),
  isComplete: z.boolean().default(false),
  includes: ids,
  takes: ids,
});
export type ListTraits = z.infer<typeof listTraits>;

/** The file `answers/traits.json`. A list that it leaves out has the default traits. */
export const allTraits = z.record(z.string(), listTraits);
