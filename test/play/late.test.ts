import { expect, test } from 'vitest';
import type { CommandInput } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  movesIn,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
} from '../support/moves.ts';

/** Ada has called Stop on Mainz, Bob wrote Mordor, and Cy still has the form open seven seconds later. */
async function formStillOpen(options: CommandInput = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy, wait } = evening;
  await startGame([ada, bob, cy], { categories: 'City', letters: 'M', grace: 0, ...options });
  await cy.press('Write');
  await write(bob, { City: 'Mordor' });
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  await wait(7);
  return { ...evening, players: [ada, bob, cy] };
}

test('a late sheet is handed back, stays secret and does not count by itself', async () => {
  const { ada, bob, cy, players, board } = await formStillOpen();
  expect((await cy.submit({ City: 'Minden' })).text).toMatch(/too late.*Minden/s);
  expect((await bob.press('Late sheets')).text).toContain('Only the initiator');
  expect((await ada.press('Late sheets')).message?.plain).toContain('Cy, 7 s after');
  await confirmAll(players);
  expect(standingsOn(board())).toEqual([]);
  await ada.press('Late sheets');
  await ada.press('Decline');
  expect(ada.screen + bob.screen).not.toContain('Minden');
  expect(standingsOn(board())[2]).toBe('3. Cy 0 (+0)');
});

test.each(['silent', 'table'])(
  'once admitted it counts, and a rater for whom nothing is new is not asked again (%s)',
  async (scoring) => {
    const { ada, bob, cy, board } = await formStillOpen({ scoring });
    await strikeAndConfirm(bob, 'City', 'Mordor');
    await cy.submit({ City: 'mainz' });
    const { message: on } = await ada.press('Late sheets');
    for (const _ of [1, 2]) await ada.press('Admit', { on });
    expect(board().plain).toContain('Waiting for: Ada, Cy');
    expect((await bob.press('Rate')).message?.plain).toContain('❌ Mordor');
    await confirmAll([ada, cy]);
    if (scoring === 'silent') await ada.press('Accept objections');
    expect(standingsOn(board())).toEqual(['1. Ada 5 (+5)', '1. Cy 5 (+5)', '3. Bob 0 (+0)']);
  },
);

test('a declined sheet leaves the board, and the ratings stand', async () => {
  const { ada, bob, cy, board } = await formStillOpen();
  await confirmAll([bob]);
  await cy.submit({ City: 'Minden' });
  await ada.press('Late sheets');
  await ada.press('Decline');
  expect(labelsOn(board())).not.toContain('Late sheets');
  expect(board().plain).toContain('Confirmed: Bob');
});

test('it can be admitted during the ruling, whose DM closes meanwhile', async () => {
  const { ada, bob, cy, players, board } = await formStillOpen();
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await confirmAll([bob]);
  await ada.press('Finish rating');
  await cy.submit({ City: 'Minden' });
  await ada.press('Late sheets');
  await ada.press('Admit');
  expect(ada.dms.flatMap(labelsOn)).not.toContain('Valid');
  await confirmAll(players);
  await ada.press('Accept objections');
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Cy 10 (+10)', '3. Bob 0 (+0)']);
});

test('a sheet swapped after the initiator looked is not admitted in its place', async () => {
  const { ada, cy, discord, wait } = await formStillOpen();
  // The form is sent twice, and its board goes after the first time.
  discord.readings.orphanedForm = 'arrives';
  const { form } = cy;
  await cy.submit({ City: 'Minden' });
  const { message: on } = await ada.press('Late sheets');
  await wait(30);
  await cy.submit({ City: 'Marl' }, { form });
  await ada.press('Admit', { on });
  expect((await ada.press('Rate')).text).not.toContain('Marl');
  expect((await ada.press('Late sheets')).message?.plain).toContain('37 s after');
});

test('after the scoring the text is handed back, with no promise', async () => {
  const { ada, cy } = await formStillOpen();
  await ada.press('Finish rating');
  await ada.press('Finish it');
  const { text } = await cy.submit({ City: 'Minden' });
  expect(text).toMatch(/over.*Minden/s);
  expect(text).not.toContain('admit');
});

test('in German', async () => {
  const { ada, bob, board } = await gameEvening({ locale: 'de' });
  const moves = movesIn('de');
  await moves.startGame([ada, bob], { categories: 'Stadt', letters: 'M', grace: 0 });
  await bob.press('Schreiben');
  await moves.write(ada, { Stadt: 'Mainz' });
  await ada.press('Stopp!');
  expect((await bob.submit({ Stadt: 'Minden' })).text).toMatch(/zu spät.*Minden/s);
  await ada.press('Nachzügler');
  await ada.press('Zulassen');
  expect(board().plain).toContain('Nachträglich zugelassen: Bob');
});

test('the notice stays the writer’s newest message until the sheet is admitted, and then goes', async () => {
  const { ada, cy } = await formStillOpen();
  await cy.submit({ City: 'Minden' });
  await confirmAll([ada]);
  expect(cy.messages.at(-1)?.plain).toMatch(/too late.*Minden/s);
  await ada.press('Late sheets');
  await ada.press('Admit');
  expect(cy.screen).not.toContain('too late');
  expect(labelsOn(cy.messages.at(-1))).toContain('Confirm');
});

test('the notice goes too if its writer has opened the rating meanwhile', async () => {
  const { ada, cy } = await formStillOpen();
  await cy.submit({ City: 'Minden' });
  await cy.press('Rate');
  await ada.press('Late sheets');
  await ada.press('Admit');
  expect(cy.screen).not.toContain('too late');
});

test('a declined sheet’s text stays with its writer, and their rating follows', async () => {
  const { ada, bob, cy } = await formStillOpen();
  await cy.submit({ City: 'Minden' });
  await ada.press('Late sheets');
  await ada.press('Decline');
  expect(labelsOn(cy.messages.at(-1))).toContain('Confirm');
  await confirmAll([ada, bob, cy]);
  expect(cy.screen).toContain('Minden');
});
