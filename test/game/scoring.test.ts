import { expect, test } from 'vitest';
import { isWinner, standingsOf } from '../../src/game/record.ts';
import { NAMES, person, Scenario, written } from './scenario.ts';
import { WORKED_EXAMPLES } from './worked-examples.ts';

test.each(WORKED_EXAMPLES)('$story', ({ letter, entries, presses, rulings, points }) => {
  const game = written(entries, { letters: letter });
  for (const [seat, own] of presses.entries()) for (const press of own) game.press(NAMES[seat], press);
  game.say('confirm', ...NAMES.slice(0, entries.length));
  expect(game.questions).toEqual(rulings.map(({ about }) => about.join(' = ')));
  for (const { answer } of rulings) game.rule(answer === 'Valid' || answer === 'Same');
  expect(game.points).toEqual(points);
});

test.each([
  ['en', 'G', ['Gießen', 'Giessen'], [5, 5]],
  ['en', 'S', ['St. Gallen', 'St Gallen'], [5, 5]],
  ['en', 'A', ['Ägypten', 'Albanien'], [10, 10]],
  ['en', 'L', ['Łódź', 'Lodz'], [5, 5]],
  ['en', 'M', ['Mainz', '?!', ''], [20, 0, 0]],
  ['en', 'H', ['Hamburg', 'Homburg'], [10, 10]],
  ['en', 'I', ['Iran', 'Irak'], [10, 10]],
  ['en', 'H', ['The Hague', 'Hague'], [5, 5]],
  ['en', 'T', ['The Hague', 'Hague'], [20, 0]],
  ['de', 'R', ['der Rhein', 'Rhein'], [5, 5]],
  ['en', 'R', ['der Rhein', 'Rhein'], [0, 20]],
  ['en', 'M', ['Berlin', 'Berlin', 'Mainz'], [0, 0, 20]],
] as const)('untouched in %s with %s, %j score %j', (language, letters, entries, points) => {
  expect(written([...entries], { language, letters }).say('finishRating', 'Ada').points).toEqual(points);
});

test('sameness is not asked between lines that are both Duplicate already', () => {
  const game = written(['München', 'München', 'Munich', 'Munich']);
  game.press('Bob', ['München', 'Duplicate', 'Munich']).say('finishRating', 'Ada');
  expect(game.points).toEqual([5, 5, 5, 5]);
});

test('validity is asked before sameness, across categories', () => {
  const sheets = [
    ['München', 'Main'],
    ['Munich', 'Milk'],
  ];
  const game = written(sheets, { categories: 'City, River' });
  game.press('Bob', ['München', 'Duplicate', 'Munich']).press('Bob', ['Milk', 'Invalid'], 1);
  expect(game.say('finishRating', 'Ada').questions).toEqual(['Milk', 'München = Munich']);
});

test('a kicked player’s rating is withdrawn', () => {
  const game = written(['Mainz', 'Metz', 'Mordor']).press('Cy', ['Mainz', 'Invalid']).say('confirm', 'Cy');
  game.act('Ada', { type: 'kick', target: person('Cy') }).say('confirm', 'Ada', 'Bob');
  expect(game.points.slice(0, 2)).toEqual([10, 10]);
});

test('the timeout opens the grace, in which the last submit of each counts', () => {
  const game = new Scenario(2, { timeout: 30, grace: 10 }).start();
  expect(game.wait(29).phase).toBe('writing');
  expect(game.wait(1).phase).toBe('grace');
  game.write('Ada', 'Oslo').write('Ada', 'Mainz');
  expect(game.wait(9).phase).toBe('grace');
  expect(game.wait(1).phase).toBe('rating');
  expect(game.say('finishRating', 'Ada').points).toEqual([20, 0]);
});

test.each([
  { totals: [30, 30, 10], places: [1, 1, 3], winners: [0, 1] },
  { totals: [5, 20, 5, 0], places: [2, 1, 2, 4], winners: [1] },
  { totals: [0, 0], places: [1, 1], winners: [] },
])(
  'the totals $totals take the places $places, and the seats $winners win',
  ({ totals, places, winners }) => {
    const standings = standingsOf(
      new Scenario(totals.length).game,
      totals.map((points, seat) => ({ seat, points })),
    );
    expect(standings.filter(isWinner).map(({ seat }) => seat)).toEqual(winners);
    expect(standings.map(({ place }) => place)).toEqual(places.toSorted());
    expect(standings.toSorted((a, b) => a.seat - b.seat).map(({ place }) => place)).toEqual(places);
  },
);
