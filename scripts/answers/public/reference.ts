import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Language } from '../../../src/game/language.ts';
import { translatorOf } from '../gettext.ts';
import {
  byId,
  columnOf,
  type Entries,
  linesOf,
  listsOf,
  type PublicList,
  type Reader,
  type Readers,
  readRepositories,
} from './repositories.ts';

/** KGeography's maps of the regions where a language is spoken. */
const HOME_MAPS: Record<Language, string[]> = {
  en: ['usa', 'canada', 'australia'],
  de: ['germany', 'austria', 'switzerland'],
  es: ['spain_provinces', 'mexico_states', 'argentina'],
  fr: ['france'],
  pt: ['brazil'],
  it: ['italyprovince'],
  pl: ['poland'],
  ru: ['russia_subjects'],
};
/** Emojibase's subgroups. */
const EMOJI = { animal: [34, 35, 36, 37, 38, 39], mammal: [34], fruit: [42], instrument: [68] };

const texts = z.array(z.string());

/** Lists that were not written for a word game. They hold many words that no player would think of. */
export function referenceListsOf(folder: string, language: Language): PublicList[] {
  return [
    ...listsOf('KGeography', kGeography(folder, language)),
    ...listsOf('Emojibase', emojibase(folder, language)),
    ...readRepositories(folder, { 'lk-geimfari/mimesis': mimesis(language), ...READERS[language] }),
  ];
}

function kGeography(folder: string, language: Language): Entries {
  const locale = language === 'pt' ? 'pt_BR' : language;
  const translate = language === 'en' ? (text: string) => text : translatorOf(folder, locale, 'kgeography');
  const namesOn = (map: string, tag: 'name' | 'capital'): string[] =>
    readFileSync(join(folder, `debian/usr/share/kgeography/${map}.kgm`), 'utf8')
      .split('<division>')
      .filter((division) => division.includes('<capital>'))
      .flatMap(
        (division) => translate(division.match(`<${tag}>(.*)</${tag}>`)?.[1] ?? '', `${map}.kgm`) ?? [],
      );
  const capital = namesOn('world', 'capital');
  const city = [...capital, ...(HOME_MAPS[language] ?? []).flatMap((map) => namesOn(map, 'capital'))];
  return { country: namesOn('world', 'name'), capital, city };
}

/** Only labels of one word, which leaves out "dog face" and the like. */
function emojibase(folder: string, language: Language): Entries {
  const file = readFileSync(join(folder, `node_modules/emojibase-data/${language}/data.json`), 'utf8');
  const emojis = z
    .array(z.object({ label: z.string(), subgroup: z.number().default(-1) }))
    .parse(JSON.parse(file));
  const labelsIn = (subgroups: number[]): string[] =>
    emojis
      .filter(({ label, subgroup }) => subgroups.includes(subgroup) && !label.includes(' '))
      .map(({ label }) => label);
  return Object.fromEntries(Object.entries(EMOJI).map(([id, subgroups]) => [id, labelsIn(subgroups)]));
}

function mimesis(language: Language): Reader {
  return (file) => {
    const json = (name: string): unknown => JSON.parse(file(`mimesis/datasets/${language}/${name}.json`));
    const { names, occupation, ...person } = z
      .object({ names: z.object({ female: texts, male: texts }), occupation: texts, language: texts })
      .parse(json('person'));
    const food = z
      .object({ fruits: texts, vegetables: texts, dishes: texts, drinks: texts })
      .parse(json('food'));
    return {
      girlsName: names.female,
      boysName: names.male,
      profession: occupation,
      language: person.language,
      fruit: food.fruits,
      // Its Spanish vegetables are not translated.
      ...(language === 'es' ? {} : { vegetable: food.vegetables }),
      dish: food.dishes,
      drink: food.drinks,
      colour: z.object({ color: texts }).parse(json('text')).color,
      country: z.object({ country: z.object({ name: texts }) }).parse(json('address')).country.name,
    };
  };
}

const READERS: Record<Language, Readers> = {
  en: {
    'dariusk/corpora'(file) {
      const field = (place: string): unknown => {
        const [path, name = ''] = place.split(' ');
        return z.record(z.string(), z.unknown()).parse(JSON.parse(file(`data/${path}.json`)))[name];
      };
      const places = {
        country: 'geography/countries countries',
        animal: 'animals/common animals',
        name: 'humans/firstNames firstNames',
        surname: 'humans/lastNames lastNames',
        profession: 'humans/occupations occupations',
        celebrity: 'humans/celebrities celebrities',
        scientist: 'humans/scientists scientists',
        bodyPart: 'humans/bodyParts bodyParts',
        fruit: 'foods/fruits fruits',
        vegetable: 'foods/vegetables vegetables',
        flower: 'plants/flowers flowers',
        film: 'film-tv/popular-movies popular-movies',
        carBrand: 'corporations/cars cars',
        instrument: 'music/instruments instruments',
        object: 'objects/objects objects',
        clothing: 'objects/clothing clothes',
        sport: 'sports/sports sports',
      };
      return {
        ...byId(places, (place) => texts.parse(field(place))),
        city: columnOf(field('geography/us_cities cities'), 'city'),
        river: columnOf(field('geography/rivers rivers'), 'name'),
      };
    },
    'imsky/wordlists': (file) => ({ bird: linesOf(file('nouns/birds.txt')) }),
  },
  de: {
    'Mofte/NSC-Beschreibung': (file) => ({
      profession: linesOf(file('berufe.txt')).map((job) => job.replace(/[*/].*/, '')),
    }),
  },
  it: {
    'archistico/frasePw'(file) {
      const names = {
        city: 'citta',
        name: 'nomi',
        animal: 'animali',
        plant: 'piante',
        profession: 'mestieri',
        dish: 'piatti',
        film: 'film',
        verb: 'verbi',
      };
      return byId(names, (name) => linesOf(file(`txt/${name}.txt`)));
    },
  },
};
