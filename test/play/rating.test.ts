import { expect, test } from 'vitest';
import type { Answer, CommandInput, Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, marksOn, standingsOn, startGame, write, writeAndPass } from '../support/moves.ts';

const SEVEN = ['Madrid', 'Mainz', 'Metz', 'Milan', 'Minsk', 'Mordor', 'Moria'];

/** A round of one category, City, that is ready to be rated. Ada, Bob and Cy wrote the first entries. */
async function roundOf(entries: string[], options: CommandInput = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy, member } = evening;
  const players = entries.map((_, seat) => [ada, bob, cy][seat] ?? member(`Guest ${seat}`));
  const id = await startGame(players, { categories: 'City', letters: 'M', ...options });
  await writeAndPass(players, 'City', entries);
  return { ...evening, players, id };
}

async function openCity(player: Person) {
  await player.press('Rate');
  return player.press('City');
}

const labelsOn = ({ message }: Answer) => message?.buttons.map(({ label }) => label);

/** The marks that are offered, for each line. */
function usableOn({ message }: Answer) {
  const rows = message.components[0].components.flatMap(({ components }) => (components ? [components] : []));
  return rows.slice(0, -1).map((row) => row.map(({ label }) => label));
}

test('the panel is private, suggests a mark for each line, and is one message throughout', async () => {
  const { bob } = await roundOf(['Mainz', 'MAINZ', 'Metz', 'Berlin', '']);
  const panel = await bob.press('Rate');
  expect(panel.private).toBe(true);
  const later = [await bob.press('City'), await bob.press('Invalid', { under: 'Metz' })];
  expect(marksOn(later[0])).toEqual({ 'Mainz ×2': 'Duplicate', Metz: 'Unique', Berlin: 'Invalid' });
  const back = await bob.press('Back');
  expect(back.message?.plain).toContain('❌ Metz');
  for (const { message } of [...later, back]) expect(message?.id).toBe(panel.message?.id);
});

test('five lines need neither pages nor a menu', async () => {
  const page = await openCity((await roundOf(SEVEN.slice(0, 5))).bob);
  expect(Object.keys(marksOn(page))).toEqual(SEVEN.slice(0, 5));
  expect(labelsOn(page)).not.toContain('Next');
  expect(page.message?.menus).toEqual([]);
});

test('more lines are paged, with Confirm on every page, and a press stays on its page', async () => {
  const { bob } = await roundOf(SEVEN);
  const pages = [await openCity(bob), await bob.press('Next')];
  expect(pages.map((page) => Object.keys(marksOn(page)))).toEqual([SEVEN.slice(0, 5), SEVEN.slice(5)]);
  for (const page of pages) expect(labelsOn(page)).toEqual(expect.arrayContaining(['Confirm', 'Back']));
  const struck = await bob.press('Invalid', { under: 'Moria' });
  expect(marksOn(struck)).toEqual({ Mordor: 'Unique', Moria: 'Invalid' });
  expect(marksOn(await bob.press('Previous'))).toEqual(marksOn(pages[0]));
});

test('the menu strikes several lines, and a line taken out of it gets its partner back', async () => {
  const { bob } = await roundOf([...SEVEN.slice(0, 4), 'Mölln', 'Molln']);
  await openCity(bob);
  const { message } = await bob.choose('Strike several', ['Madrid', 'Molln']);
  const selected = message?.menus[0].options.flatMap(({ label, selected }) => (selected ? label : []));
  expect(selected).toEqual(['Madrid', 'Molln']);
  expect((await bob.press('Back')).message?.plain).toMatch(/^(?!.*👥).*❌ Madrid/s);
  await bob.press('City');
  await bob.choose('Strike several', []);
  expect((await bob.press('Back')).message?.plain).toMatch(/^(?!.*❌).*👥 Mölln/s);
});

test('Duplicate asks which among the valid lines, unless only one is possible', async () => {
  const { bob } = await roundOf(['München', 'Münster', 'Mainz', 'Berlin']);
  await openCity(bob);
  const question = await bob.press('Duplicate', { under: '**Münster**' });
  expect(labelsOn(question)).toEqual(expect.arrayContaining(['München', 'Mainz']));
  for (const text of ['Berlin', 'Münster']) expect(labelsOn(question)).not.toContain(text);
  const linked = { München: 'Duplicate', Münster: 'Duplicate', Mainz: 'Unique', Berlin: 'Invalid' };
  expect(marksOn(await bob.press('München'))).toEqual(linked);
  expect(marksOn(await bob.press('Duplicate', { under: 'Mainz' })).Mainz).toBe('Duplicate');
});

