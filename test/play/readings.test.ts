// Where Discord's behaviour is reported and not confirmed, the bot works either way.
import { describe, expect, test } from 'vitest';
import { LENIENT, type Person, type Readings, STRICT } from '../../src/demo/stand-in/index.ts';
import { tokens } from '../../src/store/schema.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  openLobby,
  panelOf,
  playRound,
  privateMessagesOf,
  standingsOn,
  startGame,
  write,
  writeAndPass,
} from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };
const STUB = 'The game has moved on.';
const UNANSWERED = 'could not answer an interaction';
const WILL_RETRY = 'could not deliver, will try again';

const having = (...labels: string[]) => expect.arrayContaining(labels);
const isFollowUp = ({ method, route }) => method === 'POST' && route.startsWith('/webhooks/');
const isCallback = ({ route }) => route.endsWith('/callback');
const hasPanel = (person: Person) => privateMessagesOf(person).flatMap(labelsOn).includes('Confirm');

async function eveningIn(where: 'a channel' | keyof typeof PLACES, readings: Partial<Readings> = {}) {
  const evening = await gameEvening();
  Object.assign(evening.discord.readings, readings);
  const place = where === 'a channel' ? evening.channel : PLACES[where](evening);
  return {
    ...evening,
    place,
    boards: () => place.messages.map(labelsOn),
    stubs: () => place.messages.filter(({ plain }) => plain === STUB),
  };
}

describe.each([
  ['a channel', 'strict', STRICT],
  ['a channel', 'lenient', LENIENT],
  ['a group', 'strict', STRICT],
  ['a group', 'lenient', LENIENT],
] as const)('a form that was opened from a board in %s, read as %s,', (where, _, readings) => {
  test('counts after Stop and a restart, and then its board goes', async () => {
    const { ada, bob, place, boards, restart } = await eveningIn(where, readings);
    await startGame([ada, bob], ONE_ROUND);
    await bob.press('Write');
    await write(ada, { City: 'Mainz' });
    await ada.press('Stop!');
    expect(boards()).toEqual([[], having('Write')]);
    await restart();
    await bob.submit({ City: 'Minsk' });
    expect(boards()).toEqual([having('Rate')]);
    await confirmAll([ada, bob]);
    expect(place.messages.map(standingsOn)).toEqual([['1. Ada 10 (+10)', '1. Bob 10 (+10)']]);
  });

  test('counts after Hurry up, and comes late once the time is over', async () => {
    const { ada, bob, cy, place, stubs, wait } = await eveningIn(where, readings);
    await startGame([ada, bob], ONE_ROUND);
    await bob.press('Write');
    await writeAndPass([ada], 'City', ['Mainz']);
    await ada.press('Hurry up');
    await bob.submit({ City: 'Marl' });
    await bob.press('Write', { on: place.messages.at(-1) });
    await wait(120);
    expect(labelsOn(cy.messages.at(-1))).toContain('Rate');
    await bob.submit({ City: 'Minsk' });
    expect(stubs()).toEqual([]);
    await ada.press('Late sheets');
    await ada.press('Admit');
    expect((await ada.press('Rate')).text).toContain('Minsk');
  });

  test('is handed back after its letter was skipped', async () => {
    const { ada, bob } = await eveningIn(where, readings);
    await startGame([ada, bob], { ...ONE_ROUND, letters: 'MK', rounds: 1 });
    await bob.press('Write');
    await ada.press('Skip letter');
    await ada.press('Skip it');
    expect((await bob.submit({ City: 'For the old letter' })).text).toContain('For the old letter');
  });
});

test('a form that was dismissed keeps its stub until the next round, and no longer', async () => {
  const { ada, bob, board, stubs } = await eveningIn('a channel');
  await startGame([ada, bob], { categories: 'City', rounds: 2, grace: 0 });
  await bob.press('Write');
  await write(ada, { City: `${letterOn(board())}ainz` });
  await ada.press('Stop!');
  await confirmAll([ada, bob]);
  expect(stubs()).toHaveLength(1);
  await ada.press('Next round');
  expect(stubs()).toEqual([]);
});

test('the form of somebody who was kicked keeps no stub, since it can never count', async () => {
  const { ada, bob, cy, stubs, board } = await eveningIn('a channel', LENIENT);
  await startGame([ada, bob, cy], { ...ONE_ROUND, rounds: 1, grace: 0 });
  await cy.press('Write');
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  expect(stubs()).toHaveLength(1);
  await ada.command('/slf kick', { player: cy });
  expect(stubs()).toEqual([]);
  expect((await cy.submit({ City: 'Minsk' })).text).toContain('You were removed');
  expect((await cy.command('/slf join')).text).toContain('You were removed');
  await confirmAll([ada, bob]);
  expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
});

