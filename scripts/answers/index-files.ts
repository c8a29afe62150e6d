import { type Catalogue, loadCatalogue } from '../../src/app/answers/catalogue.ts';
import { readData } from '../../src/app/answers/files.ts';
import { builtThings, type Thing, WELL_KNOWN, writtenThings } from '../../src/app/answers/format.ts';
import { trigramsOf } from '../../src/app/answers/trigrams.ts';
import { wordsOf } from '../../src/app/answers/vocabulary.ts';
import type { Style } from '../../src/game/known-answers.ts';
import type { Language } from '../../src/game/language.ts';
import { aliasesOf, entryKeyOf } from '../../src/game/text/key.ts';
import { rulesOf } from '../../src/locales/index.ts';

/** The built list of cities begins with the well-known ones, and goes on from the most familiar down. */
const LARGE_CITIES = 1000;
/** Up to this rank, a town is known as one unless its name is so short that it may be a word too. */
const FAMILIAR_TOWNS = { rank: 3000, length: 6 };
/** A shorter word from public data often has several meanings, as "Printer" and "Skate" do. */
const UNAMBIGUOUS_LENGTH = 8;
/** A letter that fewer words have belongs to another language. */
const LEAST_SIGHTINGS = 5;

/** The texts of a language's index, by the names of their files. */
export async function indexFilesOf(language: Language): Promise<Record<string, string>> {
  const catalogue = await loadCatalogue(language);
  if (!catalogue) return {};
  const lists = await thingsByList(language, catalogue);
  return {
    'answers.txt': answersOf(language, catalogue, lists),
    'trigrams.txt': trigramCountsOf(language, lists),
  };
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

/** Each name that people are likely to know, with every list that has it, marked where it is well known. */
function answersOf(language: Language, catalogue: Catalogue, lists: Map<string, Thing[]>): string {
  const rules = rulesOf(language);
  const sightings = new Map<string, Map<string, boolean>>();
  const indexed = new Set<string>();
  for (const [id, things] of lists) {
    for (const [rank, thing] of things.entries()) {
      const usual = usualNamesOf(thing);
      const widely = thing.isWellKnown ? usual : widelyKnown(thing, rank, id, catalogue.traitsOf(id).style);
      for (const name of thing.names) {
        for (const [at, key] of aliasesOf(name, rules).entries()) {
          const seen = sightings.get(key) ?? new Map<string, boolean>();
          // Only the name itself is well known: The Doors say nothing against doors.
          sightings.set(key, seen.set(id, seen.get(id) || (at === 0 && widely.includes(name))));
          if (usual.includes(name) || widely.includes(name)) indexed.add(key);
        }
      }
    }
  }
  const lineOf = (key: string): string => {
    const ids = [...(sightings.get(key) ?? [])].map(([id, isWellKnown]) =>
      isWellKnown ? WELL_KNOWN + id : id,
    );
    return `${[key, ...ids].join(' ')}\n`;
  };
  return [...indexed].sort().map(lineOf).join('');
}

/** Of an answer that no computer writes, the names by which people would still tell its kind. */
function widelyKnown({ names, shown }: Thing, rank: number, id: string, style: Style): string[] {
  const [name = ''] = names;
  if (id === 'city')
    return rank < (name.length < FAMILIAR_TOWNS.length ? LARGE_CITIES : FAMILIAR_TOWNS.rank) ? [name] : [];
  if (style === 'names' || id === 'country' || id === 'capital') return id === 'surname' ? [] : [name];
  if (style !== 'nouns' && style !== 'creatures') return [];
  // Several words often name something else too, such as the flower "bird of paradise". The title of a job does not.
  const isUnambiguous = name.length >= UNAMBIGUOUS_LENGTH && (id === 'profession' || !name.includes(' '));
  return shown.length > 0 || isUnambiguous ? [name] : [];
}

/** The names that may be shown, with their short forms and plurals: Frankfurt am Main is well known as Frankfurt. */
function usualNamesOf({ names, shown }: Thing): string[] {
  return names.filter((name) => shown.some((each) => each.startsWith(name) || name.startsWith(each)));
}

/** Each distinct word counts once. Abbreviations are left out, since they would teach that any letters will do. */
function trigramCountsOf(language: Language, lists: Map<string, Thing[]>): string {
  const rules = rulesOf(language);
  const words = [...lists.values()]
    .flat()
    .flatMap(({ names }) => names.flatMap(wordsOf))
    .filter((word) => word.length > 2 && word !== word.toUpperCase())
    .map((word) => entryKeyOf(word, rules));
  const sightings = countsOf(words.flatMap((word) => [...word]));
  const isNative = (word: string): boolean =>
    [...word].every((letter) => (sightings.get(letter) ?? 0) >= LEAST_SIGHTINGS);
  const counts = countsOf([...new Set(words)].filter(isNative).flatMap(trigramsOf));
  return [...counts.keys()]
    .sort()
    .map((trigram) => `${trigram} ${counts.get(trigram)}\n`)
    .join('');
}

function countsOf(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
