import { expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  endGame,
  labelsOn,
  openLobby,
  panelOf,
  standingsOn,
  startGame,
  strike,
  write,
  writeAndPass,
} from '../support/moves.ts';

const ONE_ROUND = { categories: 'City, Country, Animal', letters: 'M', rounds: 1 };

test('a lobby of one offers computers, marks them, and names what they cannot answer', async () => {
  const { ada, bob, board } = await gameEvening();
  await openLobby([ada], { categories: 'City, Things Bob says' });
  await ada.press('Add computer');
  expect(board().plain).toContain('🤖 Computer 1 · Normal');
  expect(board().plain).toContain('Computers know no answers for: Things Bob says');

  await bob.press('Join');
  expect((await bob.press('Add computer')).text).toContain('Ada');
  for (let more = 0; more < 4; more++) await ada.press('Add computer', { on: board() });
  expect(board().plain).toContain('🤖 Computer 5');
  expect(labelsOn(board())).not.toContain('Add computer');

  await ada.press('Settings');
  await ada.press('Players');
  await ada.choose('Computers', ['No computers']);
  expect(board().plain).not.toMatch(/Computer/);
  expect(labelsOn(board())).not.toContain('Add computer');
});

test('computers hold nothing up, can be struck, and count only in the games against their level', async () => {
  const { ada, board, channel } = await gameEvening();
  await startGame([ada], { ...ONE_ROUND, categories: 'City, Animal', computers: 2, level: 'hard' });
  expect(board().plain).toMatch(/Still writing: Ada$/m);
  await writeAndPass([ada], 'City', ['Mainz']);
  expect(board().plain).toMatch(/Waiting for: Ada$/m);

  const entries = panelOf(ada).menus[0].options.map(({ label }) => label);
  expect(entries.length).toBeGreaterThan(1);
  await strike(ada, ...entries.filter((label) => !label.includes('Mainz')));
  await ada.press('Confirm');
  expect(standingsOn(board())).toEqual([
    '1. Ada 20 (+20)',
    '2. 🤖 Computer 1 0 (+0)',
    '2. 🤖 Computer 2 0 (+0)',
  ]);
  expect(channel.messages.flatMap(({ pinged }) => pinged)).toEqual([]);

  const stats = (await ada.command('/slf stats')).message?.plain;
  expect(stats).toContain('Hard: won 0 of 1');
  expect(stats).toContain('No finished game with others');
  expect((await ada.command('/slf leaderboard')).text).not.toMatch(/Ada|Computer/);

  await ada.press('Play again');
  expect(board().plain).toContain('🤖 Computer 2 · Hard');
});

test('people who play each other beside a computer are in the leaderboard, and it is not', async () => {
  const { ada, bob } = await gameEvening();
  await startGame([ada, bob], { ...ONE_ROUND, computers: 1 });
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Minsk']);
  await confirmAll([ada, bob]);
  const { text } = await ada.command('/slf leaderboard');
  expect(text).toMatch(/Ada[\s\S]*Bob|Bob[\s\S]*Ada/);
  expect(text).not.toContain('Computer');
});

test('a hard computer calls Stop after 45 seconds, once, although the bot restarts', async () => {
  const { ada, board, wait, restart, channel } = await gameEvening();
  // Each of the five leaves a gap in one round of fifty, so one of them is sure to stop.
  await startGame([ada], { ...ONE_ROUND, categories: 'City', computers: 5, level: 'hard' });
  await wait(40);
  await restart(4);
  expect(board().plain).toContain('Still writing: Ada');
  await wait(1);
  const stop = /🤖 Computer \d called Stop/.exec(board().plain)?.[0];
  expect(stop).toBeDefined();
  expect(board().pinged).toEqual([ada.id]);

  await restart(2);
  expect(channel.messages.filter(({ plain }) => plain.includes('called Stop'))).toHaveLength(1);
  await write(ada, { City: 'Mainz' });
  expect(board().plain).toContain(stop);
  const shown = panelOf(ada).plain;
  await restart();
  expect((await ada.press('Rate')).message?.plain).toBe(shown);
});

test('a Stop that fell due while the bot was away leaves the players time', async () => {
  const { ada, board, wait, restart } = await gameEvening();
  await startGame([ada], { ...ONE_ROUND, categories: 'City', computers: 5, level: 'hard' });
  await restart(120);
  await wait(29);
  expect(board().plain).toContain('Still writing: Ada');
  await wait(1);
  expect(board().plain).toContain('called Stop');
});

test('removing a computer in the course of a game gives no win against it', async () => {
  const { ada, board } = await gameEvening();
  await startGame([ada], { ...ONE_ROUND, letters: 'MB', rounds: 2, computers: 1, level: 'hard' });
  await ada.press('Pass');
  await confirmAll([ada]);
  await ada.press('More');
  await ada.choose('Remove a player', ['🤖 Computer 1']);
  await ada.press('Remove');
  await ada.press('Next round');
  await ada.press('Pass');
  expect(board().plain).toMatch(/Computer 1 \d+ \(\+0\) · removed/);
  expect((await ada.command('/slf stats')).text).not.toContain('Hard');
});

test('a server’s default brings computers along, and an option turns them off', async () => {
  const { ada, member, board } = await gameEvening();
  const mod = member('Mo', { permissions: ['ManageMessages'] });
  await openLobby([mod], { computers: 2, level: 'easy', teams: 2 });
  await mod.press('Settings');
  await mod.press('More settings');
  await mod.press('Save as server default');
  await endGame(mod);
  await ada.command('/slf create');
  expect(board().plain).toMatch(/Team 2[\s\S]*Computer 2 · Easy/);
  await endGame(ada);
  await ada.command('/slf create', { computers: 0, teams: 0 });
  expect(board().plain).not.toMatch(/Team|Computer 1/);
});

test('a host needs somebody besides computers', async () => {
  const { ada } = await gameEvening();
  await openLobby([ada], { host: true, computers: 2 });
  expect((await ada.press('Start')).text).toContain('somebody has to join first');
});

test('alone against computers, nonsense is struck with its reason and loses', async () => {
  const { ada, board } = await gameEvening();
  await startGame([ada], {
    ...ONE_ROUND,
    categories: 'City, Country, River',
    letters: 'B',
    computers: 2,
    level: 'hard',
  });
  await write(ada, { City: 'Blorp', Country: 'Bananaland', River: 'Bxq' });
  await ada.press('Pass');
  expect(panelOf(ada).plain).toMatch(/❌\sBananaland \(not in our lists\)/);
  expect(panelOf(ada).plain).toMatch(/❌\sBxq \(no word\?\)/);
  await ada.press('Confirm');
  expect(standingsOn(board()).at(-1)).toBe('3. Ada 0 (+0)');
});
