import type { LanguageRules } from './language.ts';
import { builtInPacks } from './packs.ts';
import type { Game } from './state.ts';
import { hashOfKey } from './text/hash.ts';
import { keyOf, nameKeyOf } from './text/key.ts';

/** A game, or a view of one. */
type WithCategories = Pick<Game, 'categoriesByRound' | 'settings'>;

/** The categories of one round: by default the round begun last or, in the lobby, the first. */
export function categoriesIn(
  { categoriesByRound, settings }: WithCategories,
  round = categoriesByRound.length,
): string[] {
  return categoriesByRound[round - 1] ?? settings.categories;
}

/** Each category once, in the order of its first use and with its latest spelling. */
export function distinctCategories(names: readonly string[]): string[] {
  // A name of emoji alone has no key.
  return [...new Map(names.map((name) => [nameKeyOf(name), name])).values()];
}

/** The chosen categories, and as many fresh ones from the packs as the settings ask for. `draw` is from 0 up to 1. */
export function nextCategories(
  { settings, categoriesByRound }: Game,
  rules: LanguageRules,
  draw: number,
): string[] {
  const categories = [...settings.categories];
  if (settings.fresh === 0) return categories;
  const played = categoriesByRound.flat().map(keyOf);
  const byKey = new Map(
    builtInPacks(rules).flatMap((pack) => pack.categories.map((name) => [keyOf(name), name] as const)),
  );
  for (const name of categories) byKey.delete(keyOf(name));
  // The hash shuffles them, and those played least come first, so none returns while the pool lasts.
  const pool = [...byKey].map(([key, name]) => ({
    name,
    times: played.filter((each) => each === key).length,
    shuffleKey: hashOfKey(`${draw} ${key}`),
  }));
  pool.sort((a, b) => a.times - b.times || (a.shuffleKey < b.shuffleKey ? -1 : 1));
  return [...categories, ...pool.slice(0, settings.fresh).map(({ name }) => name)];
}
