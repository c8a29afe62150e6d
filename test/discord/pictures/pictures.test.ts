import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLogger } from '../../../src/cli/log.ts';
import { loadFonts } from '../../../src/discord/pictures/canvas/fonts.ts';
import { drawable } from '../../../src/discord/pictures/canvas/glyphs.ts';
import { createPainter } from '../../../src/discord/pictures/painter.ts';
import { SEEDED } from '../../support/arbitraries.ts';
import { paperTable, scoreboard } from './samples.ts';

const covers = await loadFonts();
const drawn = (text: string) => drawable({ text, otherwise: 'Player 2' }, covers);
const many = (count: number, text: string) => Array.from({ length: count }, () => text);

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

  test('the largest game keeps to the limit for alt text, and says who is left out', () => {
    const board = scoreboard(many(100, '𝓜'.repeat(32)));
    expect(board.picture.more).toBe('… and 75 more');
    for (const { alt } of [board, paperTable(many(6, 'City'), Array(10).fill(many(6, 'W'.repeat(50))))])
      expect(alt.length).toBeLessThanOrEqual(1024);
  });
});

describe('the painter', () => {
  test('draws the largest pictures, each the same whatever is drawn beside it', async () => {
    const { paint, logs } = painterWith();
    const table = paperTable(many(12, 'W'.repeat(40)), Array(3).fill(many(12, 'W'.repeat(50)))).picture;
    const board = scoreboard(many(25, 'W'.repeat(32))).picture;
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
      ].map(async (names) => (await paint(scoreboard(names).picture))?.toString('base64')),
    );
    expect([lacking === plain, lacking === other]).toEqual([true, false]);
  });

  test('says once that the canvas is missing, and gives no picture', async () => {
    const { paint, logs } = painterWith(() => Promise.reject(new Error('Cannot find native binding')));
    const { picture } = scoreboard(['Ada']);
    expect([await paint(picture), await paint(picture)]).toEqual([undefined, undefined]);
    expect(logs).toEqual([expect.stringContaining('without pictures')]);
  });

  test('goes on after a picture has failed', async () => {
    const results = [() => Promise.reject(new Error('out of memory')), async () => Buffer.from('PNG')];
    const { paint } = painterWith(async () => () => results.splice(0, 1)[0]());
    const { picture } = scoreboard(['Ada']);
    expect([await paint(picture), await paint(picture)]).toEqual([undefined, Buffer.from('PNG')]);
  });
});
