// A game that nobody leads.
import { expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  deleteData,
  labelsOn,
  letterOn,
  openLobby,
  pressInMore,
  standingsOn,
  startGame,
  strike,
  strikeAndConfirm,
} from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const AUTOPLAY = { autoplay: true, categories: 'Thing' };

/** Writes the round's letter and this ending, from the public board. */
async function writeThing(player: Person, ending: string) {
  const on = player.messages.findLast(({ ephemeral }) => !ephemeral);
  const entry = letterOn(on) + ending;
  await player.press('Write', { on });
  await player.submit({ Thing: entry });
  return entry;
}

test('a deleted board comes back without a second ping', async () => {
  const { ada, bob, board, channel, tolerate, wait } = await gameEvening();
  tolerate(10_008);
  await openLobby([ada, bob], AUTOPLAY);
  await wait(60);
  channel.deleteMessage(board());
  await ada.command('/slf status');
  expect(labelsOn(board())).toEqual(['Write', 'More']);
  expect(bob.pings).toHaveLength(1);
});

test('it starts, goes on and ends without a leader, and calls nobody twice', async () => {
  const { ada, bob, cy, board, wait } = await gameEvening();
  await openLobby([ada, cy], AUTOPLAY);
  expect(board().text).toContain('runs by itself · 23 rounds · 90 s each');
  await wait(60);
  expect(labelsOn(board())).toEqual(['Write', 'More']);
  await writeThing(ada, 'apple');
  expect((await ada.command('/slf stop')).text).toContain('Every round gets its full time');
  await wait(80);
  const entry = await writeThing(bob, 'berry');
  expect(board().plain).toContain('Here we go, @Ada @Cy!');
  await wait(10);
  expect(labelsOn(board())).toEqual(['Rate']);
  // A tie leaves the suggestion, and the rating does not wait for Cy, who has not written.
  await strikeAndConfirm(ada, 'Thing', entry);
  await confirmAll([bob]);
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);

  await wait(15);
  await writeThing(bob, 'berry');
  await wait(90 + 44);
  expect(board().text).toContain('Time to rate');
  await wait(1);
  expect(standingsOn(board())).toEqual(['1. Bob 30 (+20)', '2. Ada 10 (+0)']);
  await wait(15);
  await wait(90);
  expect(board().text).toContain('Nobody wrote anything in the last round');
  expect(board().text).toContain('Ended after 2 rounds');
  expect([ada, bob, cy].map(({ pings, dms }) => pings.length + dms.length)).toEqual([1, 0, 1]);
  await bob.press('Play again');
  await wait(60);
  expect(board().text).toContain('Round 1 of 23');
});

test('the majority decides, a late sheet is handed back, and Correct lasts through the next round', async () => {
  const { ada, bob, cy, member, channel, board, wait } = await gameEvening();
  const dan = member('Dan');
  await startGame([ada], { ...AUTOPLAY, rounds: 2 });
  const [own, , struck] = [
    await writeThing(ada, 'apple'),
    await writeThing(bob, 'berry'),
    await writeThing(cy, 'cherry'),
  ];
  await dan.press('Write');
  await wait(90);
  expect(board().pinged).toEqual([dan.id]);
  await wait(10);
  const { text } = await dan.submit({ Thing: `${own[0]}date` });
  expect(text).toContain('it does not count');
  expect(text).toContain(`${own[0]}date`);
  for (const rater of [ada, bob]) await strikeAndConfirm(rater, 'Thing', struck);
  await confirmAll([cy]);
  await wait(45);
  expect(standingsOn(board())).toEqual([
    '1. Ada 10 (+10)',
    '1. Bob 10 (+10)',
    '3. Cy 0 (+0)',
    '3. Dan 0 (+0)',
  ]);
  await wait(15);
  await pressInMore(ada, 'Correct');
  await strike(ada, own);
  expect(standingsOn(channel.messages.at(-2))[0]).toBe('1. Bob 20 (+20)');
  await writeThing(bob, 'berry');
  await wait(90);
  await confirmAll([bob]);
  expect(board().text).toContain('Bob wins');
});

test('one striker is no majority, also if nobody else confirms in time', async () => {
  const { ada, bob, cy, board, wait } = await gameEvening();
  await startGame([ada], { ...AUTOPLAY, rounds: 1 });
  const entries = [await writeThing(ada, 'apple'), await writeThing(bob, 'berry')];
  await writeThing(cy, 'cherry');
  await wait(90);
  await strikeAndConfirm(cy, 'Thing', ...entries);
  await wait(45);
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)', '1. Cy 10 (+10)']);
});

