import { expect, test } from 'vitest';
import { Chance } from '../../../scripts/answers/check/chance.ts';
import { joinsOfDifferentThings, joinsOfRealMisspellings } from '../../../scripts/answers/check/joins.ts';
import { Judge } from '../../../scripts/answers/check/judge.ts';
import { MEASURES, missesGoal } from '../../../scripts/answers/check/measures.ts';
import { signsOnOtherKinds, signsOnRightAnswers } from '../../../scripts/answers/check/signs.ts';
import { inCyrillic } from '../../../scripts/answers/cyrillic.ts';

const judge = await Judge.of('en', []);
const list = (id: string, entries: string[], source = 'A list') => ({ source, id, entries });

test('counts the signs that a game would give, and leaves out an entry without a letter', () => {
  const tally = signsOnRightAnswers(judge, [list('country', ['Peru', 'The Gambia', 'Bananaland', '007'])]);
  expect(tally).toMatchObject({ hits: 1, trials: 3 });
});

test('tries a word in other kinds only if two sources have it', () => {
  const lists = [list('city', ['Madrid', 'Ulm']), list('capital', ['madrid'], 'Another list')];
  expect(signsOnOtherKinds(judge, lists, new Chance()).trials).toBe(3);
});

test('counts the misspellings and the pairs that a game would join', () => {
  const misspellings = ['aligator', 'antelope'].map((wrong) => ({ right: 'alligator', wrong }));
  expect(joinsOfRealMisspellings(judge, misspellings)).toMatchObject({ hits: 1, trials: 2 });
  const countries = list('country', ['USA', 'United States', 'Uganda', 'Peru']);
  expect(joinsOfDifferentThings(judge, [countries], new Chance())).toMatchObject({ hits: 1, trials: 3 });
});

test.each([
  ['mash', 90, 100, false],
  ['mash', 899, 1000, true],
  ['solutions', 2, 100, true],
  ['different', 1, 1001, false],
  ['towns', 0, 0, true],
] as const)('%s with %i hits in %i trials misses its goal: %s', (name, hits, trials, misses) => {
  expect(missesGoal(MEASURES[name], { hits, trials })).toBe(misses);
});

test.each([
  ['Zavolzh’ye', 'Заволжье'],
  ['Sosnovyy Bor', 'Сосновый Бор'],
  ['Engel’s', 'Энгельс'],
  ['Bratsk', 'Братск'],
  ['Kuznetsk', 'Кузнецк'],
])('%s may stand for %s', (latin, cyrillic) => {
  expect(inCyrillic(latin)).toContain(cyrillic);
});
