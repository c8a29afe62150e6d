import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { systemClock } from '../../src/app/clock.ts';
import { csvOf, gameCsv } from '../../src/discord/views/results/csv.ts';
import type { ScoredEntry } from '../../src/game/record.ts';
import { Room } from '../support/room.ts';

const cell = (text: string) =>
  csvOf([[text]])
    .toString('utf16le')
    .slice(1, -2);

test('the file begins with the byte order mark of UTF-16LE', () => {
  expect([...csvOf([['ä', 5]])]).toEqual([0xff, 0xfe, 34, 0, 0xe4, 0, 34, 0, 9, 0, 53, 0, 13, 0, 10, 0]);
});

test.each([
  ['formulas', ['=A1', '+A1', '-A1', '@SUM(A:A)', '＝A1', ' =A1', "'=A1"]],
  ['numbers', ['007', '1e5', '1,5', '(5)', '$5', '50 %', 'EUR 5', '１２']],
  ['dates and times', ['1-2', '3/4', 'Mai 5', 'MARCH1', '1. Mai', '12:30']],
  ['truth values and errors', ['TRUE', 'false', 'Wahr', 'Falsch', '#N/A']],
  ['truth values of other languages', ['Verdadero', 'Vero', 'Faux', 'Prawda', 'Ложь']],
])('what looks like %s is marked as text', (_kind, texts) => {
  expect(texts.map(cell)).toEqual(texts.map((text) => `"\u200b${text}"`));
});

test('ordinary words stay as they are', () => {
  const texts = ['Köln', 'Mai', 'Baden-Baden', 'Wahrheit', 'Αθήνα', '東京', 'a,b;c', ''];
  expect(texts.map(cell)).toEqual(texts.map((text) => `"${text}"`));
});

test('the file of a long game in a full room is compressed to fit into a message', async () => {
  const names = Array.from({ length: 300 }, (_, seat) => `Somebody with a long name ${seat}`);
  const entries = Array.from({ length: 300 * 12 * 14 }, (_, row) => ({
    round: 1 + Math.floor(row / 3600),
    letter: 'M',
    seat: row % 300,
    category: 0,
    text: `Municipality of ${row}`.padEnd(40, 'x'),
    mark: 'unique',
    points: 10,
  })) as ScoredEntry[];
  const { name, data } = await gameCsv(new Room(names, {}).viewOf(0), entries, systemClock);
  expect(name).toBe('slf-K7M2PQ.csv.gz');
  expect(data.length).toBeLessThan(9_000_000);
  expect(gunzipSync(data).toString('utf16le').split('\r\n')).toHaveLength(entries.length + 2);
});
