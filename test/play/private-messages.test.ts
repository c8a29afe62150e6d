import { expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  labelsOn,
  letterOn,
  openLobby,
  privateMessagesOf,
  standingsOn,
  startGame,
  write,
  writeAndPass,
} from '../support/moves.ts';

const CITY = { categories: 'City', letters: 'MK', grace: 0 };

const panelsOf = (person: Person) =>
  privateMessagesOf(person).filter((message) => labelsOn(message).includes('Confirm'));
const panelCounts = (...people: Person[]) => people.map((person) => panelsOf(person).length);

async function writing(options = {}, eveningOptions = {}) {
  const evening = await gameEvening(eveningOptions);
  const players = [evening.ada, evening.bob, evening.cy];
  await startGame(players, { ...CITY, ...options });
  return { ...evening, players, letter: letterOn(evening.board()) };
}

test.each(['silent', 'table'])(
  'with %s scoring, the panel comes by itself, below the board',
  async (scoring) => {
    const { ada, bob, cy, players, member, board, discord, letter } = await writing({ scoring });
    const [onlooker, newcomer] = [member('Di'), member('Ed')];
    await onlooker.command('/slf status');
    await newcomer.command('/slf join');
    await newcomer.command('/slf leave');
    await writeAndPass(players, 'City', [`${letter}aaa`, `${letter}bbb`, `${letter}ccc`]);

    expect(panelCounts(ada, bob, cy, onlooker, newcomer)).toEqual([1, 1, 1, 0, 0]);
    for (const player of players) expect(privateMessagesOf(player)).toEqual([player.messages.at(-1)]);
    expect(labelsOn(board())).toContain('Rate');
    const unasked = discord.requests.filter(({ route }) => route.startsWith('/webhooks/'));
    expect(unasked.length).toBeGreaterThan(2);
    expect(unasked.filter((request) => request.countsAgainstGlobalLimit)).toEqual([]);

    for (const player of players) await player.press('Confirm');
    expect(standingsOn(board()).slice(0, 3)).toEqual([
      '1. Ada 10 (+10)',
      '1. Bob 10 (+10)',
      '1. Cy 10 (+10)',
    ]);
    expect(panelCounts(...players)).toEqual([0, 0, 0]);
  },
);

test('after ten rounds, each player sees two private messages at most, and none from before', async () => {
  const { ada, bob, cy, member, board, wait } = await gameEvening();
  const players = [ada, bob, cy, member('Di')];
  await openLobby(players, { categories: 'City', rounds: 10, grace: 0 });
  for (let round = 1; round <= 10; round++) {
    await ada.press(round === 1 ? 'Start' : 'Next round', { on: board() });
    expect(players.flatMap(privateMessagesOf).filter(({ plain }) => /onfirm/.test(plain))).toEqual([]);
    const letter = letterOn(board());
    for (const player of players) {
      await player.press('Write', { on: board() });
      await player.submit({ City: `${letter}x${player.name}` });
    }
    await wait(60);
    await players[round % 4].press('Stop!', round % 2 ? { on: board() } : {});
    await bob.press('Rate', { on: board() });
    for (const player of players) await player.press('Confirm');
    await cy.press('My sheet', { on: board() });
    await wait(20);
    for (const player of players) expect(privateMessagesOf(player).length).toBeLessThanOrEqual(2);
  }
  expect(standingsOn(board())).toContain('1. Di 100 (+10)');
  expect(players.flatMap(privateMessagesOf).flatMap(labelsOn)).not.toContain('Stop!');
});

test('nobody whose form may be open gets a panel, until the form has come in', async () => {
  const { ada, bob, cy, letter } = await writing();
  await write(cy, { City: `${letter}old` });
  await cy.press('Edit');
  await write(bob, { City: `${letter}bbb` });
  await write(ada, { City: `${letter}aaa` });
  await ada.press('Stop!');
  expect(panelCounts(ada, bob, cy)).toEqual([1, 1, 0]);
  expect(privateMessagesOf(cy).map(({ plain }) => plain)).toEqual([expect.stringContaining(`${letter}old`)]);

  await cy.submit({ City: `${letter}new` });
  await ada.press('Late sheets');
  await ada.press('Decline');
  expect(panelCounts(cy)).toEqual([1]);
});

