import { expect, test } from 'vitest';
import { listsFor } from '../../src/app/answers/index.ts';
import { scoredEntries } from '../../src/game/record.ts';
import { lastResult } from '../../src/game/roster.ts';
import { Room } from '../support/room.ts';

const names = (count: number) => Array.from({ length: count }, (_, seat) => `P${seat}`);

function rating(count: number, entriesOf: (seat: number) => string[], options = {}, lists = []) {
  const room = new Room(names(count), { categories: 'One', ...options }, lists);
  room.write(entriesOf);
  room.act(0, { type: 'close', round: 1 });
  return room;
}

function scored(room: Room) {
  room.wait(120);
  return lastResult(room.game);
}

test.each([
  [1, 0, 'unique'],
  [2, 0, 'invalid'],
  [2, 1, 'invalid'],
  [2, 2, 'unique'],
  [2, 3, 'unique'],
])('with %i against an entry and %i for it, it is %s', (against, inFavour, mark) => {
  const room = rating(26, (seat) => [seat === 25 ? 'Mordor' : 'Mainz']);
  for (let seat = 0; seat < against + inFavour; seat++)
    room.rate(seat, (text) => seat < against && text === 'Mordor');
  expect(scoredEntries(scored(room)).at(-1).mark).toBe(mark);
});

test('every line gets three raters, never its writer, and no rating grows with the room', () => {
  const room = rating(120, (seat) => [`Ma${seat}`, `Mb${seat}`], { categories: 'One, Two' });
  const raters = new Map<string, number>();
  for (let seat = 0; seat < 37; seat++) {
    const share = room.rate(seat);
    expect(share).toHaveLength(20);
    expect(share.filter((text) => text.slice(2) === String(seat))).toEqual([]);
    for (const text of share) raters.set(text, (raters.get(text) ?? 0) + 1);
  }
  expect([...raters.values()].filter((count) => count >= 3)).toHaveLength(240);
  expect(JSON.stringify(room.game.stage.judging.ratings[0]).length).toBeLessThan(1000);
});

test('a few raters get the doubtful entries first, the leaders’ before others’, and none that a list knows', async () => {
  const lists = await listsFor('en', ['Country', 'One']);
  const entriesOf = (seat: number) =>
    seat < 30 ? [`Mzq${seat}xv`, seat < 20 ? '' : `Mine ${seat}`] : ['Mali', ''];
  const room = rating(40, entriesOf, { categories: 'Country, One' }, lists);
  const share = room.rate(39);
  expect(share.filter((text) => text.startsWith('Mzq'))).toHaveLength(20);
  expect(share.filter((text) => /^Mzq2\d/.test(text))).toHaveLength(10);
  expect([room.rate(38), room.rate(37)]).toEqual([share, share]);
  expect([0, 1, 2, 3, 4, 5].flatMap((seat) => room.rate(seat))).not.toContain('Mali');
});

test('the lines of somebody who leaves without confirming are dealt again', () => {
  const room = rating(60, (seat) => [`Ma${seat}`]);
  const share = room.rate(1).filter((text) => !['Ma2', 'Ma3', 'Ma4'].includes(text));
  room.rate(2);
  room.act(3, { type: 'takeShare', round: 1 });
  room.act(3, { type: 'leave' });
  expect(room.rate(4)).toEqual(expect.arrayContaining(share.slice(0, 15)));
});

test.each([
  [2, 0, 0],
  [3, 0, 1],
  [3, 1, 0],
])('%i against an entry and %i for it set %i precedents', (against, inFavour, count) => {
  const room = rating(26, (seat) => [seat === 25 ? 'Mordor' : 'Mainz']);
  for (let seat = 0; seat < against + inFavour; seat++)
    room.rate(seat, (text) => seat < against && text === 'Mordor');
  expect(scored(room).precedentChanges).toHaveLength(count);
});

test('a favourite is picked from the share, which then has known entries too', async () => {
  const lists = await listsFor('en', ['Country']);
  const room = rating(
    26,
    (seat) => [seat === 25 ? 'Malta' : 'Mali'],
    { categories: 'Country', rules: 'favourite' },
    lists,
  );
  expect(room.rate(1)).toEqual(['Malta']);
  const [{ category, line }] = room.viewOf(1).share.lines;
  room.act(1, { type: 'favour', round: 1, favourite: { category, line } });
  expect(() => room.act(2, { type: 'favour', round: 1, favourite: { category, line } })).toThrow(
    'notAFavourite',
  );
  expect(scoredEntries(scored(room)).at(-1).points).toBe(15);
});

test('late sheets hold a room up until they are decided, which one press does for all', () => {
  const room = rating(40, () => ['']);
  for (let seat = 1; seat <= 30; seat++)
    room.act(seat, { type: 'submit', round: 1, form: { size: 5, fields: ['Mainz'], box: '' } });
  expect(scored(room)).toBeUndefined();
  room.act(0, { type: 'admitAll', round: 1, upTo: 30, yes: false });
  const result = lastResult(room.game);
  expect(result.round.declined).toHaveLength(30);
  expect(scoredEntries(result).filter(({ points }) => points > 0)).toEqual([]);
});
