import { listIdFor } from '../../../src/app/answers/categories.ts';
import { listsFor } from '../../../src/app/answers/index.ts';
import { categoriesIn } from '../../../src/game/categories.ts';
import type { AnswerList } from '../../../src/game/known-answers.ts';
import { builtInPacks } from '../../../src/game/packs.ts';
import type { Game } from '../../../src/game/state.ts';
import { rulesOf } from '../../../src/locales/index.ts';

/** By `language id`. */
const loaded = new Map<string, AnswerList>();

/** The scheduler cannot see a file being read, and would take the bot to be at rest. */
export async function loadLists() {
  if (loaded.size > 0) return;
  for (const language of ['en', 'de'] as const) {
    const categories = builtInPacks(rulesOf(language)).flatMap((pack) => pack.categories);
    for (const list of await listsFor(language, categories))
      if (list) loaded.set(`${language} ${list.id}`, list);
  }
}

export function listsOf(game: Game) {
  const { language } = game.settings;
  return categoriesIn(game).map((category) => loaded.get(`${language} ${listIdFor(language, category)}`));
}
