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
] as const;
export type ListId = (typeof LIST_IDS)[number];

export type Hint = { kind: 'known' } | { kind: 'near'; name: string } | { kind: 'unknown' };

/** The known answers of one category in one language. It advises and never decides. */
export interface AnswerList {
  /**
   * Undefined if there is nothing to say: the entry is empty or has the wrong letter, or it is unknown to a
   * list that shows only positive hints.
   */
  hintFor(entry: string, letter: string): Hint | undefined;
  /** Two known names of one thing: Myanmar and Burma, München and Munich. */
  areOneThing(a: string, b: string): boolean;
  /** One well-known answer that is fit to be shown, the same every time. */
  exampleFor(letter: string): string | undefined;
  /** True only if the list is complete and has no answer for the letter. */
  hasNoAnswerFor(letter: string): boolean;
}
