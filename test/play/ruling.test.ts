import { expect, test } from 'vitest';
import type { CommandInput, Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, endGame, standingsOn, startGame, writeAndPass } from '../support/moves.ts';

/** A round of one category, City, that is ready to be rated. Ada, Bob and Cy wrote the first entries. */
async function roundOf(entries: string[], options: CommandInput = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy, member } = evening;
  const players = entries.map((_, seat) => [ada, bob, cy][seat] ?? member(`Guest ${seat}`));
  await startGame(players, { categories: 'City', letters: 'M', ...options });
  await writeAndPass(players, 'City', entries);
  return { ...evening, players };
}

async function strike(player: Person, ...entries: string[]) {
  await player.press('Rate');
  await player.press('City');
  for (const entry of entries) await player.press('Invalid', { under: entry });
  await player.press('Confirm');
}

/** Cy objects to Bob's Mordor and to Cy's own Moria; Ada, who wrote Mainz, has to rule. */
async function twoConflicts({ dmsClosed = false } = {}) {
  const round = await roundOf(['Mainz', 'Mordor', 'Moria']);
  round.ada.dmsClosed = dmsClosed;
  await strike(round.cy, 'Mordor', 'Moria');
  await confirmAll([round.ada, round.bob]);
  return round;
}

const pressable = (person: Person) => person.dms.flatMap(({ buttons }) => buttons.filter(({ url }) => !url));

test('conflicts come in one DM that is updated in place and closed by the last ruling', async () => {
  const { ada, bob, cy, board, clock } = await twoConflicts();
  const [first] = ada.dms;
  for (const fact of [
    '#games',
    'Letter: M',
    'City',
    'Does Mordor count?',
    'Mainz, Moria',
    'Your rating: Valid',
  ])
    expect(first.plain).toContain(fact);
  expect(first.plain).not.toMatch(/Bob|Cy/);
  await ada.press('Valid');
  expect(ada.dms[0].plain).toContain('Does Moria count?');
  clock.advance(500);
  await ada.press('Invalid', { on: ada.dms[0] });
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)', '3. Cy 0 (+0)']);
  expect(board().plain).not.toContain('their own entry');
  expect([ada, bob, cy].flatMap(({ dms }) => dms.map((dm) => dm.id))).toEqual([first.id]);
  expect(pressable(ada)).toEqual([]);
});

test('Back undoes a ruling', async () => {
  const { ada, board, clock } = await twoConflicts();
  await ada.press('Valid');
  expect((await ada.press('Back', { on: ada.dms[0] })).text).toContain('**Mordor**');
  await ada.press('Invalid', { on: ada.dms[0] });
  clock.advance(500);
  await ada.press('Invalid', { on: ada.dms[0] });
  expect(standingsOn(board())[0]).toBe('1. Ada 20 (+20)');
});

test('a double press rules on one conflict only', async () => {
  const { ada, clock } = await twoConflicts();
  const [on] = ada.dms;
  await ada.press('Invalid', { on });
  clock.advance(500);
  await ada.press('Invalid', { on });
  expect(ada.dms.map(({ plain }) => plain)).toEqual([expect.stringContaining('Does Moria count?')]);
});

test.each([
  ['Valid', 'Accept objections', ['1. Ada 10 (+10)', '1. Bob 10 (+10)', '3. Cy 0 (+0)']],
  ['Invalid', 'Keep suggestions', ['1. Ada 10 (+10)', '1. Cy 10 (+10)', '3. Bob 0 (+0)']],
])('after %s, %s settles only what remains', async (first, rest, standings) => {
  const { ada, board } = await twoConflicts();
  await ada.press(first, { on: ada.dms[0] });
  await ada.press(rest);
  expect(standingsOn(board())).toEqual(standings);
});

test('sameness is asked once both lines are valid, and Different parts them', async () => {
  const { ada, bob, cy, board, clock } = await roundOf(['Mainz', 'München', 'Münster']);
  await bob.press('Rate');
  await bob.press('City');
  await bob.press('Duplicate', { under: 'Münster ·' });
  await bob.press('München');
  await bob.press('Confirm');
  await strike(cy, 'Münster');
  await confirmAll([ada]);
  const { message } = await ada.press('Valid');
  expect(message?.plain).toMatch(/Are München and Münster the same\?.*Your rating: Different/s);
  clock.advance(500);
  await ada.press('Different');
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)', '1. Cy 10 (+10)']);
});

test('with closed DMs the board says so, and Resolve works for the initiator alone', async () => {
  const { ada, bob, board, clock, tolerate } = await twoConflicts({ dmsClosed: true });
  tolerate(50007);
  expect(board().plain).toContain('could not send Ada a DM');
  const refusal = await bob.press('Resolve');
  expect(refusal.text).toContain('Only the initiator');
  expect(refusal.text).not.toContain('Mordor');
  expect(await ada.press('Resolve')).toMatchObject({
    private: true,
    text: expect.stringContaining('Mordor'),
  });
  await ada.press('Invalid');
  clock.advance(500);
  await ada.press('Invalid');
  expect(standingsOn(board())[0]).toBe('1. Ada 20 (+20)');
});

test('the DM follows rulings made through Resolve', async () => {
  const { ada, clock } = await twoConflicts();
  const { message } = await ada.press('Resolve');
  expect(message?.plain).toBe(ada.dms[0].plain);
  const next = await ada.press('Valid', { on: message });
  expect(ada.dms[0].plain).toContain('Does Moria count?');
  clock.advance(500);
  await ada.press('Valid', { on: next.message });
  expect(pressable(ada)).toEqual([]);
});

test.each(['Valid', 'Keep suggestions'])('the board flags %s on the initiator’s own entry', async (label) => {
  const { ada, bob, board } = await roundOf(['Mordor', 'Mainz']);
  await strike(bob, 'Mordor');
  await confirmAll([ada]);
  await ada.press(label);
  expect(board().plain).toContain('Ada ruled on their own entry: Mordor');
});

test.each(['handover', 'leave'])('after %s the open conflicts are the new initiator’s', async (command) => {
  const { ada, bob, board, clock } = await twoConflicts();
  await ada.press('Valid');
  const [old] = ada.dms;
  await ada.command(`/slf ${command}`, command === 'handover' ? { player: bob } : {});
  expect(pressable(ada)).toEqual([]);
  expect(board().plain).toContain('Bob decides');
  expect((await ada.press('Valid', { on: old })).text).toContain('Only the initiator, Bob');
  expect(bob.dms[0].plain).toContain('Does Moria count?');
  clock.advance(500);
  await bob.press('Invalid', { on: bob.dms[0] });
  expect(board().plain).toMatch(/1\. Ada 10 .*\n1\. Bob 10 .*\n3\. Cy 0 /);
  // It was Ada who ruled on Bob's entry.
  expect(board().plain).not.toContain('their own entry');
});

test('ending the game closes the DM and drops the round', async () => {
  const { ada, board } = await twoConflicts();
  await endGame(ada);
  expect(pressable(ada)).toEqual([]);
  expect(board().plain).toContain('No round was scored');
});

test('the search link asks for the entry as it was written, and its category', async () => {
  const entry = 'Mü & *Co*? #1 100% a+b';
  const { ada, bob } = await roundOf(['Mainz', entry]);
  await strike(bob, entry);
  await confirmAll([ada]);
  const url = new URL(ada.dms[0].buttons.find((button) => button.url)?.url ?? '');
  expect(url.protocol).toBe('https:');
  expect([...url.searchParams]).toEqual([['q', `${entry} City`]]);
});
