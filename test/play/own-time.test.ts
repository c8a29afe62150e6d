// A couple who are hours apart.
import { describe, expect, test } from 'vitest';
import { type Evening, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  csvRowsIn,
  dataOf,
  deleteData,
  labelsOn,
  openLobby,
  panelOf,
  pressInMore,
  standingsOn,
  startGame,
  strike,
  strikeAndConfirm,
} from '../support/moves.ts';
import { HOUR, OWN_TIME, openForm, writeThing } from '../support/own-time.ts';
import { PLACES } from '../support/places.ts';

const firstPlaces = ({ channel }: Evening) =>
  channel.messages.map(standingsOn).filter(({ length }) => length);

test('the tally of wins lasts for a rematch on the next day', async () => {
  const { ada, bob, board, skip } = await gameEvening();
  await startGame([ada, bob], { ...OWN_TIME, rounds: 1 });
  await writeThing(ada, 'apple');
  await writeThing(bob, 'berry');
  await confirmAll([bob, ada]);
  await skip(25 * HOUR);
  await ada.press('Play again', { on: board() });
  await skip(7 * HOUR);
  await bob.press('Leave', { on: board() });
  expect(board().plain).toMatch(/Wins so far: 1×\sAda/);
});

test('one visit is a rating and the next sheet, and each is told once', async () => {
  const evening = await gameEvening();
  const { ada, bob, board, skip, restart, database } = evening;
  await startGame([ada, bob], { ...OWN_TIME, rounds: 2 });
  expect(labelsOn(board())).toEqual(['Write', 'Pass', 'More']);
  const { form } = await ada.press('Write');
  expect(form.title).toMatch(/^Letter \w · Round 1 · 2:00 left$/);
  await ada.submit({ Thing: `${form.title[7]}apple` });
  await skip(HOUR);
  await skip(600);
  const statements = database.statementsSent();
  await skip(600);
  expect(database.statementsSent()).toBe(statements);
  await skip(24 * HOUR);
  expect([ada.pings.length, bob.pings.length]).toEqual([1, 1]);

  await writeThing(bob, 'berry');
  await confirmAll([bob]);
  await restart(25 * HOUR);
  expect([ada.pings.length, bob.pings.length]).toEqual([2, 2]);
  await confirmAll([ada]);
  expect(ada.screen).toContain('Round 1 is scored, and the next is open.');
  expect(await writeThing(ada, 'apple')).not.toBe(`${form.title[7]}apple`);
  await skip(25 * HOUR);
  expect([ada.pings.length, bob.pings.length]).toEqual([3, 3]);
  await writeThing(bob, 'apple');
  await confirmAll([bob, ada]);
  expect(standingsOn(board())).toEqual(['1. Ada 15 (+5)', '1. Bob 15 (+5)']);

  await skip(47 * HOUR);
  await ada.press('Correct', { on: board() });
  expect(panelOf(ada).text).toContain('apple');
});

test('a deleted board comes back without a second ping', async () => {
  const { ada, bob, board, channel, restart, tolerate } = await gameEvening();
  tolerate(10_008);
  await startGame([ada, bob], OWN_TIME);
  await openForm(ada);
  await ada.submit({});
  channel.deleteMessage(board());
  await restart();
  await ada.press('Pass');
  expect(labelsOn(board())).toContain('Write');
  expect(bob.pings).toHaveLength(1);
});

test('the letter and the entries stay with whoever has pressed Write', async () => {
  const { ada, bob, cy, member, channel, board } = await gameEvening();
  const dan = member('Dan');
  await openLobby([ada, bob, cy, dan], { ...OWN_TIME, teams: 2, letters: 'KZ', rounds: 1 });
  await cy.press('Settings');
  await cy.press('Add guest');
  await cy.submit({ Name: 'Oma' });
  await ada.press('Start');
  const letter = await openForm(ada);
  await ada.submit({ Thing: `${letter}apple` });
  const secret = new RegExp(`\\b${letter}\\b|apple`);
  // Cy is in Ada's team, and types for a guest.
  for (const person of [bob, cy]) {
    for (const command of ['/slf status', '/slf stop', '/slf history']) await person.command(command);
    await person.press('More', { on: board() });
    expect(person.screen).not.toMatch(secret);
    expect(labelsOn(person.messages.at(-1))).not.toContain('Write for Oma');
    expect(JSON.stringify(await dataOf(person))).not.toMatch(secret);
  }
  expect(channel.messages.join()).not.toMatch(secret);
  expect(JSON.stringify(await dataOf(ada))).toMatch(secret);
  expect((await cy.press('Write', { on: board() })).form.fields[0].value).toBe(`${letter}apple`);
  await cy.submit({ Thing: `${letter}apple` });
  await cy.press('Write for Oma');
  await cy.submit({ Thing: `${letter}onion` });
  await writeThing(bob, 'berry');
  expect(board().plain).toContain(`Letter: ${letter}`);
});

