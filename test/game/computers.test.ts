import { describe, expect, test } from 'vitest';
import { benchLists } from '../../bench/computers/lists.ts';
import { sameShare } from '../../bench/computers/pairs.ts';
import { compareLevels } from '../../bench/computers/tables.ts';
import { listsFor } from '../../src/app/answers/index.ts';
import { computerEntries } from '../../src/game/computers.ts';
import { advance } from '../../src/game/decide.ts';
import { LEVELS } from '../../src/game/settings.ts';
import { dueAt } from '../../src/game/time.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { Random } from '../simulation/random.ts';
import { Scenario } from './scenario.ts';

const CATEGORIES = ['City', 'Country', 'Name', 'Animal', 'Profession'];
const lists = await listsFor('en', CATEGORIES);

/** 100 rounds with the letter M, as they begin. */
function rounds(options) {
  const random = new Random(1);
  return Array.from({ length: 100 }, () => {
    const { game } = new Scenario(1, { categories: CATEGORIES.join(), computers: 1, ...options }).start(
      random.next(),
    );
    return game;
  });
}

const writtenBy = (game, seconds = Number.POSITIVE_INFINITY) =>
  computerEntries(game, game.stage.round, 1, lists, seconds * 1000);

/** How the writing ends within three minutes in which no person does anything. */
function endingOf(start) {
  let game = start;
  while (game.stage.phase === 'writing' && (dueAt(game) ?? Number.POSITIVE_INFINITY) < 180_000)
    game = advance(game, { now: dueAt(game) ?? 0, rulesOf, advice: { lists, precedents: [] } }).game;
  return game.stage.ending;
}

describe('what they write', () => {
  const isFamous = (entry, category) => lists[category]?.famousFor('M').includes(entry);

  test.each([
    ['easy', true],
    ['hard', false],
  ])('%s writes known answers that vary, and famous is %s of each', (level, famous) => {
    const sheets = rounds({ level }).map((game) => writtenBy(game));
    for (const [category, list] of lists.entries()) {
      const entries = new Set(sheets.flatMap((sheet) => sheet[category] || []));
      expect(entries.size).toBeGreaterThan(1);
      for (const entry of entries) {
        expect(list?.thingOf(entry)).toBeDefined();
        expect(isFamous(entry, category)).toBe(famous);
      }
    }
  });

  test('easy leaves a gap where no answer is famous', () => {
    const entries = rounds({ level: 'easy', letters: 'Q' }).map((game) => writtenBy(game)[3]);
    expect(lists[3]?.wellKnownFor('Q')).toContain('Quokka');
    expect(new Set(entries)).toEqual(new Set(['']));
  });

  test.each(LEVELS)('%s paces itself to a time limit', (level) => {
    for (const game of rounds({ level, timeout: 20 })) {
      expect(writtenBy(game, 20)).toEqual(writtenBy(game));
      expect(writtenBy(game, 10).at(-1)).toBe('');
    }
  });

  test('nobody’s sheet changes it', () => {
    const scenario = new Scenario(1, { categories: CATEGORIES.join(), computers: 1, level: 'hard' }).start(
      0.5,
    );
    const before = writtenBy(scenario.game);
    expect(writtenBy(scenario.write('Ada', ...before).game)).toEqual(before);
  });
});

describe('several computers', () => {
  const sheetsOf = (game, known) =>
    game.addedSides.map(({ seat }) =>
      computerEntries(game, game.stage.round, seat, known, Number.POSITIVE_INFINITY),
    );

  test.each([
    ['en', undefined],
    ['en', 3],
    ['de', 2],
    ['ru', undefined],
  ])(
    'two easy ones write the same sometimes, and in under a third (%s, at most %s answers)',
    async (language, most) => {
      const share = sameShare(language, await benchLists(language, { most }), 'easy', 40, new Random(1).next);
      expect(share).toBeGreaterThan(0.03);
      expect(share).toBeLessThan(1 / 3);
    },
  );

  test('with one answer for a letter, easy leaves it to the other, and hard still fills its sheet', async () => {
    const single = await benchLists('en', { categories: CATEGORIES, most: 1 });
    const bothFilled = (level) =>
      rounds({ level, computers: 2 })
        .map((game) => sheetsOf(game, single))
        .filter(([one, other]) => one[0] && other[0]).length;
    expect(bothFilled('easy')).toBe(0);
    expect(bothFilled('hard')).toBeGreaterThan(90);
  });

  test('each has the first choice about as often as the others', async () => {
    const short = await benchLists('en', { categories: CATEGORIES, most: 3 });
    const all = rounds({ level: 'easy', computers: 5 }).map((game) => sheetsOf(game, short));
    const famous = [0, 1, 2, 3, 4].map(
      (index) =>
        all.flatMap((sheets) => sheets[index].filter((entry, at) => entry === short[at].famousFor('M')[0]))
          .length,
    );
    expect(Math.max(...famous) / Math.min(...famous)).toBeLessThan(1.4);
  });

  test('nobody’s sheet changes what they write', () => {
    const scenario = new Scenario(1, { categories: CATEGORIES.join(), computers: 3, level: 'hard' }).start(
      0.5,
    );
    const before = sheetsOf(scenario.game, lists);
    expect(sheetsOf(scenario.write('Ada', ...before[0]).game, lists)).toEqual(before);
  });

  test.each([1, 2, 3])('the levels keep their order with %i answers for a letter', async (most) => {
    const [, normal, hard] = compareLevels('en', await benchLists('en', { most }), 20, new Random(1).next);
    expect(Math.min(normal.beatsBelow, hard.beatsBelow)).toBeGreaterThanOrEqual(0.8);
  });
});

describe('Stop', () => {
  test('hard calls it on a full sheet, and never within 45 seconds', () => {
    const games = rounds({ level: 'hard' });
    for (const game of games) {
      const ending = endingOf(game);
      expect(ending?.cause).toBe(writtenBy(game).includes('') ? undefined : 'stop');
      expect(ending?.at ?? 45_000).toBeGreaterThanOrEqual(45_000);
    }
    expect(games.filter(endingOf).length).toBeGreaterThan(80);
  });

  test.each([{ level: 'easy' }, { level: 'normal' }, { level: 'hard', rules: 'no-stop' }])(
    'is never called with %j',
    (options) => {
      expect(rounds(options).filter(endingOf)).toEqual([]);
    },
  );
});

test('each level beats the one below, and normal is a fair match for the model of a player', async () => {
  const [, normal, hard] = compareLevels('en', await benchLists('en'), 40, new Random(1).next);
  expect(normal.beatsBelow).toBeGreaterThanOrEqual(0.8);
  expect(hard.beatsBelow).toBeGreaterThanOrEqual(0.8);
  expect(normal.beatsModel).toBeGreaterThan(0.3);
  expect(normal.beatsModel).toBeLessThan(0.7);
});

test('a capital’s other name is no city of its own for a computer to write', () => {
  expect(lists[0]?.wellKnownFor('R')).not.toContain('Roma');
  expect(lists[0]?.thingOf('Roma')).toBe('Rome');
});
