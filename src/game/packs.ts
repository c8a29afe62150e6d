import type { LanguageRules, Pack } from './language.ts';
import { keyOf } from './text/key.ts';

export const SURPRISE = 'surprise';
const SURPRISE_CATEGORIES = 6;

/** A pack that a server's moderators saved. */
export interface OwnPack {
  /** The hash of its name, which is the same for every spelling of it. */
  hash: string;
  name: string;
  categories: string[];
}

export interface PackWithAnswers extends OwnPack {
  /** Cleaned, in the layout in which they were pasted. Only moderators may see them. */
  answers: string;
}

export interface BuiltInPack {
  id: string;
  name: string;
  categories: string[];
}

/** The value by which a menu or a suggestion names a server's own pack. */
export function choiceOf({ hash }: OwnPack): string {
  return `own:${hash}`;
}

/** The value for a built-in pack that was picked. A typed name may also mean a server's own pack. */
export function builtInChoice(id: string): string {
  return `built-in:${id}`;
}

export function categoriesOf(pack: Pack): string[] {
  return Object.values(pack.categories);
}

export function builtInPacks({ packs }: LanguageRules): BuiltInPack[] {
  return Object.entries(packs).map(([id, pack]) => ({ id, name: pack.name, categories: categoriesOf(pack) }));
}

/** The id of the pack that was typed, by that id or by its name in one of the languages. */
export function findPackId(typed: string, languages: readonly LanguageRules[]): string | undefined {
  const key = keyOf(typed);
  return languages.flatMap(builtInPacks).find(({ id, name }) => keyOf(id) === key || keyOf(name) === key)?.id;
}

/** One category each from several packs, so that no two are much alike. */
export function surprise(rules: LanguageRules, random: () => number): string[] {
  const packs = builtInPacks(rules);
  const drawFrom = <Item>(items: Item[]): Item[] => items.splice(Math.floor(random() * items.length), 1);
  return Array.from({ length: SURPRISE_CATEGORIES }, () => drawFrom(packs))
    .flat()
    .flatMap((pack) => drawFrom(pack.categories));
}

/**
 * Follows a change of language. A whole pack becomes the same pack of the new language, which may hold other
 * categories. Otherwise each name from a pack is translated, and those that players wrote stay.
 */
export function translated(categories: readonly string[], from: LanguageRules, to: LanguageRules): string[] {
  const whole = builtInPacks(from).find((pack) => pack.categories.join('\n') === categories.join('\n'));
  const counterpart = whole && to.packs[whole.id];
  if (counterpart) return categoriesOf(counterpart);
  const ids = new Map(namesById(from).map(([id, name]) => [name, id]));
  const translations = new Map(namesById(to));
  const names = categories.map((name) => translations.get(ids.get(name) ?? '') ?? name);
  return new Set(names.map(keyOf)).size === names.length ? names : [...categories];
}

function namesById({ packs }: LanguageRules): [id: string, name: string][] {
  return Object.values(packs).flatMap((pack) => Object.entries(pack.categories));
}
