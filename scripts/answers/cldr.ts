import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Language } from '../../src/game/language.ts';
import { keyOf } from '../../src/game/text/key.ts';
import { ownThings } from './own.ts';
import { type Thing, withShortForms } from './things.ts';

/** "Multiple languages", "Unknown language" and the like. */
const NO_LANGUAGE = ['mis', 'mul', 'und', 'zxx', 'root'];
const AND: Record<Language, string> = { en: ' and ', de: ' und ' };

const isoFile = z.object({ countries: z.record(z.string(), z.union([z.string(), z.array(z.string())])) });
const displayNames = z.object({ localeDisplayNames: z.record(z.string(), z.record(z.string(), z.string())) });
const cldrFile = z.object({ main: z.record(z.string(), displayNames) });

/** The countries and territories of ISO 3166-1, and their everyday names. */
export function countriesOf(folder: string, language: Language): Thing[] {
  const { countries } = isoFile.parse(readJson(folder, `i18n-iso-countries/langs/${language}.json`));
  const territories = namesByCode(folder, language, 'territories');
  const things = Object.entries(countries).map(([code, names]) => {
    const all = [territories.get(code) ?? [], names].flat().filter((name) => !name.includes(','));
    return withShortForms(all.flatMap((name) => [name.replace(' & ', AND[language]), name]));
  });
  for (const everyday of ownThings(language, 'country')) {
    const same = things.find((thing) => thing.some((name) => keyOf(name) === keyOf(everyday[0] ?? '')));
    if (same) same.unshift(...everyday);
    else things.push(everyday);
  }
  return things;
}

export function languagesOf(folder: string, language: Language): Thing[] {
  return [...namesByCode(folder, language, 'languages')]
    .filter(([code]) => !NO_LANGUAGE.includes(code))
    .map(([, names]) => names.filter((name) => !/[,(]/.test(name)));
}

function namesByCode(folder: string, language: Language, kind: string): Map<string, string[]> {
  const { main } = cldrFile.parse(readJson(folder, `cldr-localenames-full/main/${language}/${kind}.json`));
  const names = new Map<string, string[]>();
  for (const [label, name] of Object.entries(main[language]?.localeDisplayNames[kind] ?? {})) {
    // These are halves of a name, for menus.
    if (label.includes('-menu-')) continue;
    const code = label.replace(/-alt-.*/, '');
    names.set(code, [...(names.get(code) ?? []), name]);
  }
  return names;
}

function readJson(folder: string, file: string): unknown {
  return JSON.parse(readFileSync(join(folder, 'node_modules', file), 'utf8'));
}
