import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { describe, expect, test } from 'vitest';
import { builtThings } from '../../../src/app/answers/format.ts';
import { listsFor } from '../../../src/app/answers/index.ts';
import { NameIndex } from '../../../src/app/answers/name-index.ts';
import { lineOf } from '../../../src/app/answers/vocabulary.ts';
import { lookUp } from '../../../src/game/judging/hints.ts';
import type { Language } from '../../../src/game/language.ts';
import { rulesOf } from '../../../src/locales/index.ts';

async function list(language: Language, category: string) {
  const [found] = await listsFor(language, [category]);
  if (!found) throw new Error(`${category} has no list.`);
  return { ...found, hintFor: (entry, letter) => lookUp(entry, found, letter, rulesOf(language)).hint };
}

describe('finding a list', () => {
  test.each([
    ['en', 'Profession', ' JOBS '],
    ['en', 'Girl’s name', "girl's name"],
    ['en', 'Animal', 'An animal 🐘'],
    ['de', 'Stadt', 'Staedte'],
    ['de', 'Fluss', 'Fluß'],
    ['de', 'Name', 'Vorname'],
    ['de', 'Farbe', 'Farben'],
    ['de', 'Pflanze', '🌱 Pflanzen'],
    ['en', 'Fruit', 'Fruits'],
    ['en', 'Car brand', 'car brands'],
    ['en', 'Film', 'Movie'],
    ['fr', 'Objet', 'objets'],
    ['pt', 'CEP (cidade, estado ou país)', 'CEP'],
    ['es', 'Marca', 'Marcas'],
  ] as const)('%s: %s is also %s, and is loaded once', async (language, name, other) => {
    const [named, typed] = await listsFor(language, [name, other]);
    expect(typed).toBe(named);
    expect(typed?.wellKnownFor('M')).not.toEqual([]);
  });

  test('other categories get an empty list', async () => {
    const categories = ['Things Ada said', 'Stadt', '', '🐘', 'constructor', '../de/city'];
    const lists = await listsFor('en', categories);
    expect(lists.map((each) => each?.wellKnownFor('M'))).toEqual(categories.map(() => []));
  });

  test('a list can be made of others', async () => {
    const waters = await list('de', 'Gewässer');
    expect(waters.wellKnownFor('M')).toEqual(expect.arrayContaining(['Main', 'Mittelmeer']));
  });
});

