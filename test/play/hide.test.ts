import { is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import type { CommandInput, Person } from '../../src/demo/stand-in/index.ts';
import * as schema from '../../src/store/schema.ts';
import { type Evening, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  movesIn,
  playRound,
  pressInMore,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';

const RUDE = /uckface/i;

/** A round ready to be rated, in which Bob wrote something rude. */
async function rudeRound(options: CommandInput = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy, board } = evening;
  const players = [ada, bob, cy];
  const id = await startGame(players, { categories: 'City', letters: 'DM', ...options });
  const letter = letterOn(board());
  const rude = `${letter}uckface`;
  await writeAndPass(players, 'City', [`${letter}ville`, rude, `${letter}ordor`]);
  return { ...evening, players, rude, id };
}

async function hide(person: Person, entry: string, options: CommandInput = {}) {
  await person.command('/slf hide', options);
  return person.choose('Entries to hide', [entry]);
}

async function stored({ database }: Pick<Evening, 'database'>) {
  const tables = Object.values<unknown>(schema).filter((value) => is(value, PgTable));
  return JSON.stringify(await Promise.all(tables.map((table) => database.db.select().from(table))));
}

test('a scored entry leaves the board and the sheets, and keeps its points', async () => {
  const { ada, bob, players, rude, board } = await rudeRound();
  await confirmAll(players);
  expect(board().plain).toMatch(RUDE);
  expect((await bob.command('/slf hide')).text).toContain('or a moderator');
  await pressInMore(ada, 'Correct');
  await ada.press('Hide an entry');
  expect(String((await ada.choose('Entries to hide', [rude])).message)).not.toMatch(RUDE);
  const seen = [
    board(),
    await bob.press('My sheet'),
    await pressInMore(ada, 'Correct'),
    await ada.press('City'),
  ];
  for (const { text } of seen) {
    expect(text).not.toMatch(RUDE);
    expect(text).toContain('(hidden)');
  }
  expect(standingsOn(board())).toContain('1. Bob 10 (+10)');
});

test.each(['rating', 'scored'])('hidden while %s, it leaves the database', async (phase) => {
  const round = await rudeRound();
  if (phase === 'scored') await confirmAll(round.players);
  expect(await stored(round)).toMatch(RUDE);
  await hide(round.ada, round.rude);
  expect((await stored(round)).match(/.{0,20}uckface/gi)).toBeNull();
});

test('at the table it leaves the open sheets and the panels', async () => {
  const { bob, member, rude, board } = await rudeRound({ scoring: 'table' });
  const mod = member('Mo', { permissions: ['ManageMessages'] });
  await mod.command('/slf status');
  await mod.press('Hide an entry');
  await mod.choose('Entries to hide', [rude]);
  for (const { text } of [board(), await bob.press('Rate'), await bob.press('City')])
    expect(text).not.toMatch(RUDE);
});

test('it leaves the DM and its search link, and can still be ruled on', async () => {
  const { ada, bob, cy, rude, board } = await rudeRound();
  await strikeAndConfirm(cy, 'City', rude);
  await confirmAll([ada, bob]);
  expect(ada.dms[0].text).toMatch(RUDE);
  await hide(ada, rude);
  expect(JSON.stringify(ada.dms[0].components)).not.toMatch(RUDE);
  await ada.press('Invalid', { on: ada.dms[0] });
  expect(standingsOn(board())[2]).toBe('3. Bob 0 (+0)');
});

test('it leaves an old record, and stays hidden when written again in another spelling', async () => {
  const { ada, bob, players, rude, channel } = await rudeRound();
  await confirmAll(players);
  await ada.press('Next round');
  await hide(ada, rude);
  await writeAndPass(players, 'City', ['', `${rude.toUpperCase()}!`]);
  expect((await bob.press('Rate')).text).not.toMatch(RUDE);
  await confirmAll(players);
  expect(channel.messages.map(({ text }) => text)).toEqual([1, 2].map(() => expect.not.stringMatching(RUDE)));
});

test('a moderator hides it days later, by the game’s ID and the round', async () => {
  const evening = await rudeRound();
  const { ada, players, rude, id, member, channel, skip } = evening;
  await confirmAll(players);
  await ada.press('Next round');
  await playRound(players, ['Dover']);
  await skip(3 * 24 * 3600);
  await ada.press('Play again');
  const mod = member('Mo', { permissions: ['ManageMessages'] });
  await mod.command('/slf hide', { id });
  await mod.choose('Another round', ['Round 1']);
  await mod.choose('Entries to hide', [rude]);
  expect(channel.messages.join()).not.toMatch(RUDE);
  expect(await stored(evening)).not.toMatch(RUDE);
});

test('after Play again, hiding without an ID still finds the entry above the new lobby', async () => {
  const { ada, players, rude, channel } = await rudeRound({ rounds: 1 });
  await confirmAll(players);
  await ada.press('Play again');
  await hide(ada, rude);
  expect(channel.messages.join()).not.toMatch(RUDE);
});

test('it leaves the record in an archived thread once that is open again', async () => {
  const { ada, channel, tick, tolerate } = await gameEvening();
  tolerate(50083);
  const thread = channel.createThread('evening');
  ada.goTo(thread);
  const id = await startGame([ada], { categories: 'City', letters: 'M' });
  await playRound([ada], ['Muckface']);
  thread.archive();
  ada.goTo(channel);
  await hide(ada, 'Muckface', { id });
  thread.unarchive();
  await expect.poll(() => tick().then(() => thread.messages.join())).not.toMatch(RUDE);
});

test('the menu gives away nothing that is still secret', async () => {
  const { ada, bob } = await gameEvening();
  await startGame([ada, bob], { categories: 'City', letters: 'M' });
  await write(bob, { City: 'Muckface' });
  expect(String((await ada.command('/slf hide')).message)).toContain('No entry has been shown');
});

test('in German', async () => {
  const { ada, board } = await gameEvening({ locale: 'de' });
  const moves = movesIn('de');
  await moves.startGame([ada], { categories: 'Stadt', letters: 'M' });
  await moves.writeAndPass([ada], 'Stadt', ['Muckface']);
  await moves.confirmAll([ada]);
  await ada.command('/slf hide');
  await ada.choose('Wörter zum Verbergen', ['Muckface']);
  expect(board().plain).toContain('(verborgen)');
});

test('an older game for invited people is found by the ID that its players were given', async () => {
  const { ada, channel } = await gameEvening();
  const created = await ada.command('/slf create', { categories: 'City', letters: 'D', private: true });
  await ada.press('Start');
  await playRound([ada], ['Duckface']);
  await startGame([ada], { categories: 'City', letters: 'M' });
  await playRound([ada], ['Mainz']);
  await ada.command('/slf hide', { id: /`(\w{6})`/.exec(created.text)?.[1] });
  await ada.choose('Entries to hide', ['Duckface']);
  expect(channel.messages.join()).not.toMatch(RUDE);
});

test('an entry of emoji alone can be hidden from the table', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], { categories: 'City', letters: 'M', scoring: 'table' });
  await writeAndPass([ada, bob], 'City', ['Mainz', '🍆🍆']);
  expect(board().text).toContain('🍆');
  await ada.command('/slf hide');
  await ada.choose('Entries to hide', ['🍆🍆']);
  expect(board().text).not.toContain('🍆');
});

test('a moderator who never learnt the ID hides from the history, where others find no such button', async () => {
  const { bob, players, rude, member, channel } = await rudeRound({ rounds: 1 });
  await confirmAll(players);
  const open = async (person: Person) => {
    await person.command('/slf history');
    return labelsOn((await person.choose('Open a game', ['1 · Ada, Bob, Cy'])).message);
  };
  expect(await open(bob)).not.toContain('Hide an entry');
  const mod = member('Mo', { permissions: ['ManageMessages'] });
  await open(mod);
  await mod.press('Hide an entry');
  await mod.choose('Entries to hide', [rude]);
  expect(channel.messages.join()).not.toMatch(RUDE);
});
