import { listsFor } from '../../src/app/answers/index.ts';
import type { Lists } from '../../src/game/judging/hints.ts';
import type { Language } from '../../src/game/language.ts';
import { defaultSettings } from '../../src/game/settings.ts';
import { rulesOf } from '../../src/locales/index.ts';

interface Wanted {
  /** Those of a default game, unless given. */
  categories?: readonly string[];
  /** Cuts each letter's answers to this many, of which only the first is famous. */
  most?: number;
}

export async function benchLists(language: Language, { categories, most }: Wanted = {}): Promise<Lists> {
  const lists = await listsFor(language, categories ?? defaultSettings(language, rulesOf).categories);
  return lists.map((list) => {
    if (!list) return undefined;
    const wellKnownFor = remembering((letter) => list.wellKnownFor(letter).slice(0, most));
    const famousFor = remembering((letter) =>
      most === undefined ? list.famousFor(letter) : wellKnownFor(letter).slice(0, 1),
    );
    return { ...list, wellKnownFor, famousFor };
  });
}

/** Searching a list by letter would take most of the run. */
function remembering(find: (letter: string) => string[]): (letter: string) => string[] {
  const found = new Map<string, string[]>();
  return (letter) => found.get(letter) ?? found.set(letter, find(letter)).get(letter) ?? [];
}
