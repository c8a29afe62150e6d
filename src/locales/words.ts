import type * as english from './en/words.ts';

/** English sets the shape, so a missing key or parameter in another language does not compile. Parameters arrive escaped. */
export type Words = typeof english;

export type Label = keyof Words['labels'];
export type CommandWord = keyof Words['command'];
