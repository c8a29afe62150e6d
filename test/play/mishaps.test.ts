import { expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  openLobby,
  playRound,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };
const ENTRIES = ['Mainz', 'Berlin'];
const STANDINGS = ['1. Ada 20 (+20)', '2. Bob 0 (+0)'];

/** Ada and Bob are writing, in the channel or in a thread of it. */
async function writing(where: 'channel' | 'thread' = 'channel') {
  const evening = await gameEvening();
  const players = [evening.ada, evening.bob];
  const venue = where === 'thread' ? evening.channel.createThread('evening') : evening.channel;
  const goTo = (place: { id: string }) => {
    for (const player of players) player.goTo(place);
  };
  goTo(venue);
  await startGame(players, ONE_ROUND);
  return { ...evening, players, venue, goTo, other: evening.server.createChannel('other') };
}

async function playByStatus(players: Person[]) {
  for (const [seat, player] of players.entries()) {
    await player.command('/slf status');
    await writeAndPass([player], 'City', [ENTRIES[seat]]);
  }
  for (const player of players) {
    await player.command('/slf status');
    await confirmAll([player]);
  }
}

test('a deleted board comes back with the next change, or with the status', async () => {
  const { ada, bob, channel, board, tolerate } = await writing();
  tolerate(10008);
  await write(ada, { City: 'Mainz' });
  channel.deleteMessage(board());
  await ada.press('Pass');
  expect(channel.messages.map(labelsOn)).toEqual([expect.arrayContaining(['Write'])]);
  channel.deleteMessage(board());
  await bob.command('/slf status');
  expect(channel.messages.map(labelsOn)).toEqual([expect.arrayContaining(['Write'])]);
});

test.each(['channel', 'thread'] as const)('a game whose %s is deleted continues elsewhere', async (where) => {
  const { ada, bob, players, venue, other, goTo, tolerate } = await writing(where);
  tolerate(10003);
  await write(ada, { City: 'Mainz' });
  venue.delete();
  goTo(other);
  expect(labelsOn((await bob.command('/slf status')).message)).not.toContain('Continue here');
  expect((await ada.command('/slf status')).text).toContain('I cannot post');
  await ada.press('Continue here');
  await playRound(players, ENTRIES);
  expect(other.messages.map(standingsOn)).toEqual([STANDINGS]);
});

test('a game played to its end without a channel shows its standings privately', async () => {
  const { ada, bob, players, venue, other, goTo, tolerate } = await writing();
  tolerate(10003);
  venue.delete();
  goTo(other);
  await playByStatus(players);
  expect((await bob.press('Standings')).message?.plain).toContain('1. Ada 20');
  await ada.command('/slf status');
  expect(ada.screen).toContain('1. Ada 20');
});

test('Continue here takes the board along, and refuses a channel that has a game', async () => {
  const { ada, cy, server, channel, other } = await writing();
  ada.goTo(other);
  const { message: on } = await ada.command('/slf status');
  cy.goTo(other);
  await cy.command('/slf create');
  expect((await ada.press('Continue here', { on })).text).toContain('already has a game');
  const third = server.createChannel('third');
  ada.goTo(third);
  await ada.command('/slf status');
  await ada.press('Continue here');
  expect(channel.messages.map(({ plain }) => plain)).toEqual(['The game has moved on.']);
  expect(third.messages).toHaveLength(1);
});

test('an archived thread is opened again by the next board', async () => {
  const { players, venue, tolerate } = await writing('thread');
  tolerate(50083);
  venue.archive();
  await playRound(players, ENTRIES);
  expect(venue.messages.map(standingsOn)).toEqual([STANDINGS]);
});

test.each([
  ['a locked thread', 'thread', 160005, 'lock', 'unlock'],
  ['a channel that is read-only for the bot', 'channel', 50013, 'SendMessages', undefined],
  ['a channel hidden from the bot', 'channel', 50001, 'ViewChannel', undefined],
] as const)(
  'in %s play goes on, nothing is retried, and the board returns',
  async (_, where, code, how, undo) => {
    const { players, venue, other, goTo, discord, wait, tick, tolerate } = await writing(where);
    tolerate(code);
    if (how === 'lock') venue.lock();
    else venue.denyBot(how);
    goTo(other);
    await playByStatus(players);
    const requests = discord.requests.length;
    await wait(120);
    expect(discord.requests).toHaveLength(requests);
    if (undo) venue.unlock();
    else venue.allowBot(how);
    await expect.poll(() => tick().then(() => venue.messages.map(standingsOn))).toEqual([STANDINGS]);
  },
);

