import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Language } from '../../src/game/language.ts';
import { readSections } from './sections.ts';
import { capitalised, type Thing, wellKnown, withShortForms } from './things.ts';

/** "Multiple languages", "Unknown language" and the like. */
const NO_LANGUAGE = ['mis', 'mul', 'und', 'zxx', 'root'];
const WELL_KNOWN_LANGUAGES =
  'af ar bg ca cs da de el en eo es et eu fa fi fr ga he hi hr hu hy id is it ja ka ko la lt lv mn ms nl no pl pt ro ru sk sl sq sr sv sw th tr uk ur vi zh zu'.split(
    ' ',
  );
/** ISO 3166-1 has these too. They are recognised, but a player who offers one as a country invites an objection. */
const TERRITORIES =
  'AI AQ AS AW AX BL BM BQ BV CC CK CW CX EH FK FO GF GG GI GL GP GS GU HK HM IM IO JE KY MF MO MP MQ MS NC NF NU PF PM PN PR RE SH SJ SX TC TF TK UM VG VI WF YT'.split(
    ' ',
  );
/** Some countries go by other names in these regions. */
const REGIONS: Record<Language, string[]> = { de: ['de-CH'], es: ['es-419'], fr: ['fr-CA'], pt: ['pt-PT'] };
const AND: Record<Language, string> = { en: ' and ', de: ' und ' };

const isoFile = z.object({ countries: z.record(z.string(), z.union([z.string(), z.array(z.string())])) });
const displayNames = z.object({ localeDisplayNames: z.record(z.string(), z.record(z.string(), z.string())) });
const cldrFile = z.object({ main: z.record(z.string(), displayNames) });

/** The countries and territories of ISO 3166-1. */
export function countriesOf(folder: string, language: Language): Thing[] {
  const { countries } = isoFile.parse(readJson(folder, `i18n-iso-countries/langs/${language}.json`));
  const territories = [language, ...(REGIONS[language] ?? [])].map((locale) =>
    namesByCode(folder, locale, 'territories'),
  );
  const official = readSections('own/official-names.txt').get(language) ?? [];
  return Object.entries(countries).map(([code, names]) => {
    const long = official.flatMap((item) => (item.startsWith(`${code}:`) ? item.slice(code.length + 1) : []));
    const all = [...territories.map((each) => each.get(code) ?? []), names, long]
      .flat()
      .filter((name) => !name.includes(','));
    const thing = withShortForms(all.flatMap((name) => [name.replace(' & ', AND[language] ?? ' & '), name]));
    return TERRITORIES.includes(code) ? thing : withWellKnownFirst(thing);
  });
}

export function languagesOf(folder: string, language: Language): Thing[] {
  return [...namesByCode(folder, language, 'languages')]
    .filter(([code]) => !NO_LANGUAGE.includes(code))
    .map(([code, names]) => {
      const thing = names.filter((name) => !/[,(]/.test(name)).map(capitalised);
      return WELL_KNOWN_LANGUAGES.includes(code) ? withWellKnownFirst(thing) : thing;
    });
}

function withWellKnownFirst(thing: Thing): Thing {
  return thing.map((name, at) => (at === 0 ? wellKnown(name) : name));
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
