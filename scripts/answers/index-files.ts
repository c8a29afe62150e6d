import { type Catalogue, loadCatalogue } from '../../src/app/answers/catalogue.ts';
import { readData } from '../../src/app/answers/files.ts';
import { builtThings, type Thing, WELL_KNOWN, writtenThings } from '../../src/app/answers/format.ts';
import { trigramsOf } from '../../src/app/answers/trigrams.ts';
import { wordsOf } from '../../src/app/answers/vocabulary.ts';
import type { Language } from '../../src/game/language.ts';
import { aliasesOf, entryKeyOf } from '../../src/game/text/key.ts';
import { rulesOf } from '../../src/locales/index.ts';

/** The texts of a language's index, by the names of their files. */
export async function indexFilesOf(language: Language): Promise<Record<string, string>> {
  const catalogue = await loadCatalogue(language);
  if (!catalogue) return {};
  const lists = await thingsByList(language, catalogue);
  return { 'answers.txt': answersOf(language, lists), 'trigrams.txt': trigramCountsOf(language, lists) };
}

/** In the order of `traits.json`, so that a word is named by the plainest of its kinds. */
export async function thingsByList(language: Language, catalogue: Catalogue): Promise<Map<string, Thing[]>> {
  const lists = new Map<string, Thing[]>();
  for (const id of catalogue.ids) {
    const built = catalogue.built.has(id) ? builtThings(await readData(`${language}/built/${id}.txt`)) : [];
    const isWritten = catalogue.written.includes(id);
    const written = isWritten ? writtenThings(await readData(`${language}/lists/${id}.txt`)) : [];
    lists.set(id, [...built, ...written]);
  }
  return lists;
}

/** Each name that may be shown, with every list that knows it, marked where it is well known. */
function answersOf(language: Language, lists: Map<string, Thing[]>): string {
  const rules = rulesOf(language);
  const shown = [...lists.values()]
    .flat()
    .flatMap(usualNamesOf)
    .flatMap((name) => aliasesOf(name, rules));
  const sightings = new Map(shown.map((key) => [key, new Map<string, boolean>()]));
  for (const [id, things] of lists) {
    for (const thing of things) {
      for (const name of thing.names) {
        // Only the name itself is well known: "Doors" says nothing against a door.
        for (const [at, key] of aliasesOf(name, rules).entries()) {
          const isWellKnown = thing.isWellKnown && at === 0 && usualNamesOf(thing).includes(name);
          sightings.get(key)?.set(id, isWellKnown || sightings.get(key)?.get(id) === true);
        }
      }
    }
  }
  const lineOf = (key: string): string =>
    [
      key,
      ...[...(sightings.get(key) ?? [])].map(([id, isWellKnown]) => (isWellKnown ? WELL_KNOWN + id : id)),
    ].join(' ');
  return [...sightings.keys()]
    .sort()
    .map((key) => `${lineOf(key)}\n`)
    .join('');
}

/** The names that may be shown, with their short forms and plurals: Frankfurt am Main is well known as Frankfurt. */
function usualNamesOf({ names, shown }: Thing): string[] {
  return names.filter((name) => shown.some((each) => each.startsWith(name) || name.startsWith(each)));
}

/** Each distinct word counts once. Abbreviations are left out, since they would teach that any letters will do. */
function trigramCountsOf(language: Language, lists: Map<string, Thing[]>): string {
  const rules = rulesOf(language);
  const alphabet = new Set(entryKeyOf(rules.alphabet.join(''), rules));
  const words = [...lists.values()]
    .flat()
    .flatMap(({ names }) => names.flatMap(wordsOf))
    .filter((word) => word.length > 2 && word !== word.toUpperCase())
    .map((word) => entryKeyOf(word, rules))
    .filter((key) => [...key].every((letter) => alphabet.has(letter)));
  const counts = new Map<string, number>();
  for (const trigram of [...new Set(words)].flatMap(trigramsOf))
    counts.set(trigram, (counts.get(trigram) ?? 0) + 1);
  return [...counts.keys()]
    .sort()
    .map((trigram) => `${trigram} ${counts.get(trigram)}\n`)
    .join('');
}
