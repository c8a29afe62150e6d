import { describe, expect, test } from 'vitest';
import type { CommandInput } from '../../src/demo/stand-in/index.ts';
import { chosenGrace, defaultSettings, settingsFrom } from '../../src/game/settings.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  dataOf,
  labelsOn,
  letterOn,
  openLobby,
  standingsOn,
  startGame,
  write,
} from '../support/moves.ts';

const CITY = { categories: 'City', letters: 'M' };

/** Ada has a full sheet, Bob has written nothing, and Cy has the form open. */
async function cyInForm(options: CommandInput = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy } = evening;
  await startGame([ada, bob, cy], { ...CITY, ...options });
  await cy.press('Write');
  await write(ada, { City: `${letterOn(evening.board())}ainz` });
  return { ...evening, players: [ada, bob, cy] };
}

describe('a form that was open at Stop', () => {
  test('is waited for by name, counts after 23 seconds, and stays in that round’s record', async () => {
    const { ada, bob, cy, players, board, wait, restart } = await cyInForm({ letters: 'MN' });
    const letter = letterOn(board());
    await ada.press('Stop!');
    expect(board().plain).toMatch(/Last chance ends in 10 seconds.*their form: Cy\..*in 30 seconds/s);
    await wait(10);
    expect(board().plain).toMatch(/their form: Cy\..*in 20 seconds/s);
    expect(board().plain).not.toContain('Last chance');
    expect(labelsOn(board())).toEqual(['Pass']);
    await wait(13);
    await cy.submit({ City: `${letter}inden` });
    await confirmAll(players);
    const record = board();
    expect(standingsOn(record)).toEqual(['1. Ada 10 (+10)', '1. Cy 10 (+10)', '3. Bob 0 (+0)']);
    expect(record.plain).toMatch(/more than 10 seconds after Stop: Cy \(23\ss\)/);

    await restart();
    await ada.press('Next round');
    for (const player of [ada, bob, cy]) await player.press('Pass');
    expect(board().plain).toContain('Round 2');
    expect(board().plain).not.toContain('more than 10 seconds');
    expect(bob.screen).toMatch(/more than 10 seconds after Stop: Cy \(23\ss\)/);
    expect((await dataOf(cy)).games[0].slowForms).toEqual([{ round: 1, seconds: 23 }]);
    expect((await dataOf(bob)).games[0].slowForms).toBeUndefined();
  });

  test('leaves no note if it comes within the ten, and the others keep theirs', async () => {
    const { ada, cy, players, board, wait } = await cyInForm();
    await ada.press('Stop!');
    await wait(9);
    await cy.submit({ City: 'Minden' });
    expect(board().plain).toContain('Last chance');
    expect(board().plain).not.toContain('their form');
    await wait(1);
    await confirmAll(players);
    expect(standingsOn(board())).toHaveLength(3);
    expect(board().plain).not.toContain('more than 10 seconds');
  });

  test('holds the round for 30 seconds at most, also across a restart', async () => {
    const { ada, cy, board, wait, restart } = await cyInForm();
    await ada.press('Stop!');
    await wait(15);
    await restart();
    await wait(14);
    expect(board().plain).toContain('their form: Cy');
    await wait(1);
    expect(board().plain).toContain('Time to rate');
    expect((await cy.submit({ City: 'Minden' })).text).toContain('too late');
  });

  test.each([
    ['Admit', true],
    ['Decline', false],
  ])('is in the record after the 30 seconds only if it counts (%s)', async (answer, isNamed) => {
    const { ada, cy, players, board, wait } = await cyInForm();
    await ada.press('Stop!');
    for (const seconds of [10, 20, 5]) await wait(seconds);
    await cy.submit({ City: 'Minden' });
    for (const label of ['Late sheets', answer]) await ada.press(label);
    await confirmAll(players);
    expect(standingsOn(board())).toHaveLength(3);
    expect(/after Stop: Cy \(35\ss\)/.test(board().plain)).toBe(isNamed);
  });

  test('gets its time again after the bot was away, which the record holds against nobody', async () => {
    const { ada, cy, players, board, wait, clock, restart } = await cyInForm();
    await ada.press('Stop!');
    await wait(15);
    clock.advance(120_000);
    await restart();
    await wait(1);
    expect(board().plain).toMatch(/their form: Cy\..*in (29|30) seconds/s);
    await cy.submit({ City: 'Minden' });
    await confirmAll(players);
    expect(standingsOn(board())).toContain('1. Cy 10 (+10)');
    expect(board().plain).not.toContain('more than 10 seconds');
  });

  test('is given up by Pass, if its writer has dismissed it', async () => {
    const { ada, bob, cy, board, wait } = await cyInForm();
    await ada.press('Stop!');
    await wait(12);
    expect((await bob.press('Pass', { on: board() })).text).toContain('Too late');
    await cy.press('Pass', { on: board() });
    expect(board().plain).toContain('Time to rate');
  });

  test('is not waited for once its writer has left', async () => {
    const { ada, cy, board, wait } = await cyInForm();
    await ada.press('Stop!');
    await wait(12);
    await cy.command('/slf leave');
    expect(board().plain).toContain('Time to rate');
  });

  test('gets the 30 seconds from Close round too', async () => {
    const { ada, cy, board, wait } = await cyInForm();
    await ada.command('/slf status');
    await ada.press('Pass');
    await ada.press('Close round');
    await ada.press('Close it');
    await wait(25);
    expect((await cy.submit({ City: 'Minden' })).text).not.toContain('late');
    expect(board().plain).toContain('Time to rate');
  });

  test('gets them from a computer’s Stop', async () => {
    const { ada, board, wait } = await gameEvening();
    await startGame([ada], { ...CITY, computers: 1, level: 'hard' });
    await ada.press('Write');
    for (let waited = 0; waited < 300 && !board().plain.includes('their form'); waited += 2) await wait(2);
    await wait(20);
    expect((await ada.submit({ City: 'Minden' })).text).not.toContain('late');
    expect(board().plain).toContain('Time to rate');
  });

  test('saves its page, while the next page is a new form', async () => {
    const { ada, bob, board, wait } = await gameEvening();
    await startGame([ada, bob], { letters: 'M', form: 'pages' });
    await bob.press('Write');
    await ada.command('/slf status');
    await ada.press('Close round');
    await ada.press('Close it');
    await wait(20);
    await bob.submit({ City: 'Mainz' });
    await confirmAll([ada, bob]);
    expect(standingsOn(board())[0]).toBe('1. Bob 20 (+20)');
  });

  test('earns the time for its writer, not for their team', async () => {
    const { ada, bob, cy, board, wait } = await gameEvening();
    // Ada and Cy are a team.
    await startGame([ada, bob, cy], { categories: 'City, River', letters: 'M', teams: 2 });
    await cy.press('Write');
    await write(bob, { City: 'Mainz', River: 'Main' });
    await bob.press('Stop!');
    await ada.press('Write', { on: board() });
    await wait(15);
    expect(board().plain).toContain('their form: Cy.');
    expect((await ada.submit({ River: 'Mosel' })).text).toContain('too late');
    expect((await cy.submit({ City: 'Minden' })).text).not.toContain('too late');
    expect(board().plain).toContain('Time to rate');
  });
});

