import { expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import { labelsOn, playRound, startGame } from '../support/moves.ts';

async function atTheTurnOfTheYear() {
  const evening = await gameEvening({ startsAt: Date.UTC(2026, 11, 31, 23, 59, 59) });
  const { ada, bob, member, skip } = evening;
  const win = async (winner, loser) => {
    await startGame([winner, loser], { categories: 'City', letters: 'M' });
    await playRound([winner, loser], ['Mainz', '']);
  };
  await win(member('@everyone'), bob);
  await skip(1);
  await win(bob, ada);
  return evening;
}

test('last month keeps its winner, until another month has passed', async () => {
  const { ada, skip } = await atTheTurnOfTheYear();
  const current = (await ada.command('/slf leaderboard')).message?.plain;
  expect(current).toMatch(/January 2027.*🥇 Bob · 1 win in 1 game/s);
  expect(current).not.toContain('everyone');
  const last = (await ada.press('Last month')).message;
  expect(last?.plain).toMatch(/December 2026.*🥇 @everyone.*Bob · 0 wins in 1 game/s);
  expect(labelsOn(last)).toEqual(['This month', 'All time', 'Share']);

  await skip(31 * 24 * 3600);
  expect((await ada.command('/slf leaderboard', { period: 'last-month' })).message?.plain).toBe(current);
  expect(labelsOn((await ada.press('This month')).message)).not.toContain('Share');
});

test('Share posts the period shown for everyone, without buttons, pings or a “you”', async () => {
  const { bob, board, channel } = await atTheTurnOfTheYear();
  await bob.command('/slf leaderboard', { period: 'last-month' });
  expect((await bob.press('Share')).private).toBe(false);
  expect(board().plain).toMatch(/December 2026.*🥇 @everyone.*🥈 Bob · /s);
  expect(board()).toMatchObject({ buttons: [], pinged: [] });
  expect(channel.messages.at(-2)?.plain).toContain('Bob wins');
});

test('Share posts nothing for somebody who may not post in the channel', async () => {
  const { bob, server, board } = await atTheTurnOfTheYear();
  const before = board();
  await bob.command('/slf leaderboard');
  server.deny(bob, 'SendMessages');
  expect((await bob.press('Share')).text).toContain('may not post');
  expect(board()).toBe(before);
});
