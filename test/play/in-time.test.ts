import { expect, test } from 'vitest';
import { openTestDatabase } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import { confirmAll, labelsOn, letterOn, standingsOn, startGame, write } from '../support/moves.ts';

const CITY = { categories: 'City', letters: 'M' };

test('a sheet counts by when it reached the bot, however long it waits for the database', async () => {
  const database = await openTestDatabase('embedded');
  const { ada, bob, cy, member, discord, clock, tick, board } = await gameEvening({ database });
  await startGame([ada, bob, cy], CITY);
  for (const player of [bob, cy]) await player.press('Write');
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  clock.advance(5000);

  let release = () => {};
  const busy = database.longTransaction(() => new Promise<void>((resolve) => (release = resolve)));
  const sent = [bob.submit({ City: 'Minden' }), cy.submit({ City: 'Marl' })];
  // Help needs no database, and its answer shows that the bot has the submits too.
  const { afterAction } = discord;
  discord.afterAction = undefined;
  await member('Di').command('/slf help');
  discord.afterAction = afterAction;
  const before = discord.requests.length;
  clock.advance(2000);
  await expect.poll(() => discord.requests.length).toBe(before + 2);
  clock.advance(7000);
  const sweeping = tick();
  release();
  await Promise.all([busy, sweeping, ...sent]);

  expect(labelsOn(board())).not.toContain('Late sheets');
  await confirmAll([ada, bob, cy]);
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)', '1. Cy 10 (+10)']);
});

test('whoever sat out a round is back by pressing Write, and gets the grace', async () => {
  const { ada, bob, board, wait } = await gameEvening();
  await startGame([ada, bob], { categories: 'City', letters: 'MN' });
  await write(ada, { City: `${letterOn(board())}ice` });
  await ada.press('Stop!');
  await wait(10);
  await ada.press('Finish rating');
  await ada.press('Finish it');
  await ada.press('Next round');
  const letter = letterOn(board());
  await bob.press('Write');
  await write(ada, { City: `${letter}ice` });
  await ada.press('Stop!');
  expect(board().pinged).toEqual([bob.id]);
  await bob.submit({ City: `${letter}ancy` });
  await confirmAll([ada, bob]);
  expect(standingsOn(board())).toEqual(['1. Ada 30 (+10)', '2. Bob 10 (+10)']);
});

test.each(['a full sheet', 'a pass'])('an edit after %s is waited for and counts', async (state) => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], CITY);
  await write(bob, { City: 'Mainz' });
  if (state === 'a pass') await bob.press('Pass');
  await bob.press('Edit');
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  expect(board().pinged).toEqual([bob.id]);
  expect((await bob.submit({ City: 'Minden' })).text).not.toContain('late');
  await confirmAll([ada, bob]);
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
});

test('the Stop caller’s own form is late, and they hear that their saved sheet counts', async () => {
  const { ada, bob } = await gameEvening();
  await startGame([ada, bob], CITY);
  await write(ada, { City: 'Mainz' });
  await ada.press('Edit');
  await ada.press('Stop!');
  expect((await ada.submit({ City: 'Minden' })).text).toMatch(/submitted before counts.*Minden/s);
});

test('with pages, the grace lasts through the last page', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], { letters: 'M', form: 'pages' });
  await bob.press('Write');
  await ada.command('/slf status');
  await ada.press('Close round');
  await ada.press('Close it');
  const { text } = await bob.submit({ City: 'Mainz' });
  expect(text).toMatch(/last chance ends at <t:\d+:T>/);
  await bob.press('Form 2');
  await bob.submit({ Profession: 'Miner' });
  await confirmAll([ada, bob]);
  expect(standingsOn(board())[0]).toBe('1. Bob 40 (+40)');
});

async function lateSheetAtTheLastConfirm() {
  const evening = await gameEvening();
  const { ada, bob, cy } = evening;
  await startGame([ada, bob, cy], { ...CITY, grace: 0 });
  await cy.press('Write');
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  await cy.submit({ City: 'Minden' });
  await confirmAll([ada, bob, cy]);
  return evening;
}

test('no round is scored over a late sheet: the initiator is pinged and asked', async () => {
  const { ada, bob, board } = await lateSheetAtTheLastConfirm();
  expect(board().plain).toContain('A late sheet is waiting');
  expect(board().pinged).toEqual([ada.id]);
  await ada.press('Admit', { on: ada.dms.at(-1) });
  await confirmAll([ada, bob]);
  expect(standingsOn(board())).toContain('1. Cy 10 (+10)');
});

test('a player can take over from an initiator who leaves a late sheet waiting', async () => {
  const { bob, board, wait } = await lateSheetAtTheLastConfirm();
  await wait(180);
  await bob.press('Take over');
  await wait(60);
  await bob.press('Decline');
  expect(board().plain).toContain('Late and declined: Cy');
  expect(standingsOn(board())[0]).toBe('1. Ada 20 (+20)');
});
