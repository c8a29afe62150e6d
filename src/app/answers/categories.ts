import { LIST_IDS, type ListId } from '../../game/known-answers.ts';
import type { Language } from '../../game/language.ts';
import { aliasesOf } from '../../game/text/key.ts';
import { LANGUAGES, localeOf, rulesOf } from '../../locales/index.ts';

export const LANGUAGES_WITH_LISTS = LANGUAGES.filter(
  (language) => Object.keys(localeOf(language).listNames).length > 0,
);

/** Filled for a language when it is first played. */
const listsByKey = new Map<Language, Map<string, ListId>>();

export function listIdFor(language: Language, category: string): ListId | undefined {
  const lists = listsByKey.get(language) ?? byKey(language);
  listsByKey.set(language, lists);
  return aliasesOf(category, rulesOf(language))
    .map((key) => lists.get(key))
    .find((id) => id !== undefined);
}

function byKey(language: Language): Map<string, ListId> {
  const keysOf = (id: ListId): string[] =>
    (localeOf(language).listNames[id]?.split(',') ?? []).flatMap((name) =>
      aliasesOf(name, rulesOf(language)),
    );
  return new Map(LIST_IDS.flatMap((id) => keysOf(id).map((key) => [key, id] as const)));
}
