// The question with which Settings begins.
import { expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import { labelsOn, openLobby } from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const QUESTION = 'How are you playing?';

test('each way sets what suits it, and the next undoes that', async () => {
  const { ada, board, wait } = await gameEvening();
  await openLobby([ada]);
  const plain = board().text;
  expect(labelsOn(board())).not.toContain('Play in our own time');
  const { message } = await ada.press('Settings');
  expect(message.menus[0].placeholder).toBe(QUESTION);
  for (const [way, summary] of [
    ['At one table', '5 rounds · no time limit · marked at the table'],
    ['A big group', 'runs by itself · 23 rounds · 90 s each · silent rating'],
    ['In our own time', '5 rounds · in your own time, 120 s each · silent rating'],
    ['A big group', 'starts by itself'],
  ]) {
    await ada.choose(QUESTION, [way]);
    expect(board().text).toContain(summary);
  }
  await wait(110);
  await ada.choose(QUESTION, ['Online now']);
  await wait(130);
  expect(board().text).toBe(plain);
});

test('a big group keeps the rounds and the time that were chosen, and starts by itself', async () => {
  const { ada, board, wait } = await gameEvening();
  await openLobby([ada], { rounds: 3, timeout: 45 });
  await ada.press('Settings');
  await ada.choose(QUESTION, ['A big group']);
  expect(board().text).toContain('3 rounds · 45 s each');
  await wait(120);
  expect(board().text).toContain('Round 1 of 3');
});

test('a lobby outside a server offers own time by a button', async () => {
  const evening = await gameEvening();
  const { ada, bob } = evening;
  const chat = PLACES['a DM of two'](evening);
  await openLobby([ada, bob]);
  expect((await bob.press('Play in our own time')).text).toContain('Ada');
  await ada.press('Play in our own time');
  expect(chat.messages.at(-1).text).toContain('in your own time');
  await ada.press('Play live');
  expect(chat.messages.at(-1).text).toContain('no time limit');
});
