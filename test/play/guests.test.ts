import { describe, expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  dataOf,
  deleteData,
  labelsOn,
  openLobby,
  panelOf,
  standingsOn,
  write,
  writeAndPass,
} from '../support/moves.ts';

const ONE_ROUND = { categories: 'City, Animal', letters: 'M', rounds: 1 };

async function addGuest(sponsor: Person, name: string) {
  await sponsor.press('Settings');
  await sponsor.press('Add guest');
  return sponsor.submit({ Name: name });
}

async function writeForOma(typist: Person, entries: Record<string, string>) {
  await typist.press('Write for Oma');
  const answer = await typist.submit(entries);
  return labelsOn(answer.message).includes('Done') ? typist.press('Done') : answer;
}

/** Ada leads, and Bob has brought Oma. */
async function withOma(options = {}) {
  const evening = await gameEvening();
  const { ada, bob } = evening;
  await openLobby([ada, bob], { ...ONE_ROUND, ...options });
  await addGuest(bob, 'Oma');
  await ada.press('Start');
  return evening;
}

/** The writing is over, and Oma's sheet is still on paper. */
async function waitingForOma(options = {}) {
  const evening = await withOma(options);
  await writeAndPass([evening.ada, evening.bob], 'City', ['Mainz', 'Madrid']);
  return evening;
}

test('a guest needs a name of their own, and comes back under it after a removal', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  await openLobby([ada, bob]);
  await addGuest(bob, '  **Oma** @everyone ');
  expect(board().plain).toMatch(/\*\*Oma\*\* @.?everyone · guest of Bob/);
  expect(board().pinged).toEqual([]);
  expect((await addGuest(bob, '\u200b')).text).toContain('needs a name');
  await addGuest(bob, 'Opa');
  expect((await addGuest(bob, 'opa')).text).toContain('already added');
  expect((await cy.press('Add guest')).form).toBeUndefined();

  await ada.press('Settings');
  await ada.press('Players');
  await ada.choose('Remove a player', ['Opa']);
  await ada.press('Remove');
  expect(board().plain).not.toContain('Opa');
  await addGuest(bob, 'Opa');
  expect(board().plain).toContain('Opa · guest of Bob');
});

describe('the sheet from paper', () => {
  test('is shown back before the last one opens the rating, so that a slip can be mended', async () => {
    const { ada, bob, board, restart } = await waitingForOma();
    await bob.press('Write for Oma');
    expect((await bob.submit({ City: 'Ninsk' })).message?.plain).toMatch(/Ninsk ⚠️[\s\S]*Check this sheet/);
    expect(board().plain).toContain('Sheets from paper');
    await restart();
    await bob.press('Edit');
    const { message } = await bob.submit({ City: 'Minsk' });
    expect((await ada.forge(message.buttons[0].customId)).text).toContain('Only whoever added');
    await bob.press('Done');
    expect(panelOf(bob).plain).toContain('Minsk');
  });

  test('is waited for before any entry is shown, also over a restart, and only its sponsor types it', async () => {
    const { ada, bob, board, restart, channel } = await waitingForOma({ scoring: 'table' });
    expect(board().plain).toContain('Sheets from paper');
    expect(board().pinged).toEqual([bob.id]);
    await restart(60);
    expect((await ada.press('Write for Oma')).text).toContain('Only whoever added');
    expect(channel.messages.join() + bob.screen).not.toContain('Mainz');

    await writeForOma(bob, { City: 'Minsk', Animal: 'Mole' });
    expect(board().plain).toContain('Minsk (Oma)');
    expect(board().plain).toMatch(/Waiting for: Ada, Bob$/m);
    await ada.press('Rate');
    expect(panelOf(ada).menus[0].options.map(({ label }) => label)).toEqual(['Mainz', 'Minsk', 'Mole']);
    await confirmAll([ada, bob]);
    expect(standingsOn(board())[0]).toBe('1. Oma 30 (+30)');
    expect((await bob.command('/slf stats')).message?.plain).toMatch(/Games: 1[\s\S]*Wins: 0/);
    expect((await bob.command('/slf leaderboard')).text).not.toContain('Oma');

    await ada.press('Play again');
    expect(board().plain).toContain('Oma · guest of Bob');
  });

  test.each([
    { typed: { City: 'Minsk' }, next: 'Sheets from paper' },
    { typed: { City: 'Minsk', Animal: 'Mole' }, next: 'Waiting for: Ada, Bob' },
  ])('typed in early as $typed leads to “$next”', async ({ typed, next }) => {
    const { ada, bob, board } = await withOma();
    await write(bob, { City: 'Madrid' });
    await writeForOma(bob, typed);
    await bob.press('Pass');
    await ada.press('Pass');
    expect(board().plain).toContain(next);
  });

  test('gets past pages on which the guest wrote nothing', async () => {
    const categories = 'City, B, C, D, E, F, G, H, I, J, Animal';
    const { ada, bob, board } = await waitingForOma({ categories, form: 'pages' });
    expect((await writeForOma(bob, {})).text).toContain('Go on with the next form');
    await bob.press('Form 2');
    await bob.submit({});
    await bob.press('Form 3');
    await bob.submit({ Animal: 'Mole' });
    await bob.press('Done');
    await confirmAll([ada, bob]);
    expect(standingsOn(board())[0]).toBe('1. Oma 20 (+20)');
  });

  test('can be hurried, and still be admitted late', async () => {
    const { ada, bob, board, wait } = await waitingForOma();
    await bob.press('Write for Oma');
    await ada.press('Hurry up');
    await wait(61);
    expect(board().plain).toContain('Waiting for: Ada, Bob');
    expect((await bob.submit({ Animal: 'Mole' })).text).toContain('Mole');
    await ada.press('Late sheets');
    await ada.press('Admit');
    await confirmAll([ada, bob]);
    expect(standingsOn(board())[0]).toBe('1. Oma 20 (+20)');
  });

  test('is given up by Close round, which asks first', async () => {
    const { ada, bob, board } = await waitingForOma();
    expect((await ada.press('Close round')).message?.plain).toContain('Go on without these sheets?\nOma');
    await ada.press('Close it');
    await confirmAll([ada, bob]);
    expect(standingsOn(board())[2]).toBe('3. Oma 0 (+0)');
  });

  test('is no longer waited for once the guest is removed', async () => {
    const { ada, board } = await waitingForOma();
    await ada.command('/slf status');
    await ada.choose('Remove a player', ['Oma']);
    await ada.press('Remove');
    expect(board().plain).toContain('Waiting for: Ada, Bob');
  });

  test('falls to the initiator, who is told, when the sponsor leaves', async () => {
    const { ada, bob, board } = await waitingForOma();
    await bob.command('/slf leave');
    expect(board().pinged).toEqual([ada.id]);
    await writeForOma(ada, { Animal: 'Mole' });
    await confirmAll([ada]);
    expect(standingsOn(board())[0]).toBe('1. Oma 20 (+20)');
  });
});