test('an initiator who has gone is told of the first player, and a latecomer still gets a sheet', async () => {
  const { ada, bob, cy, channel, board, skip } = await gameEvening();
  await openLobby([ada], OWN_TIME);
  await skip(5 * HOUR);
  for (const label of ['Join', 'Leave', 'Join']) await bob.press(label, { on: board() });
  expect(ada.pings).toHaveLength(1);
  await ada.press('Start');
  await writeThing(ada, 'apple');
  await cy.press('Write');
  await cy.press('Join');
  await writeThing(bob, 'berry');
  await writeThing(cy, 'cherry');
  await confirmAll([ada, bob, cy]);
  expect(standingsOn(channel.messages.at(-2))).toHaveLength(3);
});

describe('the clock', () => {
  test('is shared by a team, runs on while the form is shut, and has a grace', async () => {
    const { ada, bob, cy, board, wait } = await gameEvening();
    await startGame([ada, bob, cy], { ...OWN_TIME, teams: 2, timeout: 60 });
    await openForm(ada);
    await wait(20);
    expect((await cy.press('Write')).form.title).toContain('40 s left');
    await wait(10);
    expect((await bob.press('Write')).form.title).toContain('60 s left');
    const { form } = await ada.press('Write');
    expect(form.title).toContain('30 s left');
    await wait(39);
    expect((await ada.submit({ Thing: `${form.title[7]}apple` })).text).toContain('sheet');
    expect(board().text).not.toContain('Late');
    await wait(2);
    expect((await cy.press('Write', { on: board() })).text).toContain('Your time for this round is over');
  });

  test('says once that it has run out on an empty sheet', async () => {
    const { ada, bob, board, wait } = await gameEvening();
    await startGame([ada, bob], { ...OWN_TIME, timeout: 60 });
    await openForm(ada);
    await wait(71);
    const { text } = await ada.press('Write', { on: board() });
    expect(text.match(/Your time for this round is over/g)).toHaveLength(1);
    expect(text).not.toContain('What you sent');
  });

  test('leaves time for the gaps and the other pages', async () => {
    const { ada, bob, board, wait } = await gameEvening();
    const categories = 'One, Two, Three, Four, Five, Six';
    await startGame([ada, bob], { pace: 'own-time', categories, form: 'pages', letters: 'M' });
    await ada.press('Pass');
    await openForm(bob);
    expect((await bob.submit({ One: 'Mud' })).text).toContain('Go on with the next form');
    await wait(30);
    expect((await bob.press('Form 2')).form.title).toContain('90 s left · 2/2');
    await bob.submit({ Six: 'Milk' });
    await wait(99);
    expect(labelsOn(board())).toContain('Write');
    await wait(1);
    expect(labelsOn(board())).toContain('Rate');
  });

  test('does not start with a form that failed to open', async () => {
    const { discord, ada, bob, board, logs, restart, tolerate } = await gameEvening();
    tolerate(500, 'could not answer an interaction');
    await startGame([ada, bob], { ...OWN_TIME, letters: 'K' });
    const when = ({ path }) => path.endsWith('/callback');
    const outage = discord.faults.add({ kind: 'serverError', times: 1000, when });
    void ada.press('Write').catch(() => undefined);
    await expect.poll(() => logs.join()).toContain('could not answer an interaction');
    expect(outage.hits).toBeGreaterThan(0);
    await restart(HOUR, () => discord.faults.clear());
    expect((await ada.command('/slf status')).text).not.toMatch(/\bK\b/);
    expect((await ada.press('Write', { on: board() })).form.title).toContain('2:00 left');
  });

  test('starts anew if it ran out while the bot was away, and the open form still counts', async () => {
    const { ada, bob, board, restart, skip } = await gameEvening();
    await startGame([ada, bob], { ...OWN_TIME, letters: 'K' });
    await openForm(ada);
    await openForm(bob);
    await restart(HOUR);
    expect(board().plain).toContain('I was away when your clock ran out');
    expect(board().pinged).toEqual([ada.id, bob.id]);
    expect((await ada.submit({ Thing: 'Kettle' })).text).toContain('Your sheet is in');
    await skip(HOUR);
    expect((await bob.press('Write', { on: board() })).form.title).toContain('2:00 left');
  });
});