test('the stub of a last round goes when the time for corrections is over', async () => {
  const { ada, bob, stubs, wait } = await eveningIn('a channel');
  await startGame([ada, bob], { ...ONE_ROUND, grace: 0 });
  await bob.press('Write');
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  await confirmAll([ada, bob]);
  expect(stubs()).toHaveLength(1);
  await wait(610);
  expect(stubs()).toEqual([]);
});

test('a form that arrives without its message counts', async () => {
  const { ada, channel, board, tolerate } = await eveningIn('a channel', {
    orphanedForm: 'arrivesWithoutMessage',
  });
  tolerate(10008);
  await startGame([ada], ONE_ROUND);
  await ada.press('Write');
  channel.deleteMessage(board());
  await ada.submit({ City: 'Mainz' });
  await ada.press('Stop!');
  expect(panelOf(ada).plain).toContain('Mainz');
});

test('a form whose opening got no answer keeps the private message that it came from', async () => {
  const { ada, bob, discord, tolerate } = await eveningIn('a channel');
  tolerate(UNANSWERED);
  await startGame([ada, bob], ONE_ROUND);
  await write(bob, { City: 'Marl' });
  await write(ada, { City: 'Mainz' });
  discord.faults.add({ kind: 'lost', when: isCallback });
  await bob.press('Edit');
  await bob.command('/slf status');
  expect((await bob.submit({ City: 'Minsk' })).text).toContain('Minsk');
});

describe.each([
  ['strict', STRICT],
  ['lenient', LENIENT],
] as const)('in a group, read as %s,', (_, readings) => {
  test('Start posts the round before the lobby goes', async () => {
    const { ada, bob, discord, boards } = await eveningIn('a group', readings);
    await openLobby([ada, bob], ONE_ROUND);
    const before = discord.requests.length;
    await ada.press('Start');
    expect(discord.requests.slice(before).map(({ method }) => method)).toEqual([
      'POST',
      'POST',
      'PATCH',
      'DELETE',
    ]);
    expect(boards()).toEqual([having('Write')]);
    expect(bob.pings).toHaveLength(1);
  });

  test('the lobby becomes the round if that cannot be posted', async () => {
    const { ada, bob, discord, place, boards } = await eveningIn('a group', readings);
    await openLobby([ada, bob], ONE_ROUND);
    discord.faults.add({ kind: 'serverError', times: 1000, when: isFollowUp });
    await ada.press('Start');
    expect(boards()).toEqual([having('Write')]);
    await playRound([ada, bob], ['Mainz']);
    expect(place.messages.map(standingsOn)).toEqual([['1. Ada 20 (+20)', '2. Bob 0 (+0)']]);
  });

  test('a deadline shows although every token’s answer is deleted, and none is refused twice', async () => {
    const { ada, bob, discord, boards, skip, wait, restart, tolerate } = await eveningIn('a group', readings);
    tolerate(10008);
    await openLobby([ada, bob], { ...ONE_ROUND, timeout: 20, grace: 20 });
    await skip(15 * 60);
    await ada.press('Start');
    await ada.press('Write');
    await wait(20);
    expect(ada.messages.at(-1)?.plain).toMatch(/Time/i);
    await restart();
    await wait(20);
    expect(boards().at(-1)).toContain('Rate');
    expect(discord.refused).toHaveLength(readings.followUpNeedsAnswer ? 1 : 0);
  });
});

test.each([{ kind: 'lost' }, { kind: 'serverError', after: true }] as const)(
  'a lobby appears in a group although the bot never heard that its answer arrived (%j)',
  async (fault) => {
    const { ada, discord, boards, tolerate } = await eveningIn('a group');
    tolerate(UNANSWERED, 40060);
    discord.faults.add({ ...fault, when: isCallback });
    await ada.command('/slf create');
    expect(boards()).toEqual([having('Start')]);
  },
);

test('a token that Discord does not know is tried once, and the next command brings the lobby', async () => {
  const { ada, discord, database, boards, wait, tolerate } = await eveningIn('a group');
  tolerate(UNANSWERED, 10015);
  discord.faults.add({ kind: 'serverError', times: 4, when: isCallback });
  const created = ada.command('/slf create').catch(() => 'unanswered');
  await discord.until(() => discord.refused.length > 0);
  discord.giveUpWaiting();
  expect(await created).toBe('unanswered');
  await wait(10);
  expect(await database.db.select().from(tokens)).toEqual([]);
  await ada.command('/slf create');
  expect(boards()).toEqual([having('Start')]);
  expect(discord.refused.map(({ code }) => code)).toEqual([10015]);
});

