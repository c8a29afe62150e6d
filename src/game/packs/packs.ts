import type { Language } from '../language.ts';
import { keyOf } from '../text/key.ts';
import { PACKS, type Pack } from './built-in.ts';

export const SURPRISE = 'surprise';
const SURPRISE_CATEGORIES = 6;

/** A pack that a server's moderators saved. */
export interface OwnPack {
  /** Stands for the name, however it is spelt. */
  hash: string;
  name: string;
  categories: string[];
}

const ALL_CATEGORIES = PACKS.flatMap((pack) => pack.categories);

/** How a menu or a suggestion names a server's own pack. */
export function choiceOf({ hash }: OwnPack): string {
  return `own:${hash}`;
}

/** Tells one of our packs that was picked from a typed name, which a server's own pack may share. */
export function builtInChoice(id: string): string {
  return `built-in:${id}`;
}

export function categoriesOf(pack: Pack, language: Language): string[] {
  return pack.categories.map((category) => category[language]);
}

/** By its id, or by its name in any language. */
export function findPack(typed: string): Pack | undefined {
  const key = keyOf(typed);
  return PACKS.find((pack) => [pack.id, ...Object.values(pack.name)].some((name) => keyOf(name) === key));
}

/** One category each from several packs, so that no two are much alike. */
export function surprise(language: Language, random: () => number): string[] {
  const packs = [...PACKS];
  const drawFrom = <Item>(items: Item[]): Item[] => items.splice(Math.floor(random() * items.length), 1);
  return Array.from({ length: SURPRISE_CATEGORIES }, () => drawFrom(packs))
    .flat()
    .flatMap((pack) => drawFrom(categoriesOf(pack, language)));
}

/** Categories from packs follow a change of language. Those that players wrote stay. */
export function translated(categories: readonly string[], from: Language, to: Language): string[] {
  const names = categories.map((name) => ALL_CATEGORIES.find((known) => known[from] === name)?.[to] ?? name);
  return new Set(names.map(keyOf)).size === names.length ? names : [...categories];
}
