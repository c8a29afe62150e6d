import { expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  deleteData,
  labelsOn,
  openLobby,
  panelOf,
  privateMessagesOf,
  standingsOn,
  strike,
  write,
} from '../support/moves.ts';
import { HOUR, OWN_TIME, writeThing } from '../support/own-time.ts';

const entriesOn = (person: Person) =>
  panelOf(person).menus[0].options.map(({ label }) => label.replace('❓ ', ''));

/** P1 writes Mordor, P2 Mxqzt, P3 Madrid and P4 Berlin, and all others Mainz. The last has their form still open. */
async function roomThatRates(size: number, options = {}) {
  const evening = await gameEvening();
  const people = Array.from({ length: size }, (_, index) => evening.member(`P${index}`));
  await openLobby(people, { categories: 'City', letters: 'M', rounds: 1, grace: 0, ...options });
  const lobby = evening.board().plain;
  await people[0].press('Start', { on: evening.board() });
  const cities = ['Mainz', 'Mordor', 'Mxqzt', 'Madrid', 'Berlin'];
  for (const [index, person] of people.slice(0, -1).entries())
    await write(person, { City: cities[index] ?? 'Mainz' });
  await people.at(-1).press('Write');
  await people[0].press('Stop!');
  return { ...evening, people, lobby };
}

async function rate(person: Person, ...struck: string[]) {
  await person.press('Rate');
  if (struck.length > 0) await strike(person, ...struck);
  await person.press('Confirm');
}

test('a room rates in shares, goes on without the silent, and finds its places', async () => {
  const { people, board, wait, restart, lobby } = await roomThatRates(28, { scoring: 'table' });
  const [lead, mordor, mxqzt, madrid, berlin, ada, bob, cy] = people;
  expect(lobby).toMatch(/Players \(28\)\nP0 👑\nJoined last: P22, .*P27.*rates a share instead/s);
  expect(board().plain).toContain('Confirmed: 0 of 28');
  expect(privateMessagesOf(ada).flatMap(({ menus }) => menus)).toEqual([]);

  await mordor.press('Rate', { on: board() });
  expect(entriesOn(mordor)).toEqual(['Mxqzt', 'Berlin']);
  await mxqzt.press('Rate', { on: board() });
  // Nobody strikes an entry alone.
  await strike(mxqzt, '❓ Mordor');
  await restart();
  await rate(ada, '❓ Mxqzt');
  await rate(bob, '❓ Mxqzt');

  const slow = people[27];
  await slow.submit({ City: 'Mxvvq' });
  await lead.press('Late sheets', { on: board() });
  await lead.press('Admit');
  expect(board().plain).toMatch(/New entries to rate: @?P5 @?P6/);
  for (const person of [ada, bob]) {
    await person.press('Rate', { on: board() });
    expect(entriesOn(person)).toEqual(['Mxvvq']);
    await strike(person, '❓ Mxvvq');
    await person.press('Confirm');
  }
  await deleteData(cy);
  await wait(120);

  expect(standingsOn(board())).toHaveLength(10);
  expect(standingsOn(board()).slice(0, 3)).toEqual(['1. P1 10 (+10)', '1. P3 10 (+10)', '3. P0 5 (+5)']);
  const { message: place } = await mxqzt.press('My place', { on: board() });
  expect(place.plain).toMatch(/place 26 of 28.*26\. P2 0 \(\+0\) 👈\n26\. P4 0.*26\. P27 0/s);
  expect((await berlin.command('/slf status')).message.plain).toContain('place 26 of 28');
  expect((await madrid.press('My sheet', { on: board() })).message.plain).toContain('place 1 of 28');

  await lead.press('Correct', { on: board() });
  await lead.press('Find');
  expect((await lead.submit({ 'What are you looking for?': 'mord' })).text).toContain('Mordor');
  await lead.choose('Strike entries', ['Mordor']);
  expect(standingsOn(board()).slice(0, 2)).toEqual(['1. P3 10 (+10)', '2. P0 5 (+5)']);
  await lead.press('Find');
  await lead.submit({ 'What are you looking for?': 'p27' });
  await lead.choose('Open an entry', ['Mxvvq']);
  await lead.press('Unique', { under: 'Mxvvq' });
  expect(standingsOn(board())[1]).toBe('1. P27 10 (+10)');

  await lead.command('/slf hide');
  await lead.press('Find');
  const { message: hiding } = await lead.submit({ 'What are you looking for?': 'P27' });
  expect(hiding.menus[0].options.map(({ label }) => label)).toEqual(['Mxvvq']);
  expect((await lead.choose('Entries to hide', ['Mxvvq'])).text).toContain('Nothing was found');
  expect(board().plain).not.toContain('Mxvvq');
}, 120_000);

