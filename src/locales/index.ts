import type { Language } from '../game/language.ts';
import * as de from './de/words.ts';
import * as en from './en/words.ts';
import type { Words } from './words.ts';

const WORDS: Record<Language, Words> = { en, de };

export const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch' };

export function wordsIn(language: Language): Words {
  return WORDS[language];
}

/** The language of a Discord locale such as `de` or `en-GB`; English if there is no translation. */
export function languageOf(locale: string): Language {
  return locale === 'de' ? 'de' : 'en';
}