describe('the usual ten seconds', () => {
  test('hold for a form that was opened after Stop, while the round waits for another', async () => {
    const { ada, bob, board, wait } = await cyInForm();
    await ada.press('Stop!');
    await bob.press('Write');
    await wait(11);
    expect((await bob.submit({ City: 'Marl' })).text).toContain('too late');
    expect(board().plain).toContain('their form: Cy.');
  });

  test('hold for a form that was opened again after Stop', async () => {
    const { ada, cy, board, wait } = await cyInForm();
    await ada.press('Stop!');
    await cy.press('Write', { on: board() });
    expect(board().plain).not.toContain('their form');
    await wait(10);
    expect(board().plain).toContain('Time to rate');
  });

  test('hold for everybody with grace: 10', async () => {
    const { ada, board, wait } = await cyInForm({ grace: 10 });
    await ada.press('Stop!');
    await wait(10);
    expect(board().plain).toContain('Time to rate');
  });

  test.each([false, true])('follow a time limit, even after a Stop just before it (%s)', async (stops) => {
    const { ada, board, wait } = await cyInForm({ timeout: 60 });
    await wait(55);
    if (stops) await ada.press('Stop!');
    for (const seconds of [5, 9]) await wait(seconds);
    expect(board().plain).not.toContain('Time to rate');
    await wait(1);
    expect(board().plain).toContain('Time to rate');
  });
});

describe('the setting', () => {
  test('a stored 10 is unset unless it was chosen, and other changes keep that', () => {
    const stored = { ...defaultSettings('en', rulesOf), graceSeconds: 10 };
    const changed = (...changes) => changes.reduce((base, each) => settingsFrom(each, base, rulesOf), stored);
    expect(chosenGrace(changed({ rounds: 2 }))).toBe(null);
    expect(chosenGrace(changed({ grace: 10 }, { rounds: 2 }))).toBe(10);
    expect(chosenGrace(changed({ grace: 10 }, { grace: null }))).toBe(null);
    expect(chosenGrace({ ...stored, graceSeconds: 20 })).toBe(20);
  });

  test('can be unset again in its menu', async () => {
    const { ada, bob, board } = await gameEvening();
    await openLobby([ada, bob], { ...CITY, grace: 10 });
    await ada.press('Settings');
    await ada.press('More settings');
    await ada.choose('Grace', ['10 s after Stop, up to 30 s for an open form']);
    await ada.press('Start', { on: board() });
    await bob.press('Write');
    await write(ada, { City: 'Mainz' });
    await ada.press('Stop!');
    expect(board().plain).toContain('their form: Bob');
  });
});
