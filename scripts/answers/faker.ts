import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import type { Language } from '../../src/game/language.ts';
import type { Thing } from './things.ts';

/** First names travel, so each language knows the other's too, after its own. */
const LOCALES: Record<Language, string[]> = {
  en: ['en', 'en_AU', 'de', 'de_AT', 'de_CH'],
  de: ['de', 'de_AT', 'de_CH', 'en', 'en_AU'],
};

const names = z.array(z.string()).default([]);
const locale = z.object({
  person: z.object({ first_name: z.object({ female: names, male: names, generic: names }) }),
});

export async function firstNamesOf(
  folder: string,
  language: Language,
): Promise<Record<'name' | 'girl' | 'boy', Thing[]>> {
  const faker = await import(pathToFileURL(join(folder, 'node_modules/@faker-js/faker/dist/index.js')).href);
  const lists = LOCALES[language].map((code) => locale.parse(faker[code]).person.first_name);
  const thingsOf = (...kinds: ('female' | 'male' | 'generic')[]): Thing[] =>
    lists.flatMap((list) => kinds.flatMap((kind) => list[kind])).map((name) => [name]);
  return {
    name: thingsOf('female', 'male', 'generic'),
    girl: thingsOf('female', 'generic'),
    boy: thingsOf('male', 'generic'),
  };
}
