import type { AnswerList } from '../../game/known-answers.ts';
import type { Language } from '../../game/language.ts';
import { listIdFor } from './categories.ts';
import { loadList } from './load.ts';

/** One list per category, or undefined where there is none. Each list is read once, when first asked for. */
export function listsFor(
  language: Language,
  categories: readonly string[],
): Promise<(AnswerList | undefined)[]> {
  return Promise.all(
    categories.map((category) => {
      const id = listIdFor(language, category);
      return id && loadList(language, id);
    }),
  );
}
