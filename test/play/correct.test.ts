import { expect, test } from 'vitest';
import type { CommandInput, Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  labelsOn,
  letterOn,
  movesIn,
  playRound,
  pressInMore,
  standingsOn,
  startGame,
} from '../support/moves.ts';

/** Ada's …ville and Bob's …ordor have scored 10 each. */
async function scored(options: CommandInput = {}) {
  const evening = await gameEvening();
  const { ada, bob, board } = evening;
  await startGame([ada, bob], { categories: 'City', letters: 'KM', ...options });
  const letter = letterOn(board());
  await playRound([ada, bob], [`${letter}ville`, `${letter}ordor`]);
  return evening;
}

async function openCity(initiator: Person) {
  // The final board has the button itself.
  if (labelsOn(initiator.messages.findLast(({ ephemeral }) => !ephemeral)).includes('More'))
    await initiator.press('More');
  await initiator.press('Correct');
  return (await initiator.press('City')).message;
}

test.each(['silent', 'table'])(
  'a correction rescores the category and is announced (%s)',
  async (scoring) => {
    const { ada, bob, board } = await scored({ scoring });
    const { customId } = (await ada.press('More')).message.buttons.find(({ label }) => label === 'Correct');
    expect((await bob.forge(customId, { on: board() })).text).toContain('Only the initiator');
    await ada.press('Correct');
    await ada.press('City');
    await ada.press('Invalid', { under: 'ordor' });
    expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
    expect(board().plain).toMatch(/Corrected: .*ordor \(Bob\) Unique → Invalid/);
    expect((await bob.press('My sheet')).message?.plain).toMatch(/Total.* 0/);
    await ada.press('Done');
    await ada.press('Next round');
    await playRound([ada, bob], ['', `${letterOn(board())}burg`]);
    expect(standingsOn(board())).toEqual(['1. Ada 20 (+0)', '1. Bob 20 (+20)']);
  },
);

test('a correction taken back leaves no note', async () => {
  const { ada, board } = await scored();
  const before = board().text;
  await openCity(ada);
  await ada.press('Duplicate', { under: 'ordor' });
  expect(standingsOn(board())).toEqual(['1. Ada 5 (+5)', '1. Bob 5 (+5)']);
  await ada.press('Unique', { under: 'ordor' });
  expect(board().text).toBe(before);
});

test('it is over when the next round starts', async () => {
  const { ada, channel } = await scored();
  const on = await openCity(ada);
  await ada.press('Next round');
  expect((await ada.press('Invalid', { on, under: 'ordor' })).text).toContain('That time is over');
  expect(standingsOn(channel.messages[0])).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
});

test('the last round can be corrected for ten minutes, which can change the winner', async () => {
  const { ada, board, skip } = await scored({ rounds: 1 });
  await skip(599);
  const on = await openCity(ada);
  await ada.press('Invalid', { under: 'ville' });
  expect(board().plain).toContain('Bob wins');
  await skip(1);
  expect((await ada.press('Invalid', { on, under: 'ordor' })).text).toContain('That time is over');
  expect(board().plain).toContain('Bob wins');
});

test('after End game, the record and the final standings both follow', async () => {
  const { ada, channel } = await scored();
  await pressInMore(ada, 'End game');
  await ada.press('End it');
  await openCity(ada);
  await ada.press('Invalid', { under: 'ville' });
  const [record, final] = channel.messages;
  expect(record.plain).toMatch(/Corrected: \w+ville \(Ada\) Unique → Invalid/);
  expect([record, final].map((message) => standingsOn(message)[0])).toEqual([undefined, '1. Bob 20 (+20)']);
});

test('an initiator without a board reaches Correct through the status', async () => {
  const { ada } = await scored();
  expect(labelsOn((await ada.command('/slf status')).message)).toContain('Correct');
});

test('in German', async () => {
  const { ada, board } = await gameEvening({ locale: 'de' });
  const moves = movesIn('de');
  await moves.startGame([ada], { categories: 'Stadt', letters: 'M' });
  await moves.writeAndPass([ada], 'Stadt', ['Mordor']);
  await moves.confirmAll([ada]);
  for (const label of ['Korrigieren', 'Stadt', 'Ungültig']) await ada.press(label);
  expect(board().plain).toContain('Korrigiert: Mordor (Ada) Solo → Ungültig');
});
