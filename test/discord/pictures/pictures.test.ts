import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLogger } from '../../../src/cli/log.ts';
import { loadFonts } from '../../../src/discord/pictures/canvas/fonts.ts';
import { drawable } from '../../../src/discord/pictures/canvas/glyphs.ts';
import { createPainter } from '../../../src/discord/pictures/painter.ts';
import { writtenName } from '../../../src/discord/pictures/parts.ts';
import { SEEDED } from '../../support/arbitraries.ts';
import { paperTable, roundTables, scoredRound } from './samples.ts';

const covers = await loadFonts();
const drawn = (text: string) => drawable({ text, otherwise: 'Player 2' }, covers);
const many = (count: number, text: string) => Array.from({ length: count }, () => text);
const tableOf = (names: string[]) =>
  roundTables(
    names,
    ['City'],
    names.map(() => ['Mainz']),
  )[0];
const largest = () =>
  roundTables(many(25, '𝓜'.repeat(32)), many(12, 'W'.repeat(80)), Array(25).fill(many(12, 'W'.repeat(50))));

function painterWith(load?: Parameters<typeof createPainter>[1]) {
  const logs: string[] = [];
  return {
    logs,
    paint: createPainter(createLogger('warn', { write: (line) => void logs.push(line) }), load),
  };
}

describe('characters', () => {
  test.each(['Łucja Żółć', 'Αλέξανδρος', 'Владимир', 'Nguyễn Thị', 'İzmir ẞ', 'محمد', 'שלום', 'Sam (2)'])(
    '%s is drawn as written',
    (text) => expect(drawn(text)).toBe(text),
  );

  test.each([
    ['北京', 'BeiJing'],
    ['𝓜𝓪𝔁', 'Max'],
    ['Sam 👨‍👩‍👧 Lee', 'Sam Lee'],
    ['🎉🇩🇪', 'Player 2'],
    ['🎉 (2)', 'Player 2'],
    ['\ue000\ufffd', 'Player 2'],
  ])('%s becomes %s', (text, expected) => expect(drawn(text)).toBe(expected));

  test.each([
    ['Ba🎉d', 'Ba d'],
    ['B𝓪𝓭', 'B□□'],
    ['B北京', 'B□□'],
  ])('the entry %s is not made into another word', (text, expected) =>
    expect(drawable({ text, otherwise: '', isVerbatim: true }, covers)).toBe(expected),
  );

  test('whatever is written, the font has all that is drawn', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), (a, b) => {
        expect([...drawn(a + b)].filter((char) => !covers(char.codePointAt(0) ?? 0))).toEqual([]);
      }),
      SEEDED,
    );
  });
});

