import { expect, test } from 'vitest';
import type { Fault, RoutedRequest } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  openLobby,
  playRound,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };
const STANDINGS = ['1. Ada 20 (+20)', '2. Bob 0 (+0)'];
const WILL_RETRY = 'could not deliver, will try again';

const inChannel = ({ path }: Pick<RoutedRequest, 'path'>) => path.includes('/channels/');

/** Ada and Bob play a disputed round. `pause` follows each step that needs a new message. */
async function disputedRound({ ada, bob }: Awaited<ReturnType<typeof gameEvening>>, pause = async () => {}) {
  for (const step of [
    () => ada.command('/slf create', ONE_ROUND),
    () => bob.press('Join'),
    () => ada.press('Start'),
    () => writeAndPass([ada, bob], 'City', ['Mainz', 'Mordor']),
    () => strikeAndConfirm(ada, 'City', 'Mordor'),
    () => confirmAll([bob]),
    () => ada.press('Invalid', { on: ada.dms[0] }),
  ]) {
    await step();
    await pause();
  }
}

test.each<[string, Fault]>([
  ['a 429', { kind: 'rateLimit', retryAfter: 0.01 }],
  ['a global 429', { kind: 'rateLimit', retryAfter: 0.01, global: true }],
  ['a 500', { kind: 'serverError' }],
  ['a 502 after taking effect', { kind: 'serverError', status: 502, after: true }],
  ['no answer after taking effect', { kind: 'lost' }],
])('when each channel request gets %s at first, nothing is lost or doubled', async (_, fault) => {
  const evening = await gameEvening();
  const { ada, bob, discord, channel, wait, tolerate } = evening;
  tolerate(WILL_RETRY, 10008);
  const struck = new Set<string>();
  discord.faults.decide = ({ method, path, body }) => {
    const request = JSON.stringify([method, path, body]);
    if (!inChannel({ path }) || struck.has(request)) return undefined;
    struck.add(request);
    return fault;
  };
  await disputedRound(evening, async () => {
    await wait(90);
  });
  expect(struck.size).toBeGreaterThan(8);
  expect(channel.messages.map(standingsOn)).toEqual([STANDINGS]);
  expect(ada.dms.map(labelsOn)).toEqual([expect.not.arrayContaining(['Valid'])]);
  expect(bob.pings).toHaveLength(1);
});

test('a long outage is retried ever more slowly, and the board catches up', async () => {
  const { ada, bob, discord, channel, wait, tolerate } = await gameEvening();
  tolerate(WILL_RETRY);
  await startGame([ada, bob], ONE_ROUND);
  const outage = discord.faults.add({ kind: 'serverError', status: 503, times: 1000, when: inChannel });
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Berlin']);
  await confirmAll([bob]);
  await wait(60);
  const early = outage.hits;
  await wait(60);
  expect(outage.hits - early).toBeLessThan(early / 2);
  discord.faults.clear();
  await wait(60);
  expect(channel.messages.map(({ plain }) => plain)).toEqual([expect.stringContaining('Confirmed: Bob')]);
});

test('a board whose answer is lost before a long outage is removed when it is pressed', async () => {
  const { ada, discord, channel, wait, tolerate } = await gameEvening();
  tolerate(WILL_RETRY);
  discord.faults.add({ kind: 'serverError', after: true, when: inChannel });
  discord.faults.add({ kind: 'serverError', times: 1000, when: inChannel });
  await ada.command('/slf create');
  await wait(180);
  discord.faults.clear();
  await wait(60);
  expect(channel.messages).toHaveLength(2);
  await ada.press('Start', { on: channel.messages[0] });
  // Forms may have been opened from it, so it stays as a stub until the writing is over.
  expect(channel.messages.map(labelsOn)).toEqual([[], expect.arrayContaining(['Write', 'Stop!'])]);
  await writeAndPass([ada], 'City', ['Mainz']);
  expect(channel.messages.map(labelsOn)).toEqual([expect.arrayContaining(['Rate'])]);
});

test('a lost answer to a press counts it once', async () => {
  const { ada, bob, discord, channel, wait, tolerate } = await gameEvening();
  tolerate(40060, 'could not answer an interaction');
  await openLobby([ada, bob], ONE_ROUND);
  const lost = discord.faults.add({ kind: 'lost', when: ({ path }) => path.endsWith('/callback') });
  await ada.press('Start');
  await wait(10);
  expect(lost.hits).toBe(1);
  expect(channel.messages.map(labelsOn)).toEqual([['Write', 'Stop!', 'Pass']]);
});

test('a channel that hangs delays neither its players’ answers nor another game', async () => {
  const { ada, bob, cy, discord, server, channel, tick, runAhead } = await gameEvening();
  await startGame([ada, bob], ONE_ROUND);
  runAhead();
  discord.faults.add({ kind: 'slow', times: 1000, when: ({ params }) => params.channel_id === channel.id });
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Berlin']);
  await ada.command('/slf status');
  await confirmAll([ada, bob]);
  const other = server.createChannel('other');
  cy.goTo(other);
  await cy.command('/slf create');
  await discord.until(() => other.messages.length === 1);
  expect(discord.faults.held).toBe(1);
  discord.faults.clear();
  await tick();
  expect(channel.messages.map(standingsOn)).toEqual([STANDINGS]);
});

test('with every event doubled, each gets one answer', async () => {
  const evening = await gameEvening();
  const { discord, channel } = evening;
  discord.gateway.delivery = 'twice';
  await disputedRound(evening);
  expect(channel.messages.map(standingsOn)).toEqual([STANDINGS]);
  expect(new Set([...discord.callbacks.values()].map(({ attempted }) => attempted))).toEqual(new Set([1]));
});

test('events repeated after a restart change nothing', async () => {
  const evening = await gameEvening();
  const { discord, channel, restart, tick, tolerate, cy } = evening;
  tolerate(40060, 10062, 'could not answer an interaction');
  discord.gateway.delivery = 'twiceLate';
  await disputedRound(evening);
  await restart(5);
  discord.gateway.clear();
  await cy.command('/slf help');
  await tick();
  expect(channel.messages.map(standingsOn)).toEqual([STANDINGS]);
});

test('a submit that arrives after a later one does not undo it', async () => {
  const { ada, discord } = await gameEvening();
  await startGame([ada], ONE_ROUND);
  await ada.press('Write');
  discord.gateway.delivery = 'late';
  const first = ada.submit({ City: 'Minden' });
  discord.gateway.delivery = 'once';
  await write(ada, { City: 'Mainz' });
  discord.gateway.release();
  expect((await first).text).toContain('Minden');
  expect((await ada.press('Write')).text).toContain('Mainz');
});

test('a press during a dropped connection is answered after the resume', async () => {
  const { ada, bob, discord, channel } = await gameEvening();
  await startGame([ada, bob], ONE_ROUND);
  discord.gateway.drop();
  await playRound([ada, bob], ['Mainz', 'Berlin']);
  expect([discord.gateway.identifies, discord.gateway.resumes]).toEqual([1, 1]);
  expect(channel.messages.map(standingsOn)).toEqual([STANDINGS]);
});