test('an admitted late sheet brings a new panel to those who had confirmed, and leaves the others theirs', async () => {
  const { ada, bob, cy, players, board, letter } = await writing();
  await cy.press('Write');
  await write(bob, { City: `${letter}bbb` });
  await write(ada, { City: `${letter}aaa` });
  await ada.press('Stop!');
  await bob.press('Confirm');
  await cy.submit({ City: `${letter}late` });
  await ada.press('Late sheets');
  await ada.press('Admit');

  expect(panelCounts(...players)).toEqual([1, 1, 1]);
  expect(panelsOf(bob)[0].plain).toContain(`${letter}late`);
  expect((await ada.press('Confirm')).text).toMatch(/has changed.*late/s);
  for (const player of players) await player.press('Confirm');
  expect(standingsOn(board())).toContain('1. Cy 10 (+10)');
});

test('a player whose token has expired gets no panel and causes no refused request, and Rate serves them', async () => {
  const { ada, bob, cy, skip, board, letter } = await writing();
  await write(cy, { City: `${letter}ccc` });
  await skip(15 * 60);
  await write(bob, { City: `${letter}bbb` });
  await write(ada, { City: `${letter}aaa` });
  await ada.press('Stop!');
  expect(panelCounts(ada, bob, cy)).toEqual([1, 1, 0]);
  await cy.press('Rate');
  for (const player of [ada, bob, cy]) await player.press('Confirm');
  expect(standingsOn(board())).toHaveLength(3);
});

test('the panel also comes when time is up, and after a restart Rate does', async () => {
  const { ada, bob, cy, players, wait, restart, board, letter } = await writing({ timeout: 30 });
  await write(bob, { City: `${letter}bbb` });
  await cy.press('Pass');
  await wait(30);
  expect(panelCounts(...players)).toEqual([1, 1, 1]);
  await restart();
  await bob.press('Confirm');
  await ada.press('Rate', { on: board() });
  await ada.press('Confirm');
  expect(board().plain).toContain('Confirmed: Ada, Bob');
});

test('while requests are scarce, nothing is sent or removed unasked', async () => {
  const { players, server, discord, clock, board, letter, hastily } = await writing(
    {},
    { bot: { requestsPerSecond: 10 } },
  );
  clock.advance(2000);
  for (let game = 0; game < 6; game++) {
    const stranger = server.addMember('Stranger');
    stranger.goTo(server.createChannel('busy'));
    await stranger.command('/slf create');
  }
  const before = discord.requests.length;
  await write(players[0], { City: `${letter}aaa` });
  // Requests would be plentiful again a second later.
  for (const player of players) await hastily(() => player.press('Pass', { on: board() }));
  expect(labelsOn(board())).toContain('Rate');
  expect(panelCounts(...players)).toEqual([0, 0, 0]);
  expect(discord.requests.slice(before).filter(({ route }) => route.startsWith('/webhooks/'))).toEqual([]);
});

test('a panel in use outlasts other answers, and only another panel replaces it', async () => {
  const { bob, players, board, letter } = await writing();
  await writeAndPass(players, 'City', [`${letter}aaa`, `${letter}bbb`]);
  const { message: panel } = await bob.press('City');
  await bob.command('/slf status');
  await bob.press('Finish rating', { on: board() });
  await bob.command('/slf status');
  expect(panelsOf(bob)).toEqual([panel]);
  expect(privateMessagesOf(bob)).toHaveLength(2);

  const { message: second } = await bob.press('Rate', { on: board() });
  expect(privateMessagesOf(bob)).toEqual([second]);
});

test('Settings stay open while the initiator invites somebody, and go when the game begins', async () => {
  const { ada, bob, board } = await gameEvening();
  await openLobby([ada], CITY);
  const { message: settings } = await ada.press('Settings', { on: board() });
  await ada.command('/slf status');
  expect(privateMessagesOf(ada)).toContain(settings);
  await bob.press('Join');
  await ada.press('Start', { on: board() });
  expect(privateMessagesOf(ada)).toEqual([]);
});

