import { expect, test } from 'vitest';
import type { CommandInput } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, labelsOn, standingsOn, startGame, strikeAndConfirm, write } from '../support/moves.ts';

/** The rating has opened on Ada's sheet, while Bob and Cy still have their forms open. */
async function twoFormsOpen(options: CommandInput = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy } = evening;
  await startGame([ada, bob, cy], { categories: 'City, River', letters: 'M', grace: 0, ...options });
  for (const player of [bob, cy]) await player.press('Write');
  await write(ada, { City: 'Mordor', River: 'Main' });
  await ada.press('Stop!');
  return { ...evening, players: [ada, bob, cy] };
}

test('Admit all takes one tap, and asks each rater about the others’ new entries only', async () => {
  const { ada, bob, cy, players, board } = await twoFormsOpen();
  await bob.submit({ City: 'Minden' });
  await cy.submit({ City: 'Marl' });
  await confirmAll(players);
  await ada.press('Late sheets');
  await ada.press('Admit all');
  expect(board().plain).toContain('Admitted late: Bob, Cy');
  const { message } = await bob.press('Rate');
  expect(message?.plain).toMatch(/New entries.*Marl/s);
  expect(message?.plain).not.toMatch(/Mordor|Main|Minden/);
  expect(labelsOn(message)).not.toContain('River');
  await confirmAll(players);
  expect(standingsOn(board())).toEqual(['1. Ada 30 (+30)', '2. Bob 10 (+10)', '2. Cy 10 (+10)']);
});

test('Admit all leaves a sheet that was sent again after the initiator looked', async () => {
  const { ada, bob, cy, discord, board } = await twoFormsOpen();
  discord.readings.orphanedForm = 'arrives';
  const { form } = cy;
  await cy.submit({ City: 'Marl' });
  await bob.submit({ City: 'Minden' });
  const { message: on } = await ada.press('Late sheets');
  await cy.submit({ City: 'Moers' }, { form });
  await ada.press('Admit all', { on });
  expect(board().plain).toMatch(/Admitted late: Bob\..*unless admitted: Cy/s);
});

test('Admit all covers a full table, and names everybody whom it admits', async () => {
  const { ada, board, ...evening } = await gameEvening();
  const others = Array.from({ length: 9 }, (_, index) => evening.member(`Player ${index}`));
  await startGame([ada, ...others], { categories: 'City', letters: 'M', grace: 0 });
  for (const player of others) await player.press('Write');
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  for (const player of others) await player.submit({ City: 'Minden' });
  expect((await ada.press('Late sheets')).message?.plain.match(/Player \d/g)).toHaveLength(9);
  await ada.press('Admit all');
  expect(labelsOn(board())).not.toContain('Late sheets');
});

test('earlier marks stand, and Whole rating shows them and stays open', async () => {
  const { ada, bob } = await twoFormsOpen();
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await bob.submit({ City: 'Minden' });
  await ada.press('Late sheets');
  await ada.press('Admit');
  expect((await ada.press('Rate')).message?.plain).not.toContain('Mordor');
  expect((await ada.press('Whole rating')).message?.plain).toContain('❌ Mordor');
  await ada.press('River');
  expect((await ada.press('Back')).message?.plain).toContain('❌ Mordor');
});

test('an earlier confirmation still counts if the rating is finished without its rater', async () => {
  const { ada, bob, cy, board } = await twoFormsOpen();
  await cy.submit({});
  await confirmAll([cy]);
  await bob.submit({ City: 'Minden' });
  await ada.press('Late sheets');
  await ada.press('Admit');
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await ada.press('Finish rating');
  await ada.press('Finish it');
  expect(labelsOn(board())).toContain('Resolve');
});

test('a sheet with nothing new to judge scores the round, and its notice goes', async () => {
  const { ada, bob, cy, players, board } = await twoFormsOpen();
  await cy.submit({});
  await bob.submit({ River: 'main' });
  await confirmAll(players);
  await ada.press('Late sheets');
  await ada.press('Admit');
  expect(standingsOn(board())).toEqual(['1. Ada 25 (+25)', '2. Bob 5 (+5)', '3. Cy 0 (+0)']);
  expect(bob.screen).not.toContain('too late');
});

test.each([
  { scoring: 'silent', entry: 'Minden', asked: 'Ada, Cy' },
  { scoring: 'silent', entry: 'Berlin', asked: 'Ada, Bob, Cy' },
  { scoring: 'table', entry: 'Minden', asked: 'Ada, Bob, Cy' },
])('with $scoring scoring, Bob’s late $entry asks $asked', async ({ scoring, entry, asked }) => {
  const { ada, bob, cy, players, board } = await twoFormsOpen({ scoring });
  await cy.submit({});
  await bob.submit({ City: entry });
  await confirmAll(players);
  await ada.press('Late sheets');
  await ada.press('Admit');
  expect(board().plain).toContain(`Waiting for: ${asked}`);
});