describe('hints', () => {
  test.each([
    ['en', 'Country', 'the netherlands', 'N'],
    ['en', 'Country', 'The Gambia', 'T'],
    ['en', 'Country', 'Saint Lucia', 'S'],
    ['en', 'City', 'SAO PAULO!', 'S'],
    ['en', 'River', 'Hudson River', 'H'],
    ['en', 'River', 'Main', 'M'],
    ['en', 'Profession', 'Cashier', 'C'],
    ['en', 'Animal', 'Dogs', 'D'],
    ['en', 'Animal', 'grayhound', 'G'],
    ['en', 'Capital', 'Astana', 'A'],
    ['de', 'Stadt', 'Peking', 'P'],
    ['de', 'Stadt', 'Kiew', 'K'],
    ['de', 'Name', 'Jürgen', 'J'],
    ['de', 'Name', 'Uwe', 'U'],
    ['de', 'Name', 'Ayşe', 'A'],
    ['de', 'Stadt', 'Koeln', 'K'],
    ['de', 'Stadt', 'Koln', 'K'],
    ['de', 'Land', 'Österreich', 'O'],
    ['de', 'Land', 'Österreich', 'Ö'],
    ['de', 'Land', 'Irak', 'I'],
    ['de', 'Land', 'Iran', 'I'],
    ['de', 'Beruf', 'Tierärztin', 'T'],
    ['de', 'Beruf', 'Biologin', 'B'],
    ['de', 'Beruf', 'Bankkauffrau', 'B'],
  ] as const)('%s %s knows %s for %s', async (language, category, entry, letter) => {
    expect((await list(language, category)).hintFor(entry, letter)).toEqual({ kind: 'known' });
  });

  test.each([
    ['en', 'Country', 'Mosambique', 'Mozambique'],
    ['en', 'Country', 'Columbia', 'Colombia'],
    ['en', 'Animal', 'Girafe', 'Giraffe'],
    ['en', 'Animal', 'grayhownd', 'Greyhound'],
    ['en', 'Animal', 'dramadary', 'Dromedary'],
    ['de', 'Stadt', 'Stutgart', 'Stuttgart'],
    ['de', 'Stadt', 'Warschua', 'Warschau'],
    ['de', 'Fluss', 'Missisipi', 'Mississippi'],
    ['de', 'Tier', 'Leopart', 'Leopard'],
    ['es', 'Animal', 'Cabayo', 'Caballo'],
    ['fr', 'Animal', 'Corbau', 'Corbeau'],
    ['it', 'Animale', 'Conilio', 'Coniglio'],
    ['pt', 'Animal', 'Avestrus', 'Avestruz'],
    ['pl', 'Zwierzę', 'Wrubel', 'Wróbel'],
    ['pl', 'Zwierzę', 'Gołomb', 'Gołąb'],
    ['ru', 'Животное', 'Медветь', 'Медведь'],
    ['ru', 'Животное', 'Сабака', 'Собака'],
    ['ru', 'Животное', 'Бигимот', 'Бегемот'],
  ] as const)('%s %s takes %s for %s', async (language, category, entry, name) => {
    expect((await list(language, category)).hintFor(entry, entry.charAt(0))).toEqual({ kind: 'near', name });
  });

  test('only a nearly complete list says "unknown"', async () => {
    expect((await list('de', 'Land')).hintFor('Bananenland', 'B')).toEqual({ kind: 'unknown' });
    expect((await list('de', 'Tier')).hintFor('Bananentier', 'B')).toBeUndefined();
  });

  test.each([
    ['en', 'Colour', 'Madrid', 'City'],
    ['en', 'Excuse for being late', 'Madrid', 'City'],
    ['de', 'Fluss', 'Frankfurt', 'Stadt'],
    ['fr', 'Animal', 'Montluçon', 'Ville'],
    ['de', 'Tier', 'Fischer', 'Beruf'],
    ['de', 'Land', 'Banane', 'Obst'],
    ['en', 'Mammal', 'Eagle', 'Bird'],
    ['en', 'Animal', 'Banana', 'Fruit'],
    ['de', 'Tier', 'Mango', 'Obst'],
    ['ru', 'Животное', 'Москва', 'Город'],
  ])('%s %s: %s is known as %s', async (language, category, entry, name) => {
    const hint = (await list(language, category)).hintFor(entry, entry.charAt(0));
    expect(hint).toEqual({ kind: 'otherKind', name });
  });

  test.each([
    ['en', 'Name', 'Bxq'],
    ['en', 'Film', 'Asdfghjkl'],
    ['en', 'Things Ada said', 'Mjkljk sdfg'],
    ['de', 'Beruf', 'Kxyzq'],
    ['fr', 'Objet', 'Qsdfgh'],
    ['ru', 'Имя', 'Фывапролд'],
    ['ru', 'Имя', 'Шролд'],
    ['pl', 'Imię', 'Łdfgk'],
  ])('%s %s: %s looks like no word', async (language, category, entry) => {
    expect((await list(language, category)).hintFor(entry, entry.charAt(0))).toEqual({ kind: 'noWord' });
  });

  test.each([
    ['en', 'City', 'Paris (France)'],
    ['en', 'City', 'Paris, France'],
    ['en', 'Country', 'Democratic Republic of Congo'],
    ['en', 'Things Ada said', 'Madrid'],
    ['en', 'Things Ada said', 'BMW'],
    ['en', 'At the zoo', 'Kiwi'],
    ['en', 'Colour', 'Orange'],
    ['en', 'Animal', 'Kiwi'],
    ['en', 'Fish', 'Kipper'],
    ['en', 'Name for a pet', 'Muffin'],
    ['de', 'Tier', 'Mops'],
    ['de', 'Marke', 'Pinguin'],
    ['en', 'Film', 'The Accountant'],
    ['en', 'Film', 'Taxi'],
    ['en', 'Actor', 'Baker'],
    ['en', 'Villain', 'Rhino'],
    ['en', 'Food', 'Rabbits'],
    ['de', 'Stadt', 'Weimar an der Ilm'],
    ['de', 'Stadt', 'Rothenburg o.d.T.'],
    ['de', 'Stadt', 'Kempten im Allgäu'],
    ['de', 'Pflanze', 'Erdnuss'],
    ['fr', 'Plante', 'Riz'],
    ['es', 'Marca', 'Kfc'],
    ['en', 'River', 'Křemelná'],
    ['pl', 'Zwierzę', 'Mops'],
    ['pt', 'País', 'Kiribati'],
    ['pt', 'Profissão', 'Parteira'],
    ['es', 'Verbo', 'poner'],
    ['es', 'Verbo', 'poder'],
  ])('%s %s does not doubt %s', async (language, category, entry) => {
    const hint = (await list(language, category)).hintFor(entry, entry.charAt(0));
    expect(hint?.kind ?? 'known').toBe('known');
  });

  test('a name from public data is not offered as a near miss', async () => {
    const cities = await list('de', 'Stadt');
    expect(cities.hintFor('Buchloe', 'B')).toEqual({ kind: 'known' });
    expect(cities.hintFor('Buchlue', 'B')).toEqual({ kind: 'unknown' });
  });

  test('an empty entry or one with the wrong letter gets none', async () => {
    const countries = await list('en', 'Country');
    for (const entry of ['', '?!', 'France', 'Frence']) expect(countries.hintFor(entry, 'G')).toBeUndefined();
  });

  test('a near miss has the letter of the round', async () => {
    expect((await list('en', 'Country')).hintFor('Kanada', 'K')).toEqual({ kind: 'unknown' });
  });

  test('an ordinary word is not corrected', async () => {
    const countries = await list('en', 'Country');
    expect(countries.hintFor('Chilo', 'C')).toEqual({ kind: 'near', name: 'Chile' });
    expect(countries.hintFor('Child', 'C')).toEqual({ kind: 'unknown' });
  });

  test.each([
    ['Animal', 'Bitch', 'Bitcj'],
    ['Animal', 'Jackass', 'Jackasz'],
    ['Country', 'Niger', 'Nigre'],
  ])('%s knows %s but does not suggest it', async (category, name, slip) => {
    const answers = await list('en', category);
    expect(answers.hintFor(name, name.charAt(0))).toEqual({ kind: 'known' });
    expect(answers.hintFor(slip, name.charAt(0))).not.toEqual({ kind: 'near', name });
  });
});

