import { loadCatalogue } from '../../../src/app/answers/catalogue.ts';
import { listsFor } from '../../../src/app/answers/index.ts';
import { categoriesIn } from '../../../src/game/categories.ts';
import type { AnswerList } from '../../../src/game/known-answers.ts';
import { builtInPacks } from '../../../src/game/packs.ts';
import type { Game } from '../../../src/game/state.ts';
import { rulesOf } from '../../../src/locales/index.ts';

/** By `language category`. The category without a name stands for all that have no list. */
const loaded = new Map<string, AnswerList>();
const catalogues = new Map();

/** The scheduler cannot see a file being read, and would take the bot to be at rest. */
export async function loadLists() {
  if (loaded.size > 0) return;
  for (const language of ['en', 'de'] as const) {
    const categories = ['', ...builtInPacks(rulesOf(language)).flatMap((pack) => pack.categories)];
    for (const [at, list] of (await listsFor(language, categories)).entries())
      loaded.set(`${language} ${categories[at]}`, list);
    catalogues.set(language, await loadCatalogue(language));
  }
}

export function listsOf(game: Game) {
  const { language } = game.settings;
  const catalogue = catalogues.get(language);
  return categoriesIn(game).map((category) => {
    const id = catalogue.idFor(category);
    return loaded.get(`${language} ${id ? catalogue.nameOf(id) : ''}`);
  });
}