describe('a late sheet', () => {
  test('of the initiator is up to the rival, also while that one has yet to write', async () => {
    const { ada, bob, board, wait } = await gameEvening();
    await startGame([ada, bob], { ...OWN_TIME, timeout: 10, letters: 'K' });
    await openForm(ada);
    await wait(30);
    expect((await ada.submit({ Thing: 'Kettle' })).text).toMatch(/Who decides: Bob[\s\S]*Kettle/);
    expect((await ada.press('Late sheets', { on: board() })).text).toContain('A rival decides');
    expect((await bob.press('Late sheets')).message.plain).toContain('Ada, 20 seconds too late');
    await bob.press('Admit');
    expect(bob.screen).not.toMatch(/\bK\b|Kettle/);
    await writeThing(bob, 'ite');
    await confirmAll([ada, bob]);
    expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
  });

  test('that is the last holds up the score, and its rival is called', async () => {
    const { ada, bob, board, wait } = await gameEvening();
    await startGame([ada, bob], { ...OWN_TIME, timeout: 10, letters: 'K' });
    await writeThing(bob, 'ite');
    await openForm(ada);
    await wait(30);
    await confirmAll([bob]);
    await ada.submit({ Thing: 'Kettle' });
    await confirmAll([ada]);
    expect(board().pinged).toEqual([bob.id]);
    expect(ada.dms).toEqual([]);
    await bob.press('Late sheets', { on: board() });
    await bob.press('Decline');
    expect(standingsOn(board())).toEqual(['1. Bob 20 (+20)', '2. Ada 0 (+0)']);
  });

  test('is up to the initiator where there is no rival, and computers call no Stop', async () => {
    const { ada, board, wait } = await gameEvening();
    await startGame([ada], { ...OWN_TIME, categories: 'City', letters: 'M', computers: 1, level: 'hard' });
    await openForm(ada);
    await wait(120);
    expect(labelsOn(board())).toContain('Write');
    await wait(20);
    await ada.submit({ City: 'Mainz' });
    await ada.press('Late sheets', { on: board() });
    await ada.press('Admit');
    await confirmAll([ada]);
    expect(standingsOn(board()).join()).toContain('Ada 10');
  });
});