test.each([
  ['en', 'Country', 'Myanmar', 'Burma', true],
  ['de', 'Stadt', 'München', 'Munich', true],
  ['de', 'Beruf', 'Arzt', 'Ärztin', true],
  ['en', 'Country', 'Niger', 'Nigeria', false],
  ['en', 'Country', 'England', 'Scotland', false],
  ['en', 'Country', 'Narnia', 'Narnia', false],
  ['en', 'Animal', 'Dog', 'Poodle', false],
  ['en', 'Animal', 'Hedgehog', 'Porcupine', false],
  ['en', 'City', 'Kingston', 'Hull', false],
  ['de', 'Name', 'Mario', 'Maria', false],
  ['de', 'Land', 'Kongo-Brazzaville', 'Kongo-Kinshasa', false],
] as const)('%s %s: %s and %s are one thing: %s', async (language, category, a, b, expected) => {
  const { thingOf } = await list(language, category);
  expect(thingOf(a) !== undefined && thingOf(a) === thingOf(b)).toBe(expected);
});

test.each([
  ['en', 'Country', 'United States', ['USA', 'the united states', 'U.S.A.']],
  ['en', 'City', 'Munich', ['Munich', 'München', 'Muenchen', 'Munchen']],
  ['en', 'Animal', 'Cat', ['cat', 'Cats']],
  ['en', 'Animal', 'Cow', ['Cow', 'Cows']],
  ['en', 'Animal', 'Mouse', ['Mouse', 'Mice']],
  ['de', 'Stadt', 'München', ['München', 'Munich']],
  ['de', 'Beruf', 'Arzt', ['Arzt', 'Ärztin', 'Ärzte', 'Aerztinnen']],
  ['de', 'Tier', 'Kuh', ['die Kuh', 'Kühe']],
  ['de', 'Tier', undefined, ['Fischer', 'Banane', '']],
] as const)('%s %s: the id %s is that of %j', async (language, category, id, entries) => {
  const answers = await list(language, category);
  expect(entries.map((entry) => answers.thingOf(entry))).toEqual(entries.map(() => id));
});