test('text that was handed back is never removed', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  await openLobby([ada, bob, cy], { ...CITY, rounds: 1 });
  await ada.press('Settings');
  await ada.press('Type your own');
  const { message: draft } = await ada.submit({ Categories: 'Cheese, Castle', Rounds: 'many' });
  await ada.press('Start', { on: board() });
  await bob.press('Write');
  await ada.press('Skip letter', { on: board() });
  await ada.press('Skip it');
  const { message: sheet } = await bob.submit({ City: 'Typed for the old letter' });
  expect(sheet?.plain).toContain('Typed for the old letter');
  for (const player of [ada, bob, cy]) await player.press('Pass', { on: board() });
  await ada.press('Play again', { on: board() });
  for (const player of [ada, bob]) await player.command('/slf status');
  expect(privateMessagesOf(ada)).toContain(draft);
  expect(privateMessagesOf(bob)).toContain(sheet);
});

test('a form that is no part of the game keeps a panel away too', async () => {
  const { ada, bob, member } = await gameEvening();
  const mo = member('Mo', { permissions: ['ManageMessages'] });
  await startGame([ada, bob, mo], { ...CITY, letters: 'M' });
  await writeAndPass([mo, bob], 'City', ['Mainz', 'Minden']);
  await mo.command('/slf packs');
  await mo.press('New pack');
  await writeAndPass([ada], 'City', ['Moers']);
  expect(panelCounts(mo, bob)).toEqual([0, 1]);
});

test('the message that an open form came from stays, so that the form can be answered in it', async () => {
  const { ada, bob, board, letter } = await writing();
  const { message: source } = await write(bob, { City: `${letter}old` });
  await bob.press('Edit');
  // The same person, on a second device.
  await bob.command('/slf status');
  await ada.command('/slf status');
  expect(privateMessagesOf(bob)).toContain(source);
  const answer = await bob.submit({ City: `${letter}new` });
  expect(answer).toMatchObject({ kind: 'update', message: { id: source?.id } });
  await bob.press('Pass', { on: board() });
  expect(privateMessagesOf(bob)).toHaveLength(1);
});

test('it also stays if an earlier form comes in only after this one was opened', async () => {
  const { bob, discord, letter } = await writing();
  const { message: source } = await write(bob, { City: `${letter}old` });
  await bob.press('Edit');
  discord.gateway.decide = () => 'late';
  const submitted = bob.submit({ City: `${letter}new` });
  discord.gateway.decide = () => undefined;
  await bob.press('Edit');
  discord.gateway.release();
  await submitted;
  await bob.command('/slf status');
  expect(privateMessagesOf(bob).map(({ id }) => id)).toContain(source?.id);
});

test('a form whose message is gone is answered in a new one', async () => {
  const { bob, tolerate, letter } = await writing();
  tolerate(10008);
  await write(bob, { City: `${letter}old` });
  await bob.press('Edit');
  bob.dismissMessages();
  expect((await bob.submit({ City: `${letter}new` })).text).toContain(`${letter}new`);
});

test('a panel or a removal that Discord refuses holds nothing up', async () => {
  const { players, discord, board, tolerate, letter } = await writing();
  tolerate(500, 10008);
  for (const player of players) await write(player, { City: `${letter}x${player.name}` });
  for (const player of players) player.dismissMessages();
  const fault = discord.faults.add({
    kind: 'serverError',
    times: Number.POSITIVE_INFINITY,
    when: ({ method, route }) => method === 'POST' && route.startsWith('/webhooks/'),
  });
  await players[0].press('Stop!');
  expect(fault.hits).toBeGreaterThan(0);
  for (const player of players) {
    await player.press('Rate', { on: board() });
    await player.press('Confirm');
  }
  expect(standingsOn(board())).toHaveLength(3);
});

test('a panel never takes the place of a question that was just asked', async () => {
  const { ada, bob, restart, wait, board, letter } = await writing({ timeout: 30 });
  await restart();
  await write(bob, { City: `${letter}bbb` });
  await wait(30);
  const { message: question } = await ada.press('Finish rating', { on: board() });
  expect(ada.messages.at(-1)).toBe(question);
});