test('leaving the question which line is the same does not accept a struck line', async () => {
  const { bob } = await roundOf(['Mainz', 'Metz', 'Berlin']);
  await openCity(bob);
  await bob.press('Duplicate', { under: 'Berlin' });
  expect(marksOn(await bob.press('Back')).Berlin).toBe('Invalid');
});

test('buttons that cannot apply are absent', async () => {
  const { bob } = await roundOf(['Mainz', 'Mainz', 'Metz']);
  expect(usableOn(await openCity(bob))).toEqual([
    ['Duplicate', 'Invalid'],
    ['Unique', 'Duplicate', 'Invalid'],
  ]);
  expect(usableOn(await bob.press('Invalid', { under: 'Mainz' }))).toEqual([
    ['Duplicate', 'Invalid'],
    ['Solo', 'Invalid'],
  ]);
});

test('one press parts Köln and koln', async () => {
  const { bob } = await roundOf(['Köln', 'koln'], { letters: 'K' });
  expect(marksOn(await openCity(bob))).toEqual({ Köln: 'Duplicate', koln: 'Duplicate' });
  expect(marksOn(await bob.press('Unique', { under: '**koln**' }))).toEqual({
    Köln: 'Unique',
    koln: 'Unique',
  });
});

test('striking a line of several writers and taking that back leaves its partner a duplicate', async () => {
  const { bob } = await roundOf(['Köln', 'Köln', 'koln'], { letters: 'K' });
  const before = marksOn(await openCity(bob));
  await bob.press('Invalid', { under: 'Köln ×2' });
  expect(marksOn(await bob.press('Duplicate', { under: 'Köln ×2' }))).toEqual(before);
});

test('near misses are pointed out and not merged', async () => {
  const { bob } = await roundOf(['Hamburg', 'Homburg'], { letters: 'H' });
  const panel = await openCity(bob);
  expect(marksOn(panel)).toEqual({ Hamburg: 'Unique', Homburg: 'Unique' });
  expect(panel.text).toMatch(/Hamburg.*\n-# close to Homburg/);
});

test('an entry with an article counts for the next word and is its duplicate', async () => {
  const { bob } = await roundOf(['The Hague', 'Hague', 'Den Haag'], { letters: 'H' });
  const marks = { 'The Hague': 'Duplicate', Hague: 'Duplicate', 'Den Haag': 'Invalid' };
  expect(marksOn(await openCity(bob))).toEqual(marks);
});

test('a line that counts for the letter is not said to have a wrong one', async () => {
  const { bob } = await roundOf(['the hague', 'Thehague'], { letters: 'H' });
  const panel = await openCity(bob);
  expect(Object.values(marksOn(panel))).toEqual(['Duplicate']);
  expect(panel.text).not.toContain('no H at the start');
});

test('a rating can be changed after Confirm, until the merge', async () => {
  const { ada, bob, board } = await roundOf(['Mainz', 'Mordor']);
  await confirmAll([bob]);
  await openCity(bob);
  const { message } = await bob.press('Invalid', { under: 'Mordor' });
  expect(board().plain).toContain('Confirmed: Bob');
  await openCity(ada);
  await ada.press('Invalid', { under: 'Mordor' });
  await ada.press('Confirm');
  const late = await bob.press('Unique', { under: 'Mordor', on: message });
  expect(late).toMatchObject({ private: true, text: expect.stringContaining('over') });
  expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
});

test('Finish rating is the initiator’s, confirms their rating and ignores untouched ones', async () => {
  const { ada, bob, board } = await roundOf(['Mainz', 'Mordor']);
  await openCity(bob);
  expect((await bob.press('Finish rating')).text).toContain('Only the initiator');
  await openCity(ada);
  await ada.press('Invalid', { under: 'Mordor' });
  await ada.press('Finish rating');
  await ada.press('Finish it');
  expect(ada.dms).toEqual([]);
  expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
});

test('an unconfirmed rating votes only in the categories it touched', async () => {
  const { ada, bob } = await gameEvening();
  await startGame([ada, bob], { categories: 'City, River', letters: 'M' });
  await write(ada, { City: 'Mainz', River: 'Main' });
  await write(bob, { City: 'Mordor', River: 'Milk' });
  await ada.press('Stop!');
  await openCity(bob);
  await bob.press('Invalid', { under: 'Mainz' });
  await ada.press('Rate');
  await ada.press('River');
  await ada.press('Invalid', { under: 'Milk' });
  await ada.press('Finish rating');
  await ada.press('Finish it');
  expect(ada.dms[0].plain).toMatch(/1 conflict.*Does Mainz count/s);
  await ada.press('Valid');
  expect(ada.screen).toContain('1. Ada 30 (+30)\n2. Bob 10 (+10)');
});