test('a name is not hidden by another name without its article', async () => {
  const { thingOf } = await list('es', 'Ciudad');
  expect([thingOf('Palmas'), thingOf('Vegas')]).toEqual(['Palmas', 'Las Vegas']);
});

test('the well-known answers for a letter name each thing once, and no territory or former name', async () => {
  const countries = await list('en', 'Country');
  expect(countries.wellKnownFor('Z')).toEqual(['Zambia', 'Zimbabwe']);
  expect(countries.wellKnownFor('G')).not.toContain('Guam');
});

test('only a complete list lacks a letter', async () => {
  const countries = await list('en', 'Country');
  expect([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => countries.hasNoAnswerFor(letter))).toEqual([
    'X',
  ]);
  expect((await list('de', 'Land')).hasNoAnswerFor('Ä')).toBe(false);
  expect((await list('de', 'Tier')).hasNoAnswerFor('X')).toBe(false);
});

test('an example has the letter, if there is one', async () => {
  const countries = await list('de', 'Land');
  expect(['d', 'Ö', 'X'].map((letter) => countries.famousFor(letter)[0])).toEqual([
    'Dänemark',
    'Österreich',
    undefined,
  ]);
});

describe('the short cuts agree with a plain search', () => {
  const word = fc.stringMatching(/^[a-d]{1,4}$/);
  test('for ordinary words', () => {
    const agrees = (words: string[], wanted: string) =>
      (lineOf(
        words
          .toSorted()
          .map((line) => `${line}\n`)
          .join(''),
        wanted,
      ) ===
        wanted) ===
      words.includes(wanted);
    fc.assert(fc.property(fc.array(word, { maxLength: 40, size: 'max' }), word, agrees), {
      seed: 1,
      numRuns: 1000,
    });
  });

  test('for near misses', () => {
    const key = fc.stringMatching(/^[a-z]{3,10}$/).map((rest) => `s${rest}`);
    const edits = fc.array(fc.tuple(fc.nat(9), fc.nat(1), fc.stringMatching(/^[a-z]?$/)), { maxLength: 3 });
    const agrees = (name: string, slips: [number, number, string][]) => {
      const typed = slips.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        name,
      );
      const names = new NameIndex('nouns', { ...rulesOf('en'), sameSpellings: [] });
      for (const thing of builtThings(`*${name}`)) names.add(thing);
      const isNear = typed[0] === 's' && distance(typed, name) <= 2;
      return names.near(typed)[0]?.name === (isNear ? name : undefined);
    };
    fc.assert(fc.property(key, edits, agrees), { seed: 1, numRuns: 1000 });
  });
});