describe('patience', () => {
  test('nobody gets round the 48 hours, and then the round goes on with what it has', async () => {
    const evening = await gameEvening();
    const { ada, bob, cy, board, skip, channel } = evening;
    await openLobby([ada, bob], { ...OWN_TIME, rules: 'stop-penalty' });
    await skip(47 * HOUR);
    expect(board().plain).toContain('the house rules on Stop do not apply');
    await ada.press('Start');
    await writeThing(ada, 'apple');
    await skip(47 * HOUR);
    expect((await ada.command('/slf stop')).text).toContain('no Stop in own time');
    await ada.command('/slf status');
    await cy.command('/slf create');
    const offered = [ada, cy].flatMap(({ messages }) => messages.flatMap(labelsOn));
    expect(offered.join()).not.toMatch(/Close|Hurry|Skip|Take over|End game|Stop/);
    expect(channel.messages.join()).not.toContain('Nothing from');
    await skip(HOUR);
    expect(board().plain).toContain('The 48 hours are over');
    expect(board().pinged).toEqual([ada.id]);
    await confirmAll([ada]);
    expect(firstPlaces(evening)).toEqual([['1. Ada 20 (+20)', '2. Bob 0 (+0)']]);

    // Bob has missed a round, and is waited for in the next all the same.
    await writeThing(ada, 'apple');
    await skip(47 * HOUR);
    await writeThing(bob, 'berry');
    await confirmAll([ada]);
    await skip(47 * HOUR);
    expect(labelsOn((await ada.command('/slf status')).message)).not.toContain('Finish rating');
    await skip(HOUR);
    expect(firstPlaces(evening)[1]).toEqual(['1. Ada 30 (+10)', '2. Bob 10 (+10)']);
  });

  test('nobody strikes the entry of a rival alone because the 48 hours are over', async () => {
    const { ada, bob, board, skip } = await gameEvening();
    await startGame([ada, bob], { ...OWN_TIME, letters: 'K' });
    await writeThing(ada, 'ettle');
    await writeThing(bob, 'ite');
    await strikeAndConfirm(bob, 'Thing', 'Kettle');
    await skip(48 * HOUR);
    expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
  });

  test.each([false, true])('conflicts wait 48 hours for the initiator (DMs closed: %s)', async (isClosed) => {
    const { ada, bob, cy, board, skip, tolerate } = await gameEvening();
    tolerate(50007);
    ada.dmsClosed = isClosed;
    await startGame([ada, bob, cy], { ...OWN_TIME, letters: 'K' });
    await writeThing(ada, 'ettle');
    await writeThing(bob, 'ite');
    await writeThing(cy, 'nife');
    await confirmAll([ada]);
    await strikeAndConfirm(bob, 'Thing', 'Kettle', 'Knife');
    await strikeAndConfirm(cy, 'Thing', 'Kettle');
    expect([ada.dms.length, board().pinged]).toEqual(isClosed ? [0, [ada.id]] : [1, []]);
    await skip(47 * HOUR);
    expect(labelsOn(board())).toEqual(['Resolve', 'More']);
    await skip(HOUR);
    expect(standingsOn(board())).toEqual(['1. Bob 10 (+10)', '1. Cy 10 (+10)', '3. Ada 0 (+0)']);
  });

  test('whoever could not write while the bot was away gets another day, and is told', async () => {
    const { ada, bob, board, restart, skip } = await gameEvening();
    await startGame([ada, bob], { ...OWN_TIME, rounds: 1 });
    await writeThing(ada, 'apple');
    await restart(8 * 24 * HOUR);
    expect(board().plain).toContain('I was away when the time ran out');
    expect(board().pinged).toEqual([bob.id]);
    await skip(23 * HOUR);
    await writeThing(bob, 'berry');
    await confirmAll([ada, bob]);
    expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
  });

  test('a week ends the game and scores what was written, however often the bot is away', async () => {
    const { ada, bob, board, restart } = await gameEvening();
    await startGame([ada, bob], OWN_TIME);
    await writeThing(ada, 'apple');
    await restart(8 * 24 * HOUR);
    await restart(25 * HOUR);
    expect(board().plain).toContain('Nobody played for a week');
    expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
  });
});

test('a guest who is never typed in and a computer hold nothing up', async () => {
  const { ada, bob, board, skip } = await gameEvening();
  await openLobby([ada, bob], { ...OWN_TIME, categories: 'City', letters: 'M', computers: 1, level: 'hard' });
  await bob.press('Settings');
  await bob.press('Add guest');
  await bob.submit({ Name: 'Oma' });
  await ada.press('Start');
  for (const person of [ada, bob]) {
    await openForm(person);
    await person.submit({ City: 'Mainz' });
  }
  expect(board().pinged).toEqual([bob.id]);
  await skip(48 * HOUR);
  await confirmAll([ada, bob]);
  const [computer, ...others] = standingsOn(board());
  expect(computer).toContain('10 (+10)');
  expect(others.join()).toMatch(/Ada 5.*Bob 5.*Oma 0/);
});

