import type { Spelling } from './language.ts';

/** What a list's answers are, which decides how an entry is read. docs/known-answers.md has a table of them. */
export const STYLES = [
  'nouns',
  'creatures',
  'people',
  'places',
  'rivers',
  'landforms',
  'names',
  'titles',
  'verbs',
] as const;
export type Style = (typeof STYLES)[number];

/** What speaks against an entry that the list does not know and that is no slip either. */
export type Doubt = { kind: 'unknown' | 'noWord' } | { kind: 'otherKind'; name: string };

/**
 * What the bot knows about one category in one language. It advises and never decides. A category without a list
 * gets an empty one, which can still tell that an entry looks like no word.
 */
export interface AnswerList {
  style: Style;
  /** A server's pack may bring the articles of another language besides the game's. */
  spelling?: Spelling;
  /**
   * The usual name of the thing that the entry names, whatever its letter. All names and forms of one thing share
   * it: USA and United States, Arzt and Ärztin, Cat and Cats. Undefined if the list does not know the entry.
   */
  thingOf(entry: string): string | undefined;
  /** Whether the list has just this name. It knows "Rioja" too, but only as La Rioja without its article. */
  hasName(entry: string): boolean;
  /** Among places, an unknown "Paris France" or "Austin TX" gets the comma that makes its second part a remark. */
  withComma(entry: string): string;
  /** Whether a key only looks like another with a plural's ending, and is a job or a verb: Maler beside Mal. */
  isDerived(key: string, stem: string): boolean;
  /** The name that an unknown entry is most likely a misspelling of. It is fit to be shown. */
  nearMissOf(entry: string): string | undefined;
  /**
   * Gives the index of the first of the rivals' known entries that an unknown entry misspells, or -1. Beside a rival's
   * entry, a slip is likelier than it is alone.
   */
  misspellingsOf(known: readonly string[]): (entry: string) => number;
  doubtAbout(entry: string): Doubt | undefined;
  /** The usual names of the well-known things with the letter. They are fit to be shown, and their order is fixed. */
  wellKnownFor(letter: string): string[];
  /** Those of them that most people think of first. The first serves as an example. */
  famousFor(letter: string): string[];
  /** True only if the list is complete and has no answer for the letter. */
  hasNoAnswerFor(letter: string): boolean;
}
