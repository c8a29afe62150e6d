import type { Locale as DiscordLocale } from 'discord-api-types/v10';
import type { LanguageRules, Pack } from '../game/language.ts';
import type { packs } from './en/packs.ts';
import type { Words } from './words.ts';

/** Every language fills the same pack ids, since a pack may be picked in one language and played in another. */
export type Packs = Record<keyof typeof packs, Pack>;

/** How a language's letters, entries and typed settings are read. */
export type Rules = Omit<LanguageRules, 'packs'>;

/** All that a language's folder supplies. */
export interface Locale {
  /** What the language calls itself. */
  name: string;
  /** The settings of Discord's app that mean this language. */
  discordLocales: readonly [`${DiscordLocale}`, ...`${DiscordLocale}`[]];
  words: Words;
  rules: LanguageRules & { packs: Packs };
}