test('ending the game scores a round that all have written, and says so first', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], OWN_TIME);
  await writeThing(ada, 'apple');
  expect((await ada.command('/slf end')).text).toContain('The round under way is not scored');
  await writeThing(bob, 'berry');
  const { text, message } = await ada.command('/slf end');
  expect(text).toContain('is scored as it stands');
  await ada.press(labelsOn(message)[0], { on: message });
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
  expect((await ada.command('/slf stats')).message.plain).toContain('(10 per round)');
});

describe('the round before', () => {
  async function inSecondRound() {
    const evening = await gameEvening();
    const { ada, bob } = evening;
    await startGame([ada, bob], { ...OWN_TIME, rounds: 2 });
    const entries = [await writeThing(ada, 'apple'), await writeThing(bob, 'berry')];
    await confirmAll([ada, bob]);
    return { ...evening, entries };
  }

  test('can be corrected while the next is written and rated, and the results follow', async () => {
    const evening = await inSecondRound();
    const { ada, bob, board, entries } = evening;
    await pressInMore(ada, 'Correct');
    await strike(ada, entries[0]);
    expect(firstPlaces(evening)).toEqual([['1. Bob 20 (+20)', '2. Ada 0 (+0)']]);
    await writeThing(ada, 'cherry');
    await writeThing(bob, 'damson');
    await pressInMore(ada, 'Correct');
    const on = panelOf(ada);
    await ada.choose('Strike entries', [entries[1]], { on });
    await confirmAll([ada, bob]);
    expect(standingsOn(board())).toEqual(['1. Ada 30 (+10)', '2. Bob 10 (+10)']);
    expect((await ada.command('/slf stats')).message.plain).toContain('(15 per round)');
    expect(await csvRowsIn(ada)).toHaveLength(5);
  });

  test('loses what is hidden or deleted', async () => {
    const { ada, bob, channel, entries } = await inSecondRound();
    await ada.command('/slf hide');
    await ada.choose('Entries to hide', [entries[0]]);
    await deleteData(bob);
    expect(channel.messages.join()).not.toMatch(/apple|berry/);
    await pressInMore(ada, 'Correct');
    expect(ada.messages.at(-1).text).not.toMatch(/apple|berry/);
  });
});

describe('in a DM of two', () => {
  async function couple() {
    const evening = await gameEvening();
    const place = PLACES['a DM of two'](evening);
    await startGame([evening.ada, evening.bob], { ...OWN_TIME, rounds: 3 });
    /** The bot gets to use each token for the last time before it dies. */
    const pass = async (hours: number) => {
      for (let minute = 0; minute < 16; minute += 1) await evening.skip(60);
      // It is there at each deadline too, since a jump over one would count as an outage.
      await evening.skip(8 * HOUR - 16 * 60);
      for (let hour = 8; hour < hours; hour += 8) await evening.skip(8 * HOUR);
    };
    return { ...evening, place, pass };
  }

  test('the other’s last press brings the ping', async () => {
    const { ada, bob, place, pass } = await couple();
    await writeThing(ada, 'apple');
    await pass(24);
    await writeThing(bob, 'berry');
    await confirmAll([bob]);
    expect(ada.pings).toHaveLength(2);
    await pass(24);
    await ada.press('Rate');
    await ada.press('Confirm');
    expect(bob.pings).toHaveLength(3);
    expect(place.messages.flatMap(standingsOn)).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
    expect(place.messages.flatMap(labelsOn)).not.toContain('Rate');
  });

  test('a board that has got out of reach is posted again without a second ping', async () => {
    const { ada, bob, place, pass } = await couple();
    await pass(8);
    const before = place.messages.at(-1).id;
    await ada.command('/slf status');
    await writeThing(ada, 'apple');
    expect(place.messages.at(-1).id).not.toBe(before);
    expect(bob.pings).toHaveLength(1);
  });

  test.each([
    [4 * 24, 'Round 2 of 3'],
    [8 * 24, 'Nobody played for a week'],
  ])('after %i hours, the next press shows what has happened', async (hours, text) => {
    const { ada, bob, place, pass } = await couple();
    await writeThing(ada, 'apple');
    await pass(hours);
    await bob.press('Write');
    expect(place.messages.join()).toMatch(/apple/);
    expect(place.messages.flatMap(standingsOn)).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
    expect(place.messages.at(-1).plain).toContain(text);
  });
});
