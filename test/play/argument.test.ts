// What everybody sees while the initiator rules, and As I rated.
import { expect, test } from 'vitest';
import type { CommandInput } from '../../src/demo/stand-in/index.ts';
import { readRecord } from '../../src/store/entries.ts';
import { type Evening, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  deleteData,
  labelsOn,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
  writeSheets,
} from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const ENTRIES = ['Mainz', 'Mordor', 'Moria'];

/** Each player writes one city, and then strikes their list of `strikes` or just confirms. */
async function argument(
  evening: Evening,
  entries: string[],
  strikes: string[][],
  options: CommandInput = {},
) {
  const { ada, bob, cy, member } = evening;
  const players = entries.map((_, seat) => [ada, bob, cy][seat] ?? member(`Rater ${seat}`));
  const id = await startGame(players, { categories: 'City', letters: 'M', ...options });
  await writeAndPass(players, 'City', entries);
  for (const [seat, player] of players.entries())
    await strikeAndConfirm(player, 'City', ...(strikes[seat] ?? []));
  return id;
}

const textOn = ({ plain }: { plain: string }) => plain.replaceAll('\u00a0', ' ');

test('the board shows the disputed entries and each ruling, which Back takes off again', async () => {
  const evening = await gameEvening();
  const { ada, board, restart } = evening;
  await argument(evening, ENTRIES, [[], [], ['Mordor', 'Moria']]);
  const before = board();
  expect(textOn(before)).toMatch(/Does Mordor count\?\nCity\n+Still to come:\n⏳ Moria · City/);
  expect(before.plain).not.toMatch(/Mainz|Bob|Cy|👍/);
  await ada.press('Invalid', { on: ada.dms[0] });
  await restart();
  expect(textOn(board())).toMatch(/❌ Mordor · City\n+Does Moria count\?/);
  await ada.press('Back', { on: ada.dms[0] });
  expect([board().id, board().text]).toEqual([before.id, before.text]);
  await ada.press('Valid', { on: ada.dms[0] });
  expect(textOn(board())).toContain('✅ Mordor · City');
});

test('the board is the same whoever wrote what and whoever objected, the initiator included', async () => {
  const seen = async (entries: string[], strikes: string[][]) => {
    const evening = await gameEvening();
    await argument(evening, entries, strikes);
    return evening.board().text;
  };
  expect(await seen(ENTRIES, [['Mordor', 'Moria']])).toBe(
    await seen(ENTRIES.toReversed(), [[], ['Moria', 'Mordor'], ['Moria']]),
  );
});

test('counts show, on the board and in the DM, only where no rater stands alone', async () => {
  const evening = await gameEvening();
  const { ada, board } = evening;
  const four = ['Mordor', 'Moria'];
  await argument(
    evening,
    [...ENTRIES, 'Metz', 'Minas'],
    [['Minas', 'Metz', ...four], ['Metz', ...four], four, ['Moria']],
  );
  expect(textOn(board())).toMatch(
    /Does Metz count\?\nCity · 👍 3 👎 2\n.*Minas · City\n⏳ Mordor · City · 👍 2 👎 3\n⏳ Moria · City\n/s,
  );
  expect(ada.dms[0].plain).toContain('2 objected, 3 did not');
  await ada.press('Valid', { on: ada.dms[0] });
  expect(ada.dms[0].plain).not.toContain('objected');
});

test('where the majority decides, only ties are shown, and the record keeps which they were', async () => {
  const evening = await gameEvening();
  const { ada, board, database } = evening;
  const strikes = [['Mordor', 'Moria'], ['Mordor']];
  const id = await argument(evening, [...ENTRIES, 'Metz'], strikes, { rules: 'majority', letters: 'M' });
  expect(board().plain).toContain('Mordor');
  expect(board().plain).not.toContain('Moria');
  await ada.press('Valid', { on: ada.dms[0] });
  const record = await readRecord(database.db, id, 1);
  expect(record?.entries.filter(({ wasDisputed }) => wasDisputed).map(({ text }) => text)).toEqual([
    'Mordor',
  ]);
});