describe('content', () => {
  test.each([
    [6, [6], 10],
    [7, [4, 3], 5],
    [12, [4, 4, 4], 3],
  ])('%i categories stand in blocks of %j, with %i rounds to a page', (count, blocks, rows) => {
    const { picture } = paperTable(many(count, 'City'), Array(23).fill(many(count, 'Mainz')));
    expect(picture.parts.map((part) => [part.blocks.map(({ length }) => length), part.rows.length])).toEqual([
      [blocks, rows],
    ]);
    expect(picture.total.label).toBe('Total of all 23 rounds');
  });

  test.each([
    [5, 7, ['5×7']],
    [5, 12, ['5×6', '5×6']],
    [7, 7, ['4×7', '3×7']],
    [10, 7, ['5×7', '5×7']],
    [11, 7, ['4×7']],
    [6, 8, ['3×4', '3×4', '3×4', '3×4']],
    [1000, 12, ['4×6', '4×6']],
  ])('%i sheets of %i categories are drawn as %j', (players, count, sizes) => {
    const tables = roundTables(
      many(players, 'Sam'),
      many(count, 'City'),
      Array(players).fill(many(count, 'Mainz')),
    );
    expect(tables.map(({ picture }) => `${picture.writers.length}×${picture.rows.length}`)).toEqual(sizes);
  });

  test('beside the leaders stands each Solo or the commonest valid answer', () => {
    const names = Array.from({ length: 12 }, (_, seat) => `P${seat}`);
    const sheets = names.map((_, seat) => [
      seat < 2 ? 'Mainz' : seat < 7 ? '!Mordor' : seat < 10 ? 'Madrid' : 'Minsk',
      seat === 11 ? 'Mosel' : '',
      `M${'o'.repeat(seat)}`,
    ]);
    const [{ picture }] = roundTables(names, ['City', 'River', 'Noise'], sheets);
    expect(picture.writers.map(({ text }) => text)).toEqual(['P0', 'P1', 'P2', 'P3']);
    expect(picture.rows.map(({ cells }) => [cells[4].entry.text, cells[4].caption.text])).toEqual([
      ['Madrid', '×3'],
      ['Mosel', 'P11'],
      ['', ''],
    ]);
    expect(picture.notes).toEqual(['The 4 leaders of 12']);
  });

  test('a browser player keeps a mark that the font has, even if nothing is left of their name', () => {
    const { game } = scoredRound(['Ada', 'Mia', '🦄'], ['City'], [['Mainz']]);
    const members = game.members.map((member) => ({ ...member, inBrowser: member.seat > 0 }));
    const names = members.map(({ side }) => drawable(writtenName({ ...game, members }, side), covers));
    expect(names).toEqual(['Ada', '☎\u00a0Mia', '☎\u00a0Player 3']);
    expect([...names[1]].every((char) => covers(char.codePointAt(0)))).toBe(true);
  });

  test('bonuses, disputes and penalties have signs that the font has, and are explained', () => {
    const [{ picture }] = roundTables(
      ['Ada', 'Bob'],
      ['Toon'],
      [['Mickey Mouse'], ['!Mud']],
      'en',
      ({ seat }) =>
        seat === 0
          ? { points: 45, isDoubled: true, isFavourite: true }
          : { points: -10, penalty: 10, wasDisputed: true },
    );
    expect(picture.rows[0].cells.map(({ caption }) => drawable(caption, covers))).toEqual(['45 ✦ ♥', '0 ⚖']);
    expect(picture.notes.map((note) => note.split(' ')[0])).toEqual(['✦', '♥', '⚖', 'Stop']);
    expect(picture.sums?.map(({ penalty }) => penalty)).toEqual([undefined, '(−10)']);
  });

  test('alt text that is too long ends after a whole entry', () => {
    const [{ alt }] = roundTables(many(5, 'Sam'), many(7, 'City'), Array(5).fill(many(7, 'M'.repeat(50))));
    expect(alt).toMatch(/Duplicate\)[,.] …$/);
  });

  test('the largest game keeps to the limit for alt text', () => {
    for (const { alt } of [
      ...largest(),
      paperTable(many(6, 'City'), Array(10).fill(many(6, 'W'.repeat(50)))),
    ])
      expect(alt.length).toBeLessThanOrEqual(1024);
  });
});

describe('the painter', () => {
  test('draws the largest pictures, each the same whatever is drawn beside it', async () => {
    const { paint, logs } = painterWith();
    const table = paperTable(many(12, 'W'.repeat(40)), Array(3).fill(many(12, 'W'.repeat(50)))).picture;
    const board = largest()[0].picture;
    const [first, between, again] = await Promise.all([table, board, table].map(paint));
    expect(logs).toEqual([]);
    expect([first, between].map((png) => png?.toString('latin1', 1, 4))).toEqual(['PNG', 'PNG']);
    expect(again?.equals(first as Buffer)).toBe(true);
  });

  test('draws a name that the font lacks exactly like its substitute', async () => {
    const { paint } = painterWith();
    const [lacking, plain, other] = await Promise.all(
      [
        ['北京', '🏆'],
        ['BeiJing', 'Player 2'],
        ['BeiJing', 'Player 3'],
      ].map(async (names) => (await paint(tableOf(names).picture))?.toString('base64')),
    );
    expect([lacking === plain, lacking === other]).toEqual([true, false]);
  });

  test('says once that the canvas is missing, and gives no picture', async () => {
    const { paint, logs } = painterWith(() => Promise.reject(new Error('Cannot find native binding')));
    const { picture } = tableOf(['Ada']);
    expect([await paint(picture), await paint(picture)]).toEqual([undefined, undefined]);
    expect(logs).toEqual([expect.stringContaining('without pictures')]);
  });

  test('goes on after a picture has failed', async () => {
    const results = [() => Promise.reject(new Error('out of memory')), async () => Buffer.from('PNG')];
    const { paint } = painterWith(async () => () => results.splice(0, 1)[0]());
    const { picture } = tableOf(['Ada']);
    expect([await paint(picture), await paint(picture)]).toEqual([undefined, Buffer.from('PNG')]);
  });
});
