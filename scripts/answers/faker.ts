import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import type { Language } from '../../src/game/language.ts';
import type { ListLanguage } from './languages.ts';
import { capitalised, type Thing } from './things.ts';

const JOB_LOCALES: Record<Language, string[]> = {
  en: ['en_US'],
  de: ['de_AT'],
  es: ['es'],
  fr: ['fr_FR'],
  pt: ['pt_BR'],
  pl: ['pl_PL'],
  ru: ['ru_RU'],
};
const COLOUR_LOCALES: Record<Language, string[]> = {
  es: ['es'],
  fr: ['fr_FR'],
  pt: ['pt_BR'],
  ru: ['ru_RU'],
};
/** Longer titles and those with punctuation come from official classifications, and nobody writes them in a game. */
const EVERYDAY_NAME = /^[\p{L}'’-]+(?: [\p{L}'’-]+){0,2}$/u;

/** Prints one attribute of a provider for each locale that Python's Faker has it in. */
const PRINT_ATTRIBUTE = `
import importlib, importlib.util, json, sys
provider, attribute, *locales = sys.argv[1:]
modules = ["faker.providers." + provider + "." + locale for locale in locales]
found = [importlib.import_module(module).Provider for module in modules if importlib.util.find_spec(module)]
print(json.dumps([item for each in found for item in getattr(each, attribute, [])]))
`;

const names = z.array(z.string()).default([]);
const jsLocale = z.object({
  person: z.object({ first_name: z.object({ female: names, male: names, generic: names }) }),
});

/** From both Fakers, the one for JavaScript and the one for Python, whose names differ. */
export async function firstNamesOf(
  folder: string,
  { nameLocales }: ListLanguage,
  sex: 'female' | 'male',
): Promise<Thing[]> {
  const faker = await import(pathToFileURL(join(folder, 'node_modules/@faker-js/faker/dist/index.js')).href);
  const fromJs = nameLocales
    .flatMap((code) => jsLocale.safeParse(faker[code]).data?.person.first_name ?? [])
    .flatMap((list) => [...list[sex], ...list.generic]);
  // Python's "en" reaches down to names as rare as Doctor and Lemon.
  const pythonLocales = nameLocales.filter((locale) => locale !== 'en');
  return thingsOf([...fromPython(folder, 'person', `first_names_${sex}`, pythonLocales), ...fromJs]);
}

export function surnamesOf(folder: string, { code, nameLocales }: ListLanguage): Thing[] {
  const locales = nameLocales.filter((locale) => locale.startsWith(`${code}_`));
  return thingsOf(fromPython(folder, 'person', 'last_names', locales));
}

export function jobsOf(folder: string, language: Language): Thing[] {
  const jobs = fromPython(folder, 'job', 'jobs', JOB_LOCALES[language] ?? []);
  // The German list also has fields of work. Its jobs are those that end in a feminine "*in".
  return thingsOf(language === 'de' ? jobs.flatMap((job) => job.match(/^.+(?=\*in$)/) ?? []) : jobs);
}

export function coloursOf(folder: string, language: Language): Thing[] {
  return thingsOf(fromPython(folder, 'color', 'all_colors', COLOUR_LOCALES[language] ?? []));
}

/** GeoNames knows many Italian municipalities only by their main village. The names of one word are mostly hamlets. */
export function longTownNamesOf(folder: string, language: Language): string[] {
  const towns = fromPython(folder, 'address', 'cities', language === 'it' ? ['it_IT'] : []);
  // They come from a set, in any order.
  return towns.filter((town) => town.includes(' ')).sort();
}

function thingsOf(texts: string[]): Thing[] {
  return [...new Set(texts)].filter((text) => EVERYDAY_NAME.test(text)).map((text) => [capitalised(text)]);
}

function fromPython(folder: string, provider: string, attribute: string, locales: string[]): string[] {
  const env = { ...process.env, PYTHONPATH: join(folder, 'conda') };
  const args = ['-c', PRINT_ATTRIBUTE, provider, attribute, ...locales];
  return names.parse(JSON.parse(execFileSync('python3', args, { env, encoding: 'utf8' })));
}