test('Start names the permission that was withdrawn from everyone, and offers Write', async () => {
  const { ada, server, channel, tolerate } = await gameEvening();
  tolerate(50013);
  await openLobby([ada], ONE_ROUND);
  channel.denyBot('SendMessages');
  server.deny(ada, 'SendMessages');
  const { text, message } = await ada.press('Start');
  expect(text).toContain('Send Messages');
  expect(labelsOn(message)).toContain('Write');
});

test('a bot that is removed falls silent, and goes on when it is added again', async () => {
  const { ada, bob, server, channel, board, discord, wait, tick, tolerate } = await gameEvening();
  tolerate(50001);
  await startGame([ada, bob], { ...ONE_ROUND, timeout: 10 });
  await write(ada, { City: 'Mainz' });
  server.removeBot();
  await wait(30);
  const requests = discord.requests.length;
  await wait(120);
  expect(discord.requests).toHaveLength(requests);
  server.addBot();
  await expect.poll(() => tick().then(() => labelsOn(board()))).toContain('Rate');
  await confirmAll([ada, bob]);
  expect(channel.messages.map(({ plain }) => plain.includes('Hello!')).sort()).toEqual([false, true]);
  expect(standingsOn(board())).toEqual(STANDINGS);
});

test('an initiator who left the server is replaced, conflicts included', async () => {
  const { ada, bob, players, server, board, skip, wait, tolerate } = await writing();
  tolerate(50278);
  await writeAndPass(players, 'City', ['Mordor', 'Mainz']);
  await confirmAll([ada]);
  server.removeMember(ada);
  await strikeAndConfirm(bob, 'City', 'Mordor');
  expect(board().plain).toContain('could not send Ada a DM');
  await skip(180);
  await bob.press('Take over');
  await wait(60);
  await bob.press('Invalid', { on: bob.dms[0] });
  expect(standingsOn(board())).toEqual(['1. Bob 20 (+20)', '2. Ada 0 (+0)']);
});

test('conflicts from two games come in two DMs, and each rules its own', async () => {
  const { ada, bob, server, channel } = await gameEvening();
  const channels = [channel, server.createChannel('other')];
  for (const place of channels) {
    for (const player of [ada, bob]) player.goTo(place);
    await startGame([ada, bob], ONE_ROUND);
    await writeAndPass([ada, bob], 'City', ['Mainz', 'Mordor']);
    await strikeAndConfirm(ada, 'City', 'Mordor');
    await confirmAll([bob]);
  }
  expect(ada.dms.map(({ text }) => text)).toEqual(
    channels.map(({ id }) => expect.stringContaining(`<#${id}>`)),
  );
  await ada.press('Invalid', { on: ada.dms[0] });
  await ada.press('Valid', { on: ada.dms[1] });
  expect(channels.map(({ messages }) => standingsOn(messages[0])[0])).toEqual([
    '1. Ada 20 (+20)',
    '1. Ada 10 (+10)',
  ]);
});

test.each([
  ['a name', 'bob'],
  ['a category', 'beer'],
  ['an entry', 'berlin'],
])('%s that AutoMod blocks stops no board', async (_, word) => {
  const { ada, bob, server, channel, board, tolerate } = await gameEvening();
  tolerate(200000);
  server.blockWords([word]);
  await startGame([ada, bob], { ...ONE_ROUND, categories: 'City, Beer' });
  expect(letterOn(board())).toBe('M');
  await playRound([ada, bob], ENTRIES);
  expect(channel.messages).toHaveLength(1);
  expect(standingsOn(board())).toEqual([
    expect.stringMatching(/^1\. .* 20 /),
    expect.stringMatching(/^2\. .* 0 /),
  ]);
  expect((await bob.press('All sheets')).text).toContain('Berlin');
});

test('one blocked entry does not take the winner’s name off the board, and the board says why it is bare', async () => {
  const { players, server, board, tolerate } = await writing();
  tolerate(200000);
  server.blockWords(['berlin']);
  await playRound(players, ENTRIES);
  expect(standingsOn(board())).toEqual(STANDINGS);
  expect(board().plain).toMatch(/AutoMod|filter/);
});
