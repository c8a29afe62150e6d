import { loadCatalogue } from '../../../src/app/answers/catalogue.ts';
import { listsFor } from '../../../src/app/answers/index.ts';
import { categoriesIn } from '../../../src/game/categories.ts';
import type { AnswerList } from '../../../src/game/known-answers.ts';
import { builtInPacks } from '../../../src/game/packs.ts';
import type { Game } from '../../../src/game/state.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { ensure } from '../findings.ts';
import { listedWords } from '../words.ts';

/** By `language id`. The category without a name stands for all that have no list. */
const loaded = new Map<string, AnswerList>();
const catalogues = new Map();

/** What players type as a category, and what a day can draw, besides the packs' categories. */
const MORE = ['Dog', 'Car brand'];

/** The scheduler cannot see a file being read, and would take the bot to be at rest. */
export async function loadLists() {
  if (loaded.size > 0) return;
  for (const language of ['en', 'de'] as const) {
    const catalogue = await loadCatalogue(language);
    const categories = ['', ...MORE, ...builtInPacks(rulesOf(language)).flatMap((pack) => pack.categories)];
    for (const [at, list] of (await listsFor(language, categories)).entries())
      loaded.set(`${language} ${catalogue.idFor(categories[at])}`, list);
    catalogues.set(language, catalogue);
  }
}

export function listsOf(game: Game) {
  const { language } = game.settings;
  const catalogue = catalogues.get(language);
  return categoriesIn(game).map((category) => {
    const list = loaded.get(`${language} ${catalogue.idFor(category)}`);
    ensure(list, 'replay', () => `the list of ${category} must be loaded before the game`);
    return list;
  });
}

/** For each category of a day, a few answers that its list knows. The model's keys suffice only for plain words. */
export function listedOnDay(day: Game, letter: string) {
  if (day.settings.packHash) return [listedWords(letter)];
  return listsOf(day).map((list) =>
    list
      .wellKnownFor(letter)
      .filter((word) => /^[A-Z][a-z]+$/.test(word))
      .slice(0, 1),
  );
}