test('a token that has become invalid is not used again, even after a restart', async () => {
  const { ada, bob, cy, discord, database, boards, restart, tolerate } = await eveningIn('a group');
  tolerate(50027);
  await openLobby([ada], ONE_ROUND);
  await database.db.update(tokens).set({ token: 'revoked' });
  for (const person of [bob, cy]) {
    person.installApp();
    await person.command('/slf join');
    await restart();
  }
  expect(discord.refused.map(({ code }) => code)).toEqual([50027]);
  expect(boards().at(-1)).toContain('Start');
});

test.each([
  ['a channel', STRICT],
  ['a channel', LENIENT],
  ['a group', STRICT],
] as const)(
  'in %s, unasked panels stop short of the shared limit, and boards go on',
  async (where, readings) => {
    const { ada, discord, member, place, boards } = await eveningIn(where, readings);
    const players = [ada, ...Array.from({ length: 14 }, (_, seat) => member(`P${seat}`))];
    if ('add' in place) for (const player of players.slice(1)) place.add(player);
    await startGame(players, { categories: 'City', letters: 'MB', rounds: 2, teams: 2, grace: 0 });
    const writeAndStop = async () => {
      const City = { M: 'Mainz', B: 'Berlin' }[letterOn(place.messages.at(-1))];
      for (const player of players) await write(player, { City });
      await ada.press('Stop!');
    };
    await writeAndStop();
    await confirmAll(players.slice(-2));
    await ada.press('Next round');
    await writeAndStop();
    // In a group, the boards are follow-ups too, and the second rating's goes past the panels' limit.
    expect(discord.requests.filter(isFollowUp)).toHaveLength(where === 'a group' ? 21 : 20);
    const without = players.filter((player) => !hasPanel(player));
    await confirmAll(without.slice(-2));
    expect(boards().at(-1)).toContain('Play again');
  },
);

test('in a group that has used up its follow-ups, boards are edited, or wait if there is none to edit', async () => {
  const { ada, bob, discord, place, boards, wait, tolerate } = await eveningIn('a group');
  tolerate(WILL_RETRY, 'waiting out a long rate limit');
  await startGame([ada, bob], { categories: 'City', rounds: 2 });
  const limit = discord.faults.add({ kind: 'rateLimit', retryAfter: 40, when: isFollowUp });
  await playRound([ada, bob], [`${letterOn(place.messages[0])}ainz`]);
  expect(limit.hits).toBe(1);
  expect(boards()).toEqual([having('Next round')]);
  const before = discord.requests.filter(isFollowUp).length;
  await ada.press('Next round');
  await wait(30);
  expect(discord.requests.filter(isFollowUp)).toHaveLength(before);
  await wait(30);
  expect(boards().at(-1)).toContain('Write');
});

test('a doubtful entry is shown as it was typed, beside its link', async () => {
  const { ada, bob } = await eveningIn('a channel');
  await startGame([ada, bob], ONE_ROUND);
  await writeAndPass([ada, bob], 'City', ['Mzz_qx*', 'Mqqx 🐶']);
  for (const entry of ['Mzz_qx*', 'Mqqx 🐶'])
    expect(panelOf(ada).plain).toContain(`❓ ${entry} (no word?) www`);
});

test.each(['a channel', 'a group'] as const)(
  'interactions without `channel` play a game in %s',
  async (where) => {
    const { ada, bob, place } = await eveningIn(where, { omitted: ['channel'] });
    await startGame([ada, bob], ONE_ROUND);
    await playRound([ada, bob], ['Mainz']);
    expect(place.messages.map(standingsOn)).toEqual([['1. Ada 20 (+20)', '2. Bob 0 (+0)']]);
  },
);

test('without any word of the channel, a command is refused, and buttons work', async () => {
  const { ada, bob, discord, board, boards } = await eveningIn('a channel');
  discord.readings.omitted = ['channel', 'channel_id'];
  expect((await ada.command('/slf create')).text).toContain('did not tell me which channel');
  expect(boards()).toEqual([]);
  discord.readings.omitted = [];
  await ada.command('/slf create');
  discord.readings.omitted = ['channel', 'channel_id'];
  await bob.press('Join');
  expect(board().plain).toContain('Bob');
});

test.each([
  ['without', STRICT],
  ['with', LENIENT],
] as const)('%s `interaction_metadata`, the panel in use stays', async (_, readings) => {
  const { ada, bob, board } = await eveningIn('a channel', readings);
  await startGame([ada, bob], ONE_ROUND);
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Minsk']);
  const { message: panel } = await bob.press('Rate', { on: board() });
  await bob.press('City', { on: panel });
  expect(privateMessagesOf(bob).map(({ id }) => id)).toEqual([panel?.id]);
});
