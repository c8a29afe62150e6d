import { expect, test } from 'vitest';
import { highlightsOf } from '../../src/game/highlights.ts';
import { withMember } from '../../src/game/roster.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { NAMES, Scenario } from './scenario.ts';

/** `points` has a row for each side, with its points in each round, or null where it had no sheet. */
function told(points: (number | null)[][], { stops = [], words = [], solos = [], kicked = -1 } = {}) {
  const { game } = new Scenario(points.length);
  const sheets = points.flatMap((row, seat) =>
    row.flatMap((each, at) =>
      each === null ? [] : { seat, round: at + 1, points: each, solos: at === 0 ? (solos[seat] ?? 0) : 0 },
    ),
  );
  const played = { ...withMember(game, kicked, { status: 'kicked' }), scoredRounds: points[0].length, stops };
  const word = { round: 1, seat: 0, category: 0, letter: 'M', points: 0, isFavourite: false };
  const course = { sheets, words: words.map((each) => ({ ...word, ...each })) };
  return highlightsOf(played, course, rulesOf('en')).map(
    ({ kind, holders, figure, text }) =>
      `${kind} ${figure ?? text} ${holders.map(({ seat }) => NAMES[seat])}`,
  );
}

const stop = (round: number, seat: number, seconds: number) => ({ round, seat, seconds });

test('a plain game of one round has nothing to tell', () => {
  expect(told([[30], [20]], { stops: [stop(1, 0, 20)], solos: [1] })).toEqual([]);
});

test('a round without points is nobody’s best', () => {
  expect(
    told([
      [0, -5],
      [-5, -5],
    ]),
  ).toEqual([]);
});

test('a comeback is the largest gap that the winner made up', () => {
  expect(
    told([
      [10, 10, 70],
      [30, 30, 10],
    ]),
  ).toEqual(['comeback 40 Ada', 'bestRound 70 Ada']);
});

test.each([
  [
    'the winner led throughout',
    [
      [30, 40],
      [20, 10],
    ],
  ],
  [
    'the gap was small',
    [
      [30, 50],
      [35, 10],
    ],
  ],
  [
    'the win is shared',
    [
      [10, 50],
      [40, 20],
    ],
  ],
  [
    'the leader did not play on',
    [
      [10, 50],
      [40, null],
    ],
  ],
  [
    'the winner joined late',
    [
      [null, 70],
      [40, 10],
    ],
  ],
  [
    'nobody has a point',
    [
      [0, 0],
      [0, 0],
    ],
  ],
])('there is no comeback if %s', (_, points) => {
  expect(told(points).join()).not.toContain('comeback');
});

test('two who are level are both named, unless they are everybody, and three are not', () => {
  expect(
    told([
      [40, 20],
      [40, 10],
      [5, 5],
    ]),
  ).toEqual(['bestRound 40 Ada,Bob']);
  expect(
    told([
      [40, 20],
      [40, 10],
    ]),
  ).toEqual([]);
  expect(
    told([
      [40, 20],
      [40, 10],
      [40, 5],
    ]),
  ).toEqual([]);
});

test('the quickest Stop must have earned something, and no slower one takes its place', () => {
  const stops = [stop(1, 0, 40), stop(2, 1, 12)];
  expect(
    told(
      [
        [20, 20],
        [10, 10],
      ],
      { stops },
    ),
  ).toEqual(['quickestStop 12 Bob']);
  expect(
    told(
      [
        [20, 20],
        [10, 0],
      ],
      { stops },
    ),
  ).toEqual([]);
});

test('a bluff has the letter, and a favourite has its text and no equal', () => {
  const words = [
    { text: 'Nowhere at all' },
    { text: 'Mmmmmmmmmm' },
    { text: 'Mordor', seat: 1 },
    { text: 'Moo' },
  ];
  expect(told([[0], [0]], { words })).toEqual(['bluff Mordor Bob']);
  const level = [
    [10, 10],
    [10, 10],
  ];
  const liked = (text: string) => ({ text, isFavourite: true });
  expect(told(level, { words: [liked('Mumbai')] })).toEqual(['favourite Mumbai Ada']);
  expect(told(level, { words: [liked('')] })).toEqual([]);
  expect(told(level, { words: [liked('Mumbai'), liked('Milan')] })).toEqual([]);
});

test('there are three at most, about as many sides as possible, and none about somebody who was kicked', () => {
  const points = [
    [10, 90],
    [60, 10],
    [20, 20],
  ];
  const facts = { words: [{ text: 'Mordor' }], stops: [stop(1, 0, 9), stop(2, 1, 30)], solos: [0, 0, 2] };
  expect(told(points, facts)).toEqual(['comeback 50 Ada', 'bluff Mordor Ada', 'solos 2 Cy']);
  expect(told(points, { ...facts, kicked: 0 })).toEqual(['solos 2 Cy']);
});
