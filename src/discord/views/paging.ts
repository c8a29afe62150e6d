import type { ButtonBuilder } from '@discordjs/builders';
import type { Language } from '../../game/language.ts';
import type { Page } from '../../game/page.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Intent } from '../intents/intents.ts';
import { button } from './buttons.ts';
import { small } from './screen.ts';

export { abridged, fitting } from '../../wording/lines.ts';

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