test('a room that has come in by Write rates in shares, for 45 seconds', async () => {
  const { ada, member, board, wait } = await gameEvening();
  await startGame([ada], { ...AUTOPLAY, host: true, rounds: 1 });
  const crowd = Array.from({ length: 26 }, (_, index) => member(`P${index}`));
  for (const player of crowd) await writeThing(player, 'apple');
  await wait(90 + 40);
  expect(board().text).toContain('Confirmed: 0 of 26');
  expect(labelsOn(board())).toEqual(['Rate']);
  expect((await crowd[0].press('Rate')).text).toContain('The rating closes at');
  await wait(5);
  expect(board().text).toContain('Final standings');
});

test('Write admits only those whom Join would', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  await startGame([ada], { ...AUTOPLAY, private: true, host: true });
  const on = board();
  expect((await ada.press('Write', { on })).form).toBeUndefined();
  expect((await bob.press('Write', { on })).text).toContain('invited');
  await ada.command('/slf invite', { players: `<@${bob.id}>` });
  expect((await bob.press('Write', { on })).form).toBeDefined();
  await bob.submit({ Thing: 'Anything' });
  await ada.command('/slf kick', { player: bob });
  await deleteData(bob);
  for (const outsider of [bob, cy]) expect((await outsider.press('Write', { on })).form).toBeUndefined();
});

test('newcomers fill the empty team, and guests and computers hold nothing up', async () => {
  const { ada, bob, board, wait } = await gameEvening();
  await openLobby([ada], { ...AUTOPLAY, teams: 2, computers: 1, scoring: 'table' });
  await ada.press('Settings');
  await ada.press('Add guest');
  await ada.submit({ Name: 'Oma' });
  await wait(60);
  await writeThing(bob, 'berry');
  await wait(90);
  expect(board().text).toContain('Oma');
  await wait(45);
  await wait(45);
  expect(standingsOn(board())[0]).toBe('1. Team 2 10 (+10) · 👥 1');
  // Ada has gone, so nobody is waited for to type in her guest's sheet.
  await wait(15);
  await wait(90);
  expect(board().text).toContain('Nobody wrote anything');
});

test('it outlives its creator and a restart, and the silent give up their places', async () => {
  const { ada, bob, cy, board, wait, restart } = await gameEvening();
  await startGame([ada, bob, cy], { ...AUTOPLAY, timeout: 20 });
  await writeThing(cy, 'cherry');
  await ada.command('/slf leave');
  await wait(20);
  await restart(600);
  expect(board().text).toContain('Time to rate');
  await wait(30);
  for (let round = 2; round <= 5; round++) {
    await wait(15);
    await writeThing(bob, 'berry');
    await wait(20);
    await confirmAll([bob]);
  }
  expect(standingsOn(board())).toEqual(['1. Bob 80 (+20)', '2. Cy 20 (+0) · left']);
  expect(bob.pings).toHaveLength(1);
  await wait(15);
  await writeThing(cy, 'cherry');
  await wait(20);
  await confirmAll([cy]);
  expect(standingsOn(board())[1]).toBe('2. Cy 40 (+20)');
});

test('in a group, one sheet a round is enough to post every board', async () => {
  const evening = await gameEvening();
  const { ada, bob, wait } = evening;
  const group = PLACES['a group'](evening);
  await openLobby([ada], { ...AUTOPLAY, timeout: 300 });
  await wait(60);
  for (let round = 1; round <= 4; round++) {
    expect(group.messages.at(-1).text).toContain(`Round ${round} of`);
    await writeThing(bob, 'berry');
    for (const seconds of [300, 45, 15]) await wait(seconds);
  }
  // The last token may be refused, and the letter's board then becomes the final one.
  evening.tolerate(10008);
  expect(evening.discord.refused).toEqual([]);
  await wait(300);
  expect(group.messages.at(-1).text).toContain('Bob wins');
});

test('autoplay and own time exclude each other', async () => {
  const { ada, channel } = await gameEvening();
  const { text } = await ada.command('/slf create', { autoplay: true, pace: 'own-time' });
  expect(text).toContain('does not go with');
  expect(channel.messages).toEqual([]);
});
