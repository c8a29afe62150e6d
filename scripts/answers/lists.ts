import { withoutMark } from '../../src/app/answers/format.ts';
import { aliasesOf, keyOf } from '../../src/game/text/key.ts';
import { countriesOf, languagesOf } from './cldr.ts';
import { coloursOf, firstNamesOf, jobsOf, longTownNamesOf, surnamesOf } from './faker.ts';
import type { GeoNames } from './geonames.ts';
import type { ListId, ListLanguage } from './languages.ts';
import { riversOf } from './natural-earth.ts';
import { OwnLists } from './own.ts';
import { readSections } from './sections.ts';
import { joined, type Thing, withFirstPart, withoutSmallWords, withShortForms } from './things.ts';
import type { WordNet } from './wordnet.ts';

export interface Sources {
  folder: string;
  geoNames: GeoNames;
  wordNet: WordNet;
}

/** The headings of our own lists whose names are ordinary words. */
const VOCABULARY = 'mammal bird animal profession fruit vegetable plant colour object'.split(' ');

/** What goes into each list of a language, and the keys of its ordinary words. */
export function recipesOf(
  { folder, geoNames, wordNet }: Sources,
  language: ListLanguage,
): { words: Set<string>; thingsOf: (id: ListId) => Promise<Thing[]> } {
  const { code, spelling } = language;
  const own = new OwnLists(language);
  const english = code === 'en' ? wordNet.lists() : undefined;
  const words = new Set(
    [...own.things(...VOCABULARY).flat(), ...(english ? wordNet.ordinaryWords() : [])]
      .flatMap((word) => aliasesOf(withoutMark(word), spelling))
      .map(keyOf),
  );

  // Our plurals come before the source's names, or WordNet's "Cows" would be a thing apart from our Cow.
  const nouns = (headings: string[], source: Thing[] = []): Thing[] =>
    joined(own.withPlurals(own.things(...headings)), own.withPlurals(source), spelling);
  const places = (headings: string[], source: Thing[]): Thing[] =>
    joined(own.things(...headings).map(withShortForms), source, spelling);
  // A capital may stand under both headings, and its further name must not become a city of its own.
  const ownCities = joined(own.things('city'), own.things('capital'), spelling).map(withShortForms);
  const girls = async (): Promise<Thing[]> => [
    ...own.things('girl'),
    ...(await firstNamesOf(folder, language, 'female')),
  ];
  const boys = async (): Promise<Thing[]> => [
    ...own.things('boy'),
    ...(await firstNamesOf(folder, language, 'male')),
  ];

  const recipes: Record<ListId, () => Thing[] | Promise<Thing[]>> = {
    city() {
      const further = [...(readSections('own/towns.txt').get(code) ?? []), ...longTownNamesOf(folder, code)];
      const towns = [...geoNames.cities(language, words), ...further.map((town) => withShortForms([town]))];
      return joined(ownCities, towns, spelling);
    },
    country: () =>
      places(['country'], countriesOf(folder, code)).map((thing) =>
        withFirstPart(withoutSmallWords(thing, spelling), spelling),
      ),
    capital: () => places(['capital'], geoNames.capitals(language)),
    async river() {
      const rivers = places(['river'], [...(english?.river ?? []), ...(await riversOf(folder, code))]);
      return english ? rivers.map(withTrailingRiver) : rivers;
    },
    language: () => joined(own.things('language'), languagesOf(folder, code), spelling),
    girlsName: girls,
    boysName: boys,
    // Every other girl's name comes first, so that the examples are not all of one sex.
    name: async () => [
      ...own.things('girl').filter((_, at) => at % 2 === 0),
      ...(await boys()),
      ...(await girls()),
    ],
    surname: () => [...own.things('surname'), ...surnamesOf(folder, language)],
    animal: () => nouns(['mammal', 'bird', 'animal'], english?.animal),
    bird: () => nouns(['bird'], english?.bird),
    mammal: () => nouns(['mammal'], english?.mammal),
    profession() {
      const jobs = jobsOf(folder, code).map(([job = '']) => own.withFeminine(job));
      return nouns(['profession'], [...(english?.profession ?? []), ...jobs]);
    },
    fruit: () => nouns(['fruit']),
    fruitOrVegetable: () => nouns(['fruit', 'vegetable']),
    plant: () => nouns(['plant', 'vegetable', 'fruit']),
    colour: () => nouns(['colour'], coloursOf(folder, code)),
    object: () => nouns(['object']),
  };

  // A Latin name never starts with a letter that a Russian game draws.
  const isUsable = (name: string): boolean => code !== 'ru' || !/\p{sc=Latin}/u.test(name);
  const thingsOf = async (id: ListId): Promise<Thing[]> =>
    (await recipes[id]()).map((thing) => withoutRespellings(thing.filter(isUsable)));
  return { words, thingsOf };
}

/** The English "Lodz" would make Łódź a Polish city with L. */
function withoutRespellings(thing: Thing): Thing {
  const keys = thing.map(keyOf);
  return thing.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
}

/** "Hudson River" is a name. "River Nile" is none: it would make the Nile a river with R. */
function withTrailingRiver(thing: Thing): Thing {
  const bare = thing.map(withoutMark).filter((name) => !name.endsWith(' River'));
  return [...thing, ...bare.map((name) => `${name} River`)];
}
