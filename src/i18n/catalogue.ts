import type { Language } from '../game/language.ts';

/**
 * One area's words in every language. English sets the shape, so a missing key or parameter does not compile.
 * Parameters arrive escaped.
 */
export function catalogue<Words>(
  en: Words,
  others: Record<Exclude<Language, 'en'>, NoInfer<Words>>,
): Record<Language, Words> {
  return { en, ...others };
}

/** The language of a Discord locale such as `de` or `en-GB`; English if there is no translation. */
export function languageOf(locale: string): Language {
  return locale === 'de' ? 'de' : 'en';
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
