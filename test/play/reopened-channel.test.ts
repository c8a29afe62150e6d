// A channel that was closed to the bot for a while.
import { expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, labelsOn, openLobby, playRound, standingsOn, startGame } from '../support/moves.ts';
import { HOUR, OWN_TIME, writeThing } from '../support/own-time.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };

test('a game returns to its channel at the next press, and no longer depends on tokens', async () => {
  const { ada, bob, channel, discord } = await gameEvening();
  channel.denyBot('SendMessages');
  await startGame([ada, bob], ONE_ROUND);
  channel.allowBot('SendMessages');
  const before = discord.requests.length;
  await playRound([ada, bob], ['Mainz', 'Berlin']);
  expect(channel.messages.map(standingsOn)).toEqual([['1. Ada 20 (+20)', '2. Bob 0 (+0)']]);
  const posts = discord.requests.slice(before).filter(({ method }) => method === 'POST');
  expect(posts.filter(({ path }) => path.includes(`/channels/${channel.id}/`))).not.toEqual([]);
});

test('a board that no token reaches is removed as soon as the channel opens again', async () => {
  const { ada, bob, channel, tolerate, tick } = await gameEvening();
  tolerate(50001);
  await openLobby([ada, bob], ONE_ROUND);
  channel.denyBot('ViewChannel');
  await ada.command('/slf start');
  const boards = () => channel.messages.map(labelsOn);
  expect(boards()).toEqual([expect.arrayContaining(['Start']), expect.arrayContaining(['Write'])]);
  channel.allowBot('ViewChannel');
  // The news of that comes over the gateway, which no sweep waits for.
  await expect.poll(() => tick().then(boards)).toEqual([expect.arrayContaining(['Write'])]);
});

test('boards that were folded while the channel was closed unfold when the game returns to it', async () => {
  const { ada, bob, channel, wait, skip } = await gameEvening();
  channel.denyBot('SendMessages');
  await startGame([ada, bob], { categories: 'City', letters: 'MK', rounds: 2 });
  await playRound([ada, bob], ['Mainz', 'Kiel']);
  await ada.press('Next round');
  await skip(14 * 60);
  await wait(60);
  const folded = () => channel.messages.filter(({ plain }) => plain.includes('folded away'));
  expect(folded()).toHaveLength(2);
  channel.allowBot('SendMessages');
  await bob.command('/slf status');
  expect(folded()).toEqual([]);
});

test('a game returns to its channel without a press, once the channel has taken a board', async () => {
  const { ada, bob, channel, wait, skip } = await gameEvening();
  channel.denyBot('SendMessages');
  await startGame([ada, bob], { ...OWN_TIME, rounds: 3 });
  const writeBoth = async () => {
    await writeThing(ada, 'apple');
    await writeThing(bob, 'anana');
  };
  await writeBoth();
  await confirmAll([ada, bob]);
  await writeBoth();
  await skip(14 * 60);
  await wait(60);
  const folded = () => channel.messages.filter(({ plain }) => plain.includes('folded away'));
  expect(folded()).toHaveLength(2);
  channel.allowBot('SendMessages');
  await skip(48 * HOUR - 16 * 60);
  await wait(120);
  expect(channel.messages.at(-1).plain).toContain('Round 3 of 3');
  expect(folded()).toEqual([]);
});
