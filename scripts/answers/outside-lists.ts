// The public lists that ours are measured on. None is a source, and nothing of them is copied into the package.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { ListId } from '../../src/game/known-answers.ts';
import type { Language } from '../../src/game/language.ts';
import { translatorOf } from './gettext.ts';

/** On GitHub, each with the commit that is read. */
export const REPOSITORIES = {
  'anne-tanne/stadt-land-fluss': '4014e8c',
  'archistico/frasePw': 'df0958a',
  'D4m0cl3z/TuTiFruti-Python': 'cf98a1c',
  'dariusk/corpora': 'cf30ca2',
  'DawidKa00/PanstwaMiastaHelper': '4d1a1e5',
  'Erlk0nig/pendu': '797b015',
  'imsky/wordlists': '6520a7c',
  'lk-geimfari/mimesis': 'b7d77dd2',
  'Mofte/NSC-Beschreibung': 'afa70e1',
  'N4thann/adedonhaAPI-VerticalSlice-REPR-net10': '965fad5',
  'SenorJuon/FlussQuiz': '34fb8db',
};
type Repository = keyof typeof REPOSITORIES;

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
/** Emojibase's subgroups, from mammals to bugs. */
const EMOJI_ANIMALS = { mammal: [34], animal: [34, 35, 36, 37, 38, 39] };

type Entries = Partial<Record<ListId, string[]>>;
/** Entries by the name of where they come from. */
type OutsideLists = Record<string, Entries>;

const texts = z.array(z.string());

export function outsideListsOf(folder: string, language: Language): OutsideLists {
  return {
    KGeography: kGeography(folder, language),
    Emojibase: emojibase(folder, language),
    Mimesis: mimesis(folder, language),
    ...wordLists(folder, language),
  };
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
  const [country, capital] = [namesOn('world', 'name'), namesOn('world', 'capital')];
  const city = [...capital, ...(HOME_MAPS[language] ?? []).flatMap((map) => namesOn(map, 'capital'))];
  return { country, capital, city, place: [...country, ...city] };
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
  return { animal: labelsIn(EMOJI_ANIMALS.animal), mammal: labelsIn(EMOJI_ANIMALS.mammal) };
}

function mimesis(folder: string, language: Language): Entries {
  const json = (file: string): unknown =>
    JSON.parse(read(folder, 'lk-geimfari/mimesis', `mimesis/datasets/${language}/${file}.json`));
  const person = z
    .object({
      names: z.object({ female: texts, male: texts }),
      surnames: z.unknown(),
      occupation: texts,
      language: texts,
    })
    .parse(json('person'));
  const { fruits, vegetables } = z.object({ fruits: texts, vegetables: texts }).parse(json('food'));
  const { female, male } = person.names;
  return {
    name: [...female, ...male],
    girl: female,
    boy: male,
    surname: texts.safeParse(person.surnames).data,
    // The other languages have a list from a word game, which is closer to what players write.
    profession: ['en', 'es', 'ru'].includes(language) ? person.occupation : undefined,
    language: person.language,
    fruit: fruits,
    // Its Spanish vegetables are not translated.
    produce: language === 'es' ? undefined : [...fruits, ...vegetables],
    colour: z.object({ color: texts }).parse(json('text')).color,
  };
}

/** Lists in one language, most of them written for this game or for another word game. */
function wordLists(folder: string, language: Language): OutsideLists {
  const from = (
    repository: Repository,
    entriesOf: (file: (path: string) => string) => Entries,
  ): OutsideLists => ({
    [repository]: entriesOf((path) => read(folder, repository, path)),
  });
  // A line that ends in a colon is a heading.
  const lines = (text: string): string[] => text.split(/\r?\n/).filter((line) => !/^\s*$|:\s*$/.test(line));
  const column = (json: unknown, field: string): string[] =>
    texts.parse(
      z
        .array(z.record(z.string(), z.unknown()))
        .parse(json)
        .map((row) => row[field]),
    );

  switch (language) {
    case 'en':
      return {
        ...from('dariusk/corpora', (file) => ({
          city: column(JSON.parse(file('data/geography/us_cities.json')).cities, 'city'),
          river: column(JSON.parse(file('data/geography/rivers.json')).rivers, 'name'),
          animal: texts.parse(JSON.parse(file('data/animals/common.json')).animals),
        })),
        ...from('imsky/wordlists', (file) => ({ bird: lines(file('nouns/birds.txt')) })),
      };
    case 'de':
      return {
        ...from('anne-tanne/stadt-land-fluss', (file) => ({
          city: column(JSON.parse(file('src/data/million-cities-de.json')), 'Stadt'),
        })),
        ...from('SenorJuon/FlussQuiz', (file) => ({
          river: ['fluesse.txt', 'fluessederwelt2.txt'].flatMap((path) => lines(file(path))),
        })),
        ...from('Mofte/NSC-Beschreibung', (file) => ({
          profession: lines(file('berufe.txt')).map((job) => job.replace(/[*/].*/, '')),
        })),
      };
    case 'es':
      return from('D4m0cl3z/TuTiFruti-Python', (file) => ({
        animal: lines(file('animales.txt')),
        colour: lines(file('colores.txt')),
        fruit: lines(file('frutas.txt')),
      }));
    case 'fr':
      return from('Erlk0nig/pendu', (file) => ({
        animal: lines(file('animaux.txt')),
        profession: lines(file('metiers.txt')),
      }));
    case 'pt':
      return from('N4thann/adedonhaAPI-VerticalSlice-REPR-net10', (file) => {
        const rows = lines(file('src/AdedonhaAPI/Data/adedonha_palavras.csv')).map((line) => line.split(','));
        const under = (category: string): string[] =>
          rows.flatMap(([, each, , word = '']) => (each === category ? [word] : []));
        return {
          country: under('País'),
          animal: under('Animal'),
          profession: under('Profissão'),
          object: under('Objeto'),
        };
      });
    case 'it':
      return from('archistico/frasePw', (file) => ({
        city: lines(file('txt/citta.txt')),
        animal: lines(file('txt/animali.txt')),
        profession: lines(file('txt/mestieri.txt')),
      }));
    case 'pl':
      return from('DawidKa00/PanstwaMiastaHelper', (file) => {
        const answers = z
          .record(z.string(), z.record(z.string(), texts))
          .parse(JSON.parse(file('answers.json')));
        const under = (category: string): string[] => Object.values(answers[category] ?? {}).flat();
        return {
          country: under('Państwo'),
          city: under('Miasto'),
          animal: under('Zwierzę'),
          profession: under('Zawód'),
          produce: under('Owoc lub warzywo'),
          plant: under('Roślina'),
          colour: under('Kolor'),
          object: under('Rzecz'),
        };
      });
    default:
      return {};
  }
}

function read(folder: string, repository: Repository, path: string): string {
  const args = ['-C', join(folder, 'git', repository), 'show', `${REPOSITORIES[repository]}:${path}`];
  return execFileSync('git', args, { encoding: 'utf8' });
}
