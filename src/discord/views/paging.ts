import type { ButtonBuilder } from '@discordjs/builders';
import type { Language } from '../../game/language.ts';
import type { Page } from '../../game/page.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Intent } from '../intents/intents.ts';
import { button } from './buttons.ts';
import { small } from './screen.ts';

/** Splits items into runs whose sizes add up to at most `budget`. An oversized item stands alone. */
export function paginate<Item>(
  items: readonly Item[],
  budget: number,
  sizeOf: (item: Item) => number,
  mostItems = Number.POSITIVE_INFINITY,
): Item[][] {
  const pages: Item[][] = [];
  let used = 0;
  for (const item of items) {
    const size = sizeOf(item);
    const last = pages.at(-1);
    const fits = last !== undefined && last.length < mostItems && used + size <= budget;
    if (fits) last.push(item);
    else pages.push([item]);
    used = fits ? used + size : size;
  }
  return pages;
}

/** An old button may ask for a page that is gone, and gets the last. */
export function pageAt<Item>(pages: readonly Item[][], wanted = 0): Page<Item> {
  const index = Math.max(0, Math.min(wanted, pages.length - 1));
  return { items: pages[index] ?? [], index, count: pages.length };
}

export function pageNote(language: Language, { index, count }: Page<unknown>): string | undefined {
  return count > 1 ? small(wordsIn(language).common.page(index + 1, count)) : undefined;
}

export function pageButtons(
  language: Language,
  { index, count }: Page<unknown>,
  intentFor: (page: number) => Intent,
): ButtonBuilder[] {
  return [
    ...(index > 0 ? [button(language, 'previous', intentFor(index - 1))] : []),
    ...(index < count - 1 ? [button(language, 'next', intentFor(index + 1))] : []),
  ];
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
