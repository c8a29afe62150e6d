import type { Lists } from '../../game/judging/hints.ts';
import type { Language } from '../../game/language.ts';
import { loadCatalogue } from './catalogue.ts';
import { loadList } from './load.ts';

/** One list for each category, which is empty if the language has none for it. Each is read when first asked for. */
export async function listsFor(language: Language, categories: readonly string[]): Promise<Lists> {
  const catalogue = await loadCatalogue(language);
  return Promise.all(
    categories.map((category) => catalogue && loadList(language, catalogue, catalogue.idFor(category))),
  );
}
