import { z } from 'zod';
import type { Language } from '../../../src/game/language.ts';
import {
  byId,
  columnOf,
  linesOf,
  matchesOf,
  type PublicList,
  type Readers,
  readRepositories,
  rowsOf,
} from './repositories.ts';

/** The answers that other versions of this game accept, and the categories of a few other word games. */
export function solutionListsOf(folder: string, language: Language): PublicList[] {
  return readRepositories(folder, READERS[language]);
}

const quoted = (text: string): string[] => matchesOf(text, '"([^"\\n]+)"');

const en: Readers = {
  'Vasyl-sus/multiplayer'(file) {
    const text = file('backend/src/assets/WordList.ts');
    const names = {
      animal: 'Animals',
      profession: 'Occupations',
      food: 'Eat & Drink',
      sweet: 'Desserts & Sweets',
      brand: 'Famous Brands',
      celebrity: 'Famous People',
      actor: 'Stars of Stage & Screen',
      athlete: 'Famous Athletes',
      toy: 'Toys & Games',
      film: 'Movies',
      tvSeries: 'TV Shows',
      videoGame: 'Video Games',
      bookTitle: 'Books',
      colour: 'Official Crayon Colors',
      object: 'Everyday Objects',
      inKitchen: 'In The Kitchen',
      inSpace: 'Outer Space',
      atBeach: 'At The Beach',
      bodyPart: 'Anatomy',
    };
    return byId(names, (name) => matchesOf(text, `"word": "(.*)",\\s+"hint": "${name}"`));
  },
};

const de: Readers = {
  'anne-tanne/stadt-land-fluss': (file) => ({
    city: columnOf(JSON.parse(file('src/data/million-cities-de.json')), 'Stadt'),
  }),
  'Niko-dawg/stadt-land-fluss'(file) {
    const text = file('database/init/data.sql') + file('database/init/z_additional_words.sql');
    return byId({ city: '1', country: '2', river: '3', animal: '4' }, (number) =>
      matchesOf(text, `\\(${number}, '([^']+)'\\)`),
    );
  },
  'schwanniii/Stadt-Land-Fluss'(file) {
    const text = file('daten.js');
    const names = {
      city: 'stadt',
      country: 'land',
      river: 'fluss',
      name: 'name',
      profession: 'beruf',
      animal: 'tier',
      brand: 'marke',
      plant: 'pflanze',
    };
    return byId(names, (name) => matchesOf(text, `"${name}": \\[(.*)`).flatMap(quoted));
  },
  'SenorJuon/FlussQuiz': (file) => ({
    river: ['fluesse.txt', 'fluessederwelt2.txt'].flatMap((path) => linesOf(file(path))),
  }),
};

const es: Readers = {
  'D4m0cl3z/TuTiFruti-Python'(file) {
    const names = {
      name: 'nombres',
      country: 'paises',
      animal: 'animales',
      colour: 'colores',
      fruit: 'frutas',
      vegetable: 'verduras',
    };
    return byId(names, (name) => linesOf(file(`${name}.txt`)));
  },
  'fmazzoli89/tutti-frutti'(file) {
    const text = file('src/data/wordDatabase.ts');
    const ids = 'country city food animal name fruit profession object sport'.split(' ');
    return byId({ ...Object.fromEntries(ids.map((id) => [id, id])), colour: 'color' }, (name) =>
      matchesOf(text, `'${name}': \\['(.*)'\\]`).flatMap((row) => row.split("', '")),
    );
  },
  'ru55oGit/tuttifrutaloReact'(file) {
    const names = {
      name: 'nombre',
      profession: 'profesion',
      country: 'pais',
      animal: 'animal',
      fruit: 'fruta',
      colour: 'color',
    };
    return byId(names, (name) => quoted(file(`src/data/categoryWords/${name}.ts`).replace(/^import .*/, '')));
  },
};

