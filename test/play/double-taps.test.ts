import { expect, test } from 'vitest';
import { type Evening, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  openLobby,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const CITY = { categories: 'City', letters: 'M' };

/** The press changes nothing that Ada sees, and the same press works a second later. */
async function expectHeldBack({ ada, clock, hastily }: Evening, label: string, where = {}) {
  const before = ada.screen;
  await hastily(async () => {
    await ada.press(label, where);
    expect(ada.screen).toBe(before);
    clock.linger();
    await ada.press(label, where);
    expect(ada.screen).not.toBe(before);
  });
}

async function ruling() {
  const evening = await gameEvening();
  const { ada, bob, cy } = evening;
  await startGame([ada, bob, cy], CITY);
  await writeAndPass([ada, bob, cy], 'City', ['Mqburg', 'Mordor', 'Moria']);
  await strikeAndConfirm(ada, 'City', 'Mqburg', 'Mordor', 'Moria');
  await confirmAll([bob, cy]);
  return evening;
}

test.each([
  ['Next round', 2, 'a server'],
  ['Play again', 1, 'a server'],
  ['Next round', 2, 'a group'],
])('a double tap on the last Confirm does not land on %s (%i rounds, %s)', async (label, rounds, place) => {
  const evening = await gameEvening();
  const { ada, bob } = evening;
  PLACES[place]?.(evening);
  await startGame([ada, bob], { categories: 'City', letters: 'M S', rounds });
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Sydney']);
  await confirmAll([bob, ada]);
  await expectHeldBack(evening, label);
});

test('the new board is held back like the private answer, and only for whoever was just answered', async () => {
  const { ada, bob, board, clock, hastily } = await gameEvening();
  await startGame([ada, bob], CITY);
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Madrid']);
  await confirmAll([bob]);
  clock.linger();
  await confirmAll([ada]);
  await hastily(async () => {
    await ada.press('Play again', { on: board() });
    expect(labelsOn(board())).toContain('Correct');
    await bob.press('Play again', { on: board() });
    expect(labelsOn(board())).toContain('Start');
  });
});

test('the second runs from the answer, and further taps do not prolong it', async () => {
  const { ada, clock, hastily } = await ruling();
  await ada.press('Invalid');
  const question = ada.dms.at(-1)?.plain;
  await hastily(async () => {
    for (const ms of [0, 500, 499]) {
      clock.advance(ms);
      await ada.press('Invalid');
      expect(ada.dms.at(-1)?.plain).toBe(question);
    }
    clock.advance(1);
    await ada.press('Invalid');
    expect(ada.dms.at(-1)?.plain).not.toBe(question);
  });
});

test('a step is held back for as long as the answer is on its way', async () => {
  const { ada, bob, discord, board, clock, tick, hastily } = await gameEvening();
  await startGame([ada, bob], CITY);
  await write(ada, { City: 'Mainz' });
  // Discord shows the answer, and its receipt never reaches the bot in time.
  discord.afterAction = undefined;
  discord.faults.add({ kind: 'slow', after: true, when: ({ path }) => path.includes('/callback') });
  await ada.command('/slf end');
  clock.linger();
  await hastily(() => ada.press('End it'));
  discord.faults.clear();
  await tick();
  expect(board().plain).toContain('Still writing');
});

test.each(['Valid', 'Back', 'Accept objections'])('%s is held back after a ruling', async (label) => {
  const evening = await ruling();
  await evening.ada.press('Invalid');
  await expectHeldBack(evening, label);
});

test('a double tap on Back undoes one ruling', async () => {
  const evening = await ruling();
  for (const label of ['Invalid', 'Invalid', 'Back']) await evening.ada.press(label);
  await expectHeldBack(evening, 'Back');
});

test('a double tap on Admit does not admit the sheet that moves up', async () => {
  const evening = await gameEvening();
  const { ada, bob, cy } = evening;
  await startGame([ada, bob, cy], { ...CITY, grace: 0 });
  for (const player of [bob, cy]) await player.press('Write');
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  for (const player of [bob, cy]) await player.submit({ City: 'Madrid' });
  await ada.press('Late sheets');
  await ada.press('Admit');
  await expectHeldBack(evening, 'Admit');
});

const STEPS = {
  'End it': ({ ada }) => ada.command('/slf end'),
  'Close it': async ({ ada }) => {
    await ada.command('/slf status');
    await ada.press('Close round');
  },
  'Skip it': async ({ ada, bob }) => {
    await write(bob, { City: 'Anything' });
    await ada.press('Skip letter');
  },
  'Delete for good': async ({ ada }) => {
    await ada.command('/slf privacy');
    await ada.press('Delete my data');
  },
  'Stop!': ({ ada, board }) => write(ada, { City: `${letterOn(board())}ville` }),
  Pass: ({ ada }) => write(ada, { City: '' }),
  Confirm: async ({ ada, bob, board }) => {
    await writeAndPass([bob, ada], 'City', [`${letterOn(board())}ville`, `${letterOn(board())}burg`]);
    await ada.press('Rate');
  },
};

test.each(Object.keys(STEPS))('%s is held back where it has just appeared', async (label) => {
  const evening = await gameEvening();
  await startGame([evening.ada, evening.bob], { categories: 'City' });
  await STEPS[label](evening);
  await expectHeldBack(evening, label);
});

test('the question about a removal is held back', async () => {
  const evening = await gameEvening();
  const { ada, bob, cy } = evening;
  PLACES['a group'](evening);
  await openLobby([ada, bob, cy], CITY);
  await ada.press('More');
  await ada.choose('Remove', ['Bob']);
  await expectHeldBack(evening, 'Remove');
});

test('a button that had been there already, or that can be undone, is not held back', async () => {
  const { ada, bob, board, clock, hastily } = await gameEvening();
  await openLobby([ada], { ...CITY, grace: 0 });
  await hastily(async () => {
    await bob.press('Join');
    clock.linger();
    await ada.press('Settings');
    await ada.press('Start', { on: board() });
    clock.linger();
    await write(ada, { City: 'Mainz' });
    await ada.press('Stop!', { on: board() });
    await ada.press('Rate');
    await ada.press('City');
    clock.linger();
    await ada.press('Invalid');
    await ada.press('Solo');
    await ada.press('Confirm');
  });
  await confirmAll([bob]);
  expect(standingsOn(board())).toHaveLength(2);
});

test('/slf end asks, and Back leaves the round as it is', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], CITY);
  await write(bob, { City: 'Mainz' });
  expect(labelsOn((await ada.command('/slf end')).message)).toEqual(['End it', 'Back']);
  await ada.press('Back');
  expect(board().plain).toContain('Still writing');
  await ada.command('/slf end');
  await ada.press('End it');
  expect(board().plain).toContain('Game over');
});
