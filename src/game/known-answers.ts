/** A `place` is a country or a city, and `produce` is a fruit or a vegetable. No language has every list. */
export const LIST_IDS = [
  'city',
  'country',
  'river',
  'name',
  'animal',
  'profession',
  'capital',
  'language',
  'girl',
  'boy',
  'bird',
  'mammal',
  'place',
  'surname',
  'fruit',
  'produce',
  'plant',
  'colour',
  'object',
] as const;
export type ListId = (typeof LIST_IDS)[number];

export type Hint = { kind: 'known' } | { kind: 'near'; name: string } | { kind: 'unknown' };

/** The known answers of one category in one language. It advises and never decides. */
export interface AnswerList {
  id?: ListId;
  /**
   * Undefined if there is nothing to say: the entry is empty or has the wrong letter, or it is unknown to a
   * list that may not say so.
   */
  hintFor(entry: string, letter: string): Hint | undefined;
  /**
   * The id of the thing that the entry names, whatever its letter. All names and forms of one thing share it:
   * USA and United States, Arzt and Ärztin, Cat and Cats. It is the thing's usual name, so it outlasts a new
   * build of the list and a change in how keys are made. Undefined if the list does not know the entry.
   */
  thingOf(entry: string): string | undefined;
  /** Whether the list has just this name. It knows "Rioja" too, but only as La Rioja without its article. */
  hasName(entry: string): boolean;
  /** Whether both entries are known and name the same thing. */
  areOneThing(a: string, b: string): boolean;
  /** The usual names of the well-known things with the letter. They are fit to be shown, and their order is fixed. */
  wellKnownFor(letter: string): string[];
  /** Those of them that most people think of first. A list that does not say so takes its example. */
  famousFor(letter: string): string[];
  /** The first of `wellKnownFor`. */
  exampleFor(letter: string): string | undefined;
  /** True only if the list is complete and has no answer for the letter. */
  hasNoAnswerFor(letter: string): boolean;
}