test('a ruling on two entries shows whether they are the same', async () => {
  const { ada, bob, cy, member, board } = await gameEvening();
  const players = [ada, bob, cy, member('Di')];
  await startGame(players, { categories: 'City, River', letters: 'M' });
  await writeSheets(players, [
    ['München', 'Maas'],
    ['Munich', 'Meuse'],
    ['Mainz', 'Main'],
    ['Metz', 'Mosel'],
  ]);
  await ada.press('Rate');
  await ada.press('River');
  await ada.press('Duplicate', { under: '**Main**' });
  await ada.press('Mosel');
  await ada.press('Rate');
  await ada.press('City');
  await ada.press('Duplicate', { under: '**Mainz**' });
  await ada.press('Metz');
  await confirmAll(players);
  expect(textOn(board())).toMatch(/Are Mainz and Metz the same\?.*⏳ Main = Mosel\? · River/s);
  await ada.press('Different', { on: ada.dms[0] });
  expect(textOn(board())).toContain('✅ Mainz ≠ Metz · City');
  await ada.press('As I rated', { on: ada.dms[0] });
  expect(standingsOn(board()).slice(-1)).toEqual([expect.stringMatching(/ 10 \(/)]);
});

test('no entry shows while a player who has not confirmed may still send a form', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  await startGame([ada, bob, cy], { categories: 'City', letters: 'M', grace: 0 });
  await cy.press('Write');
  await write(bob, { City: 'Mordor' });
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  await confirmAll([bob]);
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await ada.press('Finish rating');
  await ada.press('Finish it');
  expect(board().plain).toContain('a form may still come from: Cy');
  expect(board().plain).not.toContain('Mordor');
  await cy.submit({ City: 'Minden' });
  expect(board().plain).toContain('Does Mordor count?');
  await ada.press('As I rated', { on: ada.dms[0] });
  expect(textOn(board())).toContain('❌ Mordor');
  expect(board().plain).not.toContain('Minden');
});

test('hiding an entry, deleting one’s data and a kick take it off the board', async () => {
  const evening = await gameEvening();
  const { ada, bob, cy, board } = evening;
  await argument(evening, ['Mainz', 'Mordor', 'Moria', 'Muck', 'Mud'], [['Mordor', 'Moria', 'Muck', 'Mud']]);
  for (const _ of [1, 2]) await ada.press('Invalid', { on: ada.dms[0] });
  await ada.command('/slf hide');
  await ada.choose('Entries to hide', ['Muck']);
  await deleteData(bob);
  await ada.command('/slf kick', { player: cy });
  expect(textOn(board())).toMatch(/❌ \(hidden\) · City.*Mud/s);
  expect(board().plain).not.toMatch(/Muck|Mordor|Moria/);
});

test('an entry that AutoMod blocks leaves a board without entries, on which Resolve works', async () => {
  const evening = await gameEvening();
  const { ada, board, server, tolerate } = evening;
  tolerate(200000);
  server.blockWords(['mordor']);
  await argument(evening, ENTRIES, [['Mordor', 'Moria']]);
  expect(board().plain).toMatch(/Opinions differ.*Ada decides.*(AutoMod|filter)/s);
  expect(board().plain).not.toContain('Moria');
  const question = await ada.press('Resolve');
  expect(question.text).toContain('Mordor');
  await ada.press('Keep suggestions', { on: question.message });
  await evening.wait(60);
  const record = evening.channel.messages.map(textOn).join();
  expect(record).toContain('filter blocked');
  expect(record).not.toMatch(/Opinions differ|disputed/);
});

