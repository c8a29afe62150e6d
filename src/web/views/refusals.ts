import type { Language } from '../../game/language.ts';
import type { Refusal } from '../../game/refusal.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, wordsIn } from '../../locales/index.ts';
import { refusalText as markdownOf } from '../../wording/refusal.ts';
import { plain } from './blocks.ts';

/** The refusals whose usual text names a command, a channel, or a limit that is not the only one for a browser. */
const OWN_TEXTS: Partial<Record<Refusal['code'], 'outdated' | 'unknown' | 'full' | 'tooFast'>> = {
  outdated: 'outdated',
  unknownGame: 'unknown',
  unreadableGame: 'unknown',
  gameFull: 'full',
  tooFast: 'tooFast',
};

export function refusalText(language: Language, refusal: Refusal): string {
  const { page } = wordsIn(language);
  const own = OWN_TEXTS[refusal.code];
  const text = own ? page[own] : plain(markdownOf(language, refusal));
  return refusal.code === 'nameTaken' && refusal.canAsk ? `${text}\n${page.ownName}` : text;
}

export function failureText(language: Language): string {
  return wordsIn(language).refusal.unexpected;
}

/** The language for a tag such as `pt-PT`. */
export function languageOfBrowser(tag: string): Language {
  return LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]) ?? DEFAULT_LANGUAGE;
}
