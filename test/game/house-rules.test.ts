import { expect, test } from 'vitest';
import { isAlliteration } from '../../src/game/alliteration.ts';
import { nextCategories } from '../../src/game/categories.ts';
import { houseRulesFrom, pointsFrom, pointsText } from '../../src/game/house-rules.ts';
import { builtInPacks } from '../../src/game/packs.ts';
import { keyOf } from '../../src/game/text/key.ts';
import { LANGUAGES, rulesOf } from '../../src/locales/index.ts';
import { Scenario } from './scenario.ts';

const { typed } = rulesOf('en');

test.each([
  '15/10/5',
  ' 15 / 10 / 5 ',
  '15,10,5',
  '15, 10, 5,',
  '15, 10 and 5',
  '15, 10, and 5',
  '15 10 5',
  '15-10-5',
  '15; 10; 5',
  '15/10/5/0',
  '15, 10, 5.',
  '"15/10/5"',
  '１５／１０／５',
])('%j is read as points', (text) => {
  expect(pointsText(pointsFrom(text, typed))).toBe('15/10/5');
});

test.each([
  '',
  '15/10',
  '15/10/5/1',
  '-5/10/5',
  '15/-10/5',
  '15 10 -5',
  '1.5/1',
  '1,5/1',
  '15/10/101',
  'ten/5/1',
])('%j is refused as points', (text) => {
  expect(() => pointsFrom(text, typed)).toThrow();
});

test.each([
  ['no-stop', ['no-stop']],
  ['No Stop and Favorite', ['no-stop', 'favourite']],
  ['majority alliteration majority', ['alliteration', 'majority']],
  ['late_stop;\nSTOPPENALTY.', ['stop-penalty', 'late-stop']],
  ['none', []],
])('%j is read as rules', (text, rules) => {
  expect(houseRulesFrom(text, typed)).toEqual(rules);
});

test.each([
  ['en', 'M', 'Mickey Mouse', true],
  ['en', 'M', 'the man in the moon', true],
  ['en', 'C', 'Coca-Cola', true],
  ['en', 'R', "Rock 'n' Roll", true],
  ['en', 'B', "Bob's Burgers", true],
  ['en', 'A', 'An Apple', false],
  ['en', 'M', 'The Moon', false],
  ['en', 'M', 'Mona Lisa', false],
  ['en', 'M', 'Mainz 🐶', false],
  ['en', 'M', 'Mainz 05', false],
  ['de', 'A', 'Alte Ägypter', true],
  ['de', 'B', 'Bob der Baumeister', true],
])('in %s with %s, %j is an alliteration: %s', (language, letter, text, expected) => {
  expect(isAlliteration(text, letter, rulesOf(language))).toBe(expected);
});

test.each(LANGUAGES)(
  'no fresh category returns while the pool lasts, and none is in a round twice (%s)',
  (language) => {
    const rules = rulesOf(language);
    const pool = new Set(builtInPacks(rules).flatMap(({ categories }) => categories.map(keyOf)));
    const { game } = new Scenario(1, { language, categories: 'Xyz', fresh: 11 });
    for (let round = 0; round < 20; round++)
      game.categoriesByRound.push(nextCategories(game, rules, round / 20));
    const drawn = game.categoriesByRound.flatMap((categories) => categories.slice(1).map(keyOf));
    expect(new Set(drawn.slice(0, pool.size))).toEqual(pool);
    for (const categories of game.categoriesByRound) expect(new Set(categories.map(keyOf)).size).toBe(12);
  },
);
