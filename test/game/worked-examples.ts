import type { Press } from './scenario.ts';

interface Example {
  story: string;
  letter: string;
  /** One for each player. */
  entries: string[];
  /** By player. */
  presses: Press[][];
  /** Every conflict, in the order in which it is asked. */
  rulings: { about: string[]; answer: 'Valid' | 'Invalid' | 'Same' | 'Different' }[];
  points: number[];
}

const strike = (entry: string): Press => [entry, 'Invalid'];
const link: Press = ['München', 'Duplicate', 'Münster'];
const part: Press = ['Bär', 'Unique'];

/** Played once against the rules alone and once through Discord. */
export const WORKED_EXAMPLES: Example[] = [
  {
    story: 'spellings of one city are duplicates',
    letter: 'K',
    entries: ['Köln', 'KOELN', 'koln', 'Kiel'],
    presses: [],
    rulings: [],
    points: [5, 5, 5, 10],
  },
  {
    story: 'a wrong first letter is invalid',
    letter: 'M',
    entries: ['Mainz', 'Berlin'],
    presses: [],
    rulings: [],
    points: [20, 0],
  },
  {
    story: 'both strike Mordor, one after pressing Unique on Mainz',
    letter: 'M',
    entries: ['Mainz', 'Mordor'],
    presses: [[['Mainz', 'Unique'], strike('Mordor')], [strike('Mordor')]],
    rulings: [],
    points: [20, 0],
  },
  {
    story: 'one strikes Mordor, ruled Valid',
    letter: 'M',
    entries: ['Mainz', 'Mordor'],
    presses: [[strike('Mordor')]],
    rulings: [{ about: ['Mordor'], answer: 'Valid' }],
    points: [10, 10],
  },
  {
    story: 'two strike Mordor, ruled Invalid',
    letter: 'M',
    entries: ['Mainz', 'Mordor', 'Mordor'],
    presses: [[strike('Mordor')], [strike('Mordor')]],
    rulings: [{ about: ['Mordor'], answer: 'Invalid' }],
    points: [20, 0, 0],
  },
  {
    story: 'one strikes Mordor and one Moria, both ruled Invalid',
    letter: 'M',
    entries: ['Mainz', 'Mordor', 'Moria'],
    presses: [[], [strike('Moria')], [strike('Mordor')]],
    rulings: [
      { about: ['Mordor'], answer: 'Invalid' },
      { about: ['Moria'], answer: 'Invalid' },
    ],
    points: [20, 0, 0],
  },
  {
    story: 'one links München and Münster, ruled Same',
    letter: 'M',
    entries: ['München', 'Münster'],
    presses: [[], [link]],
    rulings: [{ about: ['München', 'Münster'], answer: 'Same' }],
    points: [5, 5],
  },
  {
    story: 'one links München and Münster, one strikes Münster, ruled Valid',
    letter: 'M',
    entries: ['München', 'Münster'],
    presses: [[strike('Münster')], [link]],
    rulings: [{ about: ['Münster'], answer: 'Valid' }],
    points: [5, 5],
  },
  {
    story: 'all part Bär from Bar',
    letter: 'B',
    entries: ['Bar', 'Bar', 'Bär'],
    presses: [[part], [part], [part]],
    rulings: [],
    points: [5, 5, 10],
  },
];
