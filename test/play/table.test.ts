import { expect, test } from 'vitest';
import type { CommandInput, Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, marksOn, standingsOn, startGame, writeAndPass } from '../support/moves.ts';

/** A round of one category, City, that is ready to be rated. Ada, Bob and Cy wrote the first entries. */
async function roundOf(entries: string[], options: CommandInput = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy, member } = evening;
  const players = entries.map((_, seat) => [ada, bob, cy][seat] ?? member(`Guest ${seat}`));
  const id = await startGame(players, { categories: 'City', letters: 'M', scoring: 'table', ...options });
  await writeAndPass(players, 'City', entries);
  return { ...evening, players, id };
}

async function openCity(player: Person) {
  await player.press('Rate');
  return player.press('City');
}

test('all sheets are shown with names, and each player can mark only their own line', async () => {
  const { bob, cy, board } = await roundOf(['Mainz', 'Mordor', '']);
  expect(board().plain).toContain('\nCity: Mainz (Ada) · Mordor (Bob)\n');
  const { message } = await openCity(bob);
  expect(message?.buttons.filter(({ label }) => label === 'Invalid')).toHaveLength(1);
  expect(marksOn(await bob.press('Invalid'))).toEqual({ Mordor: 'Invalid' });
  const withoutEntry = (await cy.press('Rate')).message?.buttons.map(({ label }) => label);
  expect(withoutEntry).toContain('Confirm');
  expect(withoutEntry).not.toContain('City');
});

test('the rating is shared, marks are derived from it, and there is no conflict', async () => {
  const { ada, bob, board } = await roundOf(['Mainz', 'Mordor']);
  await confirmAll([ada]);
  await openCity(bob);
  await bob.press('Invalid');
  expect(marksOn(await openCity(ada))).toEqual({ Mainz: 'Solo' });
  await bob.press('Confirm');
  expect(board().plain).toContain('Waiting for: Ada');
  await ada.press('Confirm');
  expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
  expect(ada.dms).toEqual([]);
});

test('on a line with two writers the last press wins', async () => {
  const { ada, bob, players, board } = await roundOf(['Mordor', 'Mordor', 'Mainz']);
  await openCity(ada);
  await ada.press('Invalid');
  await openCity(bob);
  await bob.press('Duplicate');
  await confirmAll(players);
  expect(standingsOn(board())).toEqual(['1. Cy 10 (+10)', '2. Ada 5 (+5)', '2. Bob 5 (+5)']);
});

test('Duplicate makes both lines duplicates, and the other writer can part them again', async () => {
  const { ada, bob, players, board } = await roundOf(['München', 'Münster']);
  await openCity(bob);
  await bob.press('Duplicate');
  expect(marksOn(await openCity(ada))).toEqual({ München: 'Duplicate' });
  await ada.press('Unique');
  await confirmAll(players);
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
});

test('Duplicate of a line that was struck meanwhile is refused', async () => {
  const { ada, bob, board } = await roundOf(['München', 'Münster']);
  await openCity(ada);
  await openCity(bob);
  await bob.press('Invalid');
  expect((await ada.press('Duplicate')).text).toContain('struck meanwhile');
  await ada.press('Finish rating');
  await ada.press('Finish it');
  expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
});

test('Solo on an outdated panel does not give 20 beside a valid entry', async () => {
  const { ada, bob, players, board } = await roundOf(['Mainz', 'Berlin']);
  await openCity(ada);
  await openCity(bob);
  await bob.press('Unique');
  await ada.press('Solo');
  await confirmAll(players);
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
});

test('a button for somebody else’s line changes nothing', async () => {
  const { ada, bob, board } = await roundOf(['Mainz', 'Metz']);
  const { message } = await openCity(ada);
  const strike = message?.buttons.find(({ label }) => label === 'Invalid')?.customId ?? '';
  expect((await bob.forge(strike)).text).toContain('only their own');
  await ada.press('Finish rating');
  await ada.press('Finish it');
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
});
