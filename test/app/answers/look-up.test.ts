import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES_WITH_LISTS } from '../../../src/app/answers/categories.ts';
import { listsFor } from '../../../src/app/answers/index.ts';
import { hasLine } from '../../../src/app/answers/list.ts';
import { NameIndex } from '../../../src/app/answers/name-index.ts';
import type { Language } from '../../../src/game/language.ts';
import { categoriesOf } from '../../../src/game/packs.ts';
import { isNearMiss } from '../../../src/game/text/key.ts';
import { rulesOf } from '../../../src/locales/index.ts';

async function list(language: Language, category: string) {
  const [found] = await listsFor(language, [category]);
  if (!found) throw new Error(`${category} has no list.`);
  return found;
}

describe('finding a list', () => {
  test.each(LANGUAGES_WITH_LISTS)('each default category has one in %s', async (language) => {
    const lists = await listsFor(language, categoriesOf(rulesOf(language).packs.classic));
    expect(lists.map(Boolean)).toEqual(Array(6).fill(true));
  });

  test.each([
    ['en', 'Profession', ' JOBS '],
    ['en', 'Girl’s name', "girl's name"],
    ['en', 'Animal', 'An animal 🐘'],
    ['de', 'Stadt', 'Staedte'],
    ['de', 'Fluss', 'Fluß'],
    ['de', 'Name', 'Vorname'],
  ] as const)('%s: %s is also %s, and is loaded once', async (language, name, other) => {
    expect(await list(language, other)).toBe(await list(language, name));
  });

  test('other categories have none', async () => {
    const categories = ['Excuse', 'City in Europe', 'Stadt', '', '🐘', 'constructor', '../de/city'];
    expect(await listsFor('en', categories)).toEqual(categories.map(() => undefined));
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
    ['de', 'Stadt', 'Stutgart', 'Stuttgart'],
    ['de', 'Stadt', 'Warschua', 'Warschau'],
    ['de', 'Fluss', 'Missisipi', 'Mississippi'],
  ] as const)('%s %s takes %s for %s', async (language, category, entry, name) => {
    expect((await list(language, category)).hintFor(entry, entry.charAt(0))).toEqual({ kind: 'near', name });
  });

  test('only a list with all hints says "unknown"', async () => {
    expect((await list('de', 'Land')).hintFor('Banane', 'B')).toEqual({ kind: 'unknown' });
    expect((await list('de', 'Tier')).hintFor('Banane', 'B')).toBeUndefined();
  });

  test('the Nile is no known river with R', async () => {
    expect((await list('en', 'River')).hintFor('River Nile', 'R')).toBeUndefined();
  });

  test('first names cast no doubt at all', async () => {
    const names = await list('de', 'Name');
    for (const entry of ['Katharinx', 'Kxyz']) expect(names.hintFor(entry, 'K')).toBeUndefined();
  });

  test('only a well-known name is offered as a near miss', async () => {
    const cities = await list('de', 'Stadt');
    expect(cities.hintFor('Buxtehude', 'B')).toEqual({ kind: 'known' });
    expect(cities.hintFor('Buxtehuxe', 'B')).toEqual({ kind: 'unknown' });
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
  expect((await list(language, category)).areOneThing(a, b)).toBe(expected);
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
  ['de', 'Tier', undefined, ['Kuhen', 'Banane', '']],
] as const)('%s %s: the id %s is that of %j', async (language, category, id, entries) => {
  const answers = await list(language, category);
  expect(entries.map((entry) => answers.thingOf(entry))).toEqual(entries.map(() => id));
});

test('a name is not hidden by another name without its article', () => {
  const names = new NameIndex({ ...rulesOf('en'), articles: ['las'] });
  for (const line of ['Las Palmas', 'Palmas', 'Las Vegas']) names.addThing(line);
  expect([names.thingOf(['palmas']), names.thingOf(['vegas'])]).toEqual(['Palmas', 'Las Vegas']);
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
  expect(['d', 'Ö', 'X'].map((letter) => countries.exampleFor(letter))).toEqual([
    'Dänemark',
    'Österreich',
    undefined,
  ]);
});

describe('the short cuts agree with a plain search', () => {
  const word = fc.stringMatching(/^[a-d]{1,4}$/);
  test('for ordinary words', () => {
    const agrees = (words: string[], wanted: string) =>
      hasLine(
        words
          .toSorted()
          .map((line) => `${line}\n`)
          .join(''),
        wanted,
      ) === words.includes(wanted);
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
      const names = new NameIndex(rulesOf('en'));
      names.addThing(`*${name}`);
      return names.nearest(typed, 's') === (isNearMiss(typed, name) ? name : undefined);
    };
    fc.assert(fc.property(key, edits, agrees), { seed: 1, numRuns: 1000 });
  });
});