test('above 20 people no panel is sent unasked, and up to 25 sides rate everything', async () => {
  const { people, board } = await roomThatRates(21);
  expect(people.flatMap(privateMessagesOf).flatMap(({ menus }) => menus)).toEqual([]);
  expect(labelsOn(board())).toContain('Rate');
  await people[1].press('Rate', { on: board() });
  expect(entriesOn(people[1]).sort()).toEqual(['Berlin', 'Madrid', 'Mainz', 'Mordor', 'Mxqzt']);
}, 120_000);

test('a room in own time is told of each turn once, and goes on without the silent', async () => {
  const { member, channel, board, skip } = await gameEvening();
  const people = Array.from({ length: 27 }, (_, index) => member(`P${index}`));
  await openLobby(people, { ...OWN_TIME, letters: 'KM', rounds: 2 });
  await people[0].press('Start', { on: board() });
  const entry = await writeThing(people[1], 'apple');
  for (const person of people.slice(2)) await writeThing(person, 'berry');
  await people[0].press('Pass');
  expect(people.map(({ pings }) => pings.length)).toEqual(people.map(() => 2));
  expect(board().plain).toContain('the round goes on without them');
  for (const person of people.slice(2, 4)) await rate(person, entry);
  await skip(48 * HOUR);
  expect(standingsOn(channel.messages.at(-2))[0]).toBe('1. P2 5 (+5)');
  expect(board().pinged).toHaveLength(27);
});

test('in own time, further messages ping those for whom the board has no room', async () => {
  const { member, channel, board, skip, restart } = await gameEvening();
  const people = Array.from({ length: 62 }, (_, index) => member(`P${index}`));
  const pings = () => [...new Set(people.map((person) => person.pings.length))];
  await openLobby(people, OWN_TIME);
  await people[0].press('Start', { on: board() });
  expect(channel.messages[0].plain).toMatch(/Your turn: .*P59 … and 2 more/);
  expect(board().plain).toMatch(/^Your turn: @?P60 @?P61$/);
  const call = board();
  await restart();
  await deleteData(people.pop());
  expect(board().plain).toMatch(/^Your turn: @?P60$/);
  expect(pings()).toEqual([1]);

  await writeThing(people[60], 'apple');
  await skip(48 * HOUR);
  expect(channel.messages.map(({ id }) => id)).not.toContain(call.id);
  expect(people[60].pings).toHaveLength(2);
});

test('a board whose mentions AutoMod blocks comes without them', async () => {
  const { ada, bob, server, board, tolerate } = await gameEvening();
  tolerate(200_000);
  await openLobby([ada, bob], OWN_TIME);
  server.blockWords([bob.id]);
  await ada.press('Start', { on: board() });
  expect(board().plain).toMatch(/Write when it suits you.*Ada.*Bob/s);
  expect(board().pinged).toEqual([]);
});

test('a board that AutoMod blocks for a word and for its mentions comes without both', async () => {
  const { ada, bob, server, board, tolerate } = await gameEvening();
  tolerate(200_000);
  await openLobby([ada, bob], OWN_TIME);
  server.blockWords([bob.id, 'Thing']);
  await ada.press('Start', { on: board() });
  expect(board().plain).toMatch(/Write when it suits you.*Category 1.*Player 1.*Player 2/s);
  expect(board().pinged).toEqual([]);
});

test('a room rates in shares in a group DM too', async () => {
  const evening = await gameEvening();
  const people = Array.from({ length: 3 }, (_, index) => evening.member(`P${index}`));
  people[0].installApp();
  const group = evening.discord.createGroupDm(people);
  // A group holds ten people, so only guests make a room of it.
  const guests = Array.from({ length: 23 }, (_, index) => `G${index}`);
  await openLobby(people, { categories: 'City', letters: 'M', rounds: 1, grace: 0 });
  for (const name of guests) {
    await people[0].press('Settings');
    await people[0].press('Add guest');
    await people[0].submit({ Name: name });
  }
  await people[0].press('Start');
  for (const [index, City] of ['Mainz', 'Mordor', 'Madrid'].entries()) await write(people[index], { City });
  await people[0].press('Stop!');
  await people[0].press('Close round');
  await people[0].press(labelsOn(people[0].messages.at(-1))[0]);
  expect(group.messages.at(-1).plain).toContain('Confirmed: 0 of 3');
  for (const person of [people[0], people[2]]) await rate(person, '❓ Mordor');
  await rate(people[1]);
  expect(standingsOn(group.messages.at(-1)).slice(0, 2)).toEqual(['1. P0 10 (+10)', '1. P2 10 (+10)']);
});
