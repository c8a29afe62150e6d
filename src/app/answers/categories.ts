import type { Language } from '../../game/language.ts';
import { aliasesOf } from '../../game/text/key.ts';

export const LIST_IDS = [
  'city',
  'country',
  'river',
  'name',
  'animal',
  'profession',
  'capital',
  'language',
  'girl',
  'boy',
  'bird',
  'mammal',
] as const;
export type ListId = (typeof LIST_IDS)[number];

/** Only names that mean the whole list and no more: "City in Europe" and "Gewässer" have none. */
const NAMES: Record<Language, Record<ListId, string>> = {
  en: {
    city: 'City, Cities, Town, Towns, City or town, Town or city, City/Town, Town/City',
    country: 'Country, Countries, Nation, Nations',
    river: 'River, Rivers',
    name: 'Name, Names, First name, First names, Given name, Given names, Forename, Forenames',
    animal: 'Animal, Animals',
    profession: 'Profession, Professions, Job, Jobs, Occupation, Occupations, Career, Careers',
    capital: 'Capital, Capitals, Capital city, Capital cities',
    language: 'Language, Languages',
    girl: 'Girl’s name, Girls’ names, Girl name, Girl names, Female name, Female names, Woman’s name',
    boy: 'Boy’s name, Boys’ names, Boy name, Boy names, Male name, Male names, Man’s name',
    bird: 'Bird, Birds',
    mammal: 'Mammal, Mammals',
  },
  de: {
    city: 'Stadt, Städte',
    country: 'Land, Länder, Staat, Staaten',
    river: 'Fluss, Flüsse',
    name: 'Name, Namen, Vorname, Vornamen',
    animal: 'Tier, Tiere, Tierart, Tierarten',
    profession: 'Beruf, Berufe, Job, Jobs',
    capital: 'Hauptstadt, Hauptstädte',
    language: 'Sprache, Sprachen',
    girl: 'Mädchenname, Mädchennamen, Frauenname, Frauennamen, Weiblicher Vorname',
    boy: 'Jungenname, Jungennamen, Jungsname, Männername, Männernamen, Männlicher Vorname',
    bird: 'Vogel, Vögel, Vogelart',
    mammal: 'Säugetier, Säugetiere',
  },
};

const BY_KEY = { en: byKey('en'), de: byKey('de') };

export function listIdFor(language: Language, category: string): ListId | undefined {
  return aliasesOf(category, language)
    .map((key) => BY_KEY[language].get(key))
    .find((id) => id !== undefined);
}

function byKey(language: Language): Map<string, ListId> {
  const keysOf = (id: ListId): string[] =>
    NAMES[language][id].split(', ').flatMap((name) => aliasesOf(name, language));
  return new Map(LIST_IDS.flatMap((id) => keysOf(id).map((key) => [key, id] as const)));
}
