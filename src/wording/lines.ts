import type { Language } from '../game/language.ts';
import { wordsIn } from '../locales/index.ts';

export function lines(...texts: (string | false | null | undefined)[]): string {
  return texts.filter(Boolean).join('\n');
}

export function small(text: string): string {
  return `-# ${text}`;
}

/** As many of the first texts as fit into `budget` when joined. */
export function fitting(texts: readonly string[], separator: string, budget: number): string[] {
  let used = 0;
  const over = texts.findIndex((text) => {
    used += text.length + separator.length;
    return used > budget;
  });
  return over === -1 ? [...texts] : texts.slice(0, over);
}

const MORE_NOTE_LENGTH = 24;

/** Joins texts within `budget` and `mostTexts`, and says how many were left out. */
export function abridged(
  language: Language,
  texts: readonly string[],
  separator: string,
  budget: number,
  mostTexts = texts.length,
): string {
  if (texts.length <= mostTexts && texts.join(separator).length <= budget) return texts.join(separator);
  const kept = fitting(texts.slice(0, mostTexts), separator, budget - MORE_NOTE_LENGTH);
  return [...kept, wordsIn(language).common.more(texts.length - kept.length)].join(separator);
}

/** A space at which a phone does not wrap, so that a sign or a number stays with its entry. */
export const NO_BREAK = '\u00a0';

export function unbroken(text: string): string {
  return text.replaceAll(' ', NO_BREAK);
}