test('in a group the board follows the rulings, and is folded without its entries', async () => {
  const evening = await gameEvening();
  const { ada, wait } = evening;
  const group = PLACES['a group'](evening);
  await argument(evening, ENTRIES, [['Mordor', 'Moria']]);
  await ada.press('Invalid', { on: (await ada.press('Resolve')).message });
  expect(textOn(group.messages.at(-1))).toContain('❌ Mordor');
  await wait(20 * 60);
  expect(group.messages.join()).not.toMatch(/Mordor|Moria/);
});

test('a long argument shows the latest rulings and the next disputes, as the text that was typed', async () => {
  const { ada, bob, cy, member, board } = await gameEvening();
  const players = [ada, bob, cy, member('Di')];
  const categories = ['City', 'River', 'Name', 'Animal'];
  await startGame(players, { categories: categories.join(', '), letters: 'M' });
  const sheets = ['Mango', 'Melon', 'Mint', 'Mud'].map((word) =>
    categories.map((_, category) => `${word}${category} ${'*_~'.repeat(14)}`),
  );
  await writeSheets(players, sheets);
  await bob.press('Rate');
  for (const [category, name] of categories.entries()) {
    await bob.press(name);
    for (const sheet of sheets) await bob.press('Invalid', { under: sheet[category].split(' ')[0] });
    await bob.press('Back');
  }
  await confirmAll(players);
  for (let ruled = 0; ruled < 8; ruled++) await ada.press('Invalid', { on: ada.dms[0] });
  expect(board().plain).toContain(`Does ${sheets[0][2]} count?`);
  expect(board().plain).toMatch(/… and 2 more\n❌\sMint0.*Mud1.*Does.*Melon2.*Mint3[^\n]*\n… and 1 more/s);
});

test('while requests are scarce, the board’s rulings wait and the DM does not', async () => {
  const evening = await gameEvening({ bot: { requestsPerSecond: 10 } });
  const { ada, server, board, clock, wait, hastily } = evening;
  await argument(evening, ENTRIES, [['Mordor', 'Moria']]);
  await wait(5);
  clock.advance(2000);
  for (let game = 0; game < 6; game++) {
    const stranger = server.addMember('Stranger');
    stranger.goTo(server.createChannel('busy'));
    await stranger.command('/slf create');
  }
  await hastily(() => ada.press('Invalid', { on: ada.dms[0] }));
  expect(ada.dms[0].plain).toContain('Does Moria count?');
  expect(board().plain).toContain('Does Mordor count?');
  await wait(2);
  expect(textOn(board())).toContain('❌ Mordor');
});

test('As I rated settles the rest either way, notes the initiator’s gain, and sets no precedent', async () => {
  const evening = await gameEvening();
  const { ada, bob, board } = evening;
  await argument(evening, ['Mordor', 'Moria', 'Minas'], [['Moria', 'Minas'], ['Mordor']]);
  await ada.press('Valid', { on: ada.dms[0] });
  await ada.press('As I rated', { on: ada.dms[0] });
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Cy 10 (+10)', '3. Bob 0 (+0)']);
  expect(board().plain).toContain('Ada ruled on their own entry: Mordor');
  await startGame([ada, bob], { categories: 'City', letters: 'M' });
  await writeAndPass([ada, bob], 'City', ['Moria', 'Mordor']);
  expect((await bob.press('Rate')).message?.plain).not.toMatch(/📌|❌/);
});

test('an initiator who has not rated has no As I rated', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  await startGame([ada, bob, cy], { categories: 'City', letters: 'M' });
  await writeAndPass([ada, bob, cy], 'City', ENTRIES);
  await confirmAll([bob]);
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await ada.press('Finish rating');
  await ada.press('Finish it');
  const [old] = ada.dms;
  await ada.command('/slf handover', { player: cy });
  expect(labelsOn(cy.dms[0])).toContain('Keep suggestions');
  expect(labelsOn(cy.dms[0])).not.toContain('As I rated');
  await ada.press('As I rated', { on: old });
  expect(board().plain).toContain('Does Mordor count?');
});