const fr: Readers = {
  'dreeco/petit-bac'(file) {
    const categories = z
      .array(z.record(z.string(), z.unknown()))
      .parse(JSON.parse(file('data/categories.js')));
    const names = {
      profession: 'métiers',
      animal: "noms d'animaux",
      boysName: 'prénoms masculins',
      girlsName: 'prénoms féminins',
      object: 'objets du quotidien',
      capital: 'noms de capitales',
      country: 'noms de pays',
      city: 'villes françaises',
      landmark: 'lieux célèbres',
      brand: 'noms de marque',
      carBrand: 'marques de voitures',
      flower: 'noms de fleurs',
      tree: "noms d'arbres",
      fruit: 'fruits',
      vegetable: 'légumes',
      herbOrSpice: 'épices',
      bodyPart: 'parties et organes',
      illness: 'pathologies',
      feeling: 'émotions',
      film: 'noms de films',
      videoGame: 'noms de jeux vidéos',
      actor: "noms d'acteurs",
      director: 'réalisateurs',
      band: 'noms de groupes',
      song: 'chansons',
      instrument: 'instruments',
      appOrWebsite: 'sites web',
      verb: 'verbes',
      adjective: 'adjectifs',
      dogBreed: 'races de chiens',
      sport: 'sports',
      clothing: 'vêtements',
      colour: 'couleurs',
      vehicle: 'véhicules',
      material: 'matériaux',
      tool: 'outils',
      inKitchen: 'ustensiles',
      godOrGoddess: 'déitées',
      crime: 'crimes',
      chemicalElement: 'éléments',
    };
    // A category has a field for each letter, beside longer ones that describe it.
    return byId(names, (name) =>
      categories
        .filter((category) => `${category.name}`.startsWith(`les ${name}`))
        .flatMap((category) => Object.entries(category))
        .flatMap(([field, answers]) => (field.length === 1 ? z.string().parse(answers).split(',') : [])),
    );
  },
  'Erlk0nig/pendu'(file) {
    const names = {
      animal: 'animaux',
      profession: 'metiers',
      country: 'pays',
      carBrand: 'voitures',
      sport: 'sports',
      fruit: 'fruits',
    };
    return byId(names, (name) => linesOf(file(`${name}.txt`)));
  },
};

const pt: Readers = {
  'N4thann/adedonhaAPI-VerticalSlice-REPR-net10'(file) {
    const rows = rowsOf(file('src/AdedonhaAPI/Data/adedonha_palavras.csv'), ',');
    const names = {
      country: 'País',
      cityStateOrCountry: 'CEP',
      animal: 'Animal',
      profession: 'Profissão',
      object: 'Objeto',
      food: 'Comida',
      colour: 'Cor',
      film: 'Filmes',
      tvSeries: 'Séries',
      brand: 'Marca',
      band: 'Banda/Cantor',
      girlsName: 'Nome Feminino',
      boysName: 'Nome Masculino',
      bodyPart: 'PCH',
      foreignWord: 'Palavra em Inglês',
    };
    return byId(names, (name) =>
      rows.flatMap(([, category, , word = '']) => (category === name ? word : [])),
    );
  },
};

const it: Readers = {
  'FrancescoFossari/NomiCoseCitt-'(file) {
    const names = {
      name: 'nome',
      object: 'cosa',
      city: 'citta',
      country: 'nazioni',
      animal: 'animali',
      plant: 'piante',
      fruit: 'frutta',
      profession: 'mestieri',
      celebrity: 'celebrita',
      singer: 'cantanti',
      verb: 'verbi',
    };
    return byId(names, (name) => linesOf(file(`progetto-prog-3/nomi_cose_cittÖ/src/dizionario/${name}.txt`)));
  },
};

const pl: Readers = {
  'DawidKa00/PanstwaMiastaHelper'(file) {
    const answers = z
      .record(z.string(), z.record(z.string(), z.array(z.string())))
      .parse(JSON.parse(file('answers.json')));
    const names = {
      country: 'Państwo',
      city: 'Miasto',
      name: 'Imię',
      boysName: 'Imię męskie',
      girlsName: 'Imię żeńskie',
      surname: 'Nazwiska',
      animal: 'Zwierzę',
      profession: 'Zawód',
      fruitOrVegetable: 'Owoc lub warzywo',
      food: 'Jedzenie',
      alcoholicDrink: 'Alkohol',
      plant: 'Roślina',
      colour: 'Kolor',
      object: 'Rzecz',
      carBrand: 'Marka samochodu',
      bodyPart: 'Część ciała',
      celebrity: 'Znane osoby',
      footballer: 'Piłkarz',
      teamOrClub: 'Klub piłkarski',
      band: 'Zespoły muzyczne, wokaliści',
      film: 'Film',
      videoGame: 'Gra',
      sport: 'Sport',
      verb: 'Czasownik',
      feeling: 'Uczucia',
      foreignWord: 'Słówko po angielsku',
    };
    return byId(names, (name) => Object.values(answers[name] ?? {}).flat());
  },
};

const ru: Readers = {
  'rnjghjxbnfknjnkfgjxrf/WordPlay': (file) =>
    byId({ city: 'Города', animal: 'Животные', chemicalElement: 'Химические элементы' }, (name) =>
      linesOf(file(`${name}.txt`)),
    ),
};

const READERS: Record<Language, Readers> = { en, de, es, fr, pt, it, pl, ru };