test('a host plays a game of guests alone', async () => {
  const { ada, board } = await gameEvening();
  await openLobby([ada], { ...ONE_ROUND, host: true });
  await addGuest(ada, 'Oma');
  await ada.press('Start');
  expect(board().plain).toMatch(/Still writing: Oma$/m);
  await ada.press('Close round');
  await ada.press('Close it');
  await writeForOma(ada, { City: 'Minsk' });
  await confirmAll([ada]);
  expect(standingsOn(board())).toEqual(['1. Oma 20 (+20)']);
});

test('a guest’s name and entries go with their sponsor’s data', async () => {
  const { ada, bob, board, channel, tick } = await waitingForOma();
  await writeForOma(bob, { City: 'Minsk' });
  expect((await dataOf(bob)).games[0].underWay.guestSheets[0].entries).toEqual(['Minsk', '']);
  await confirmAll([ada, bob]);
  expect((await dataOf(bob)).games[0].guests).toMatchObject([
    { name: 'Oma', entries: [{ text: 'Minsk', points: 10 }, { text: '' }] },
  ]);
  expect(JSON.stringify(await dataOf(ada))).not.toMatch(/Oma|Minsk/);

  await deleteData(bob);
  await tick();
  expect(channel.messages.join() + (await ada.command('/slf history')).text).not.toMatch(/Oma|Minsk/);
  expect(standingsOn(board())).toHaveLength(3);
  await ada.press('Play again');
  expect(board().plain).not.toContain('guest of');
});

test('deleting the sponsor’s data in a round takes the guest and their sheet out of it', async () => {
  const { ada, bob, board, channel } = await withOma();
  await write(bob, { City: 'Madrid' });
  await writeForOma(bob, { City: 'Minsk' });
  await deleteData(bob);
  await writeAndPass([ada], 'City', ['Mainz']);
  await confirmAll([ada]);
  expect(standingsOn(board())[0]).toBe('1. Ada 20 (+20)');
  expect(channel.messages.join()).not.toMatch(/Oma|Minsk/);
});

test('24 guests with the longest names finish a game', { timeout: 120_000 }, async () => {
  const { ada, board } = await gameEvening();
  const names = Array.from({ length: 24 }, (_, index) => `G${index}x`.padEnd(32, '*_~|'));
  await openLobby([ada], { ...ONE_ROUND, categories: 'City, B, C, D, E, F', form: 'pages' });
  for (const name of names) await addGuest(ada, name);

  await ada.press('Start');
  await writeAndPass([ada], 'City', ['Mainz']);
  await ada.command('/slf status');
  for (const [index, name] of names.entries()) {
    await ada.choose('Write for …', [name]);
    await ada.submit({ City: `M${'a'.repeat(index + 1)}` });
    await ada.press('Form 2');
    await ada.submit({});
  }
  await ada.press('Done');
  await confirmAll([ada]);
  expect(standingsOn(board())).toHaveLength(25);
});
