import { type Language, type LanguageRules, mergeTypedWords, type TypedWords } from '../game/language.ts';
import * as all from './all.ts';
import type { Locale } from './locale.ts';
import type { Words } from './words.ts';

/** For an app in a language that the bot lacks. */
export const DEFAULT_LANGUAGE = 'en';

const LOCALES: ReadonlyMap<Language, Locale> = new Map(Object.entries(all));

export const OTHER_LANGUAGES: readonly Language[] = [...LOCALES.keys()].filter(
  (code) => code !== DEFAULT_LANGUAGE,
);
export const LANGUAGES: readonly Language[] = [DEFAULT_LANGUAGE, ...OTHER_LANGUAGES];

/**
 * Their typed words are understood in every game, as they have been since the first release. Those of another
 * language count only in its own games: the French "des" must not join two categories of an English list.
 */
const UNDERSTOOD_EVERYWHERE = [all.en, all.de];

const RULES = new Map(
  [...LOCALES].map(([language, locale]) => [
    language,
    { ...locale.rules, typed: mergeTypedWords(...[locale, ...UNDERSTOOD_EVERYWHERE].map(typedWordsOf)) },
  ]),
);

/** Every category of a pack is known by name too. */
function typedWordsOf({ rules: { typed, packs } }: Locale): TypedWords {
  const inPacks = Object.values(packs).flatMap((pack) => Object.values(pack.categories));
  return { ...typed, categoryNames: [...typed.categoryNames, ...inPacks] };
}

export function localeOf(language: Language): Locale {
  return LOCALES.get(language) ?? unknown(language);
}

export function wordsIn(language: Language): Words {
  return localeOf(language).words;
}

export function rulesOf(language: Language): LanguageRules {
  return RULES.get(language) ?? unknown(language);
}

/** The language of a Discord locale such as `de` or `en-GB`. */
export function languageOf(discordLocale: string): Language {
  const speaks = (language: Language): boolean =>
    localeOf(language).discordLocales.some((each) => each === discordLocale);
  return LANGUAGES.find(speaks) ?? DEFAULT_LANGUAGE;
}

/** One text in the default language, and its translations by Discord locale, as commands are registered. */
export function localised(textOf: (words: Words) => string): {
  text: string;
  translations: Record<string, string>;
} {
  const translations = OTHER_LANGUAGES.map(localeOf).flatMap(({ discordLocales, words }) =>
    discordLocales.map((each) => [each, textOf(words)] as const),
  );
  return { text: textOf(wordsIn(DEFAULT_LANGUAGE)), translations: Object.fromEntries(translations) };
}

function unknown(language: Language): never {
  throw new Error(`The bot has no language "${language}"`);
}
