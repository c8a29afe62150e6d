import { expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import { playRound, startGame } from '../support/moves.ts';

const isEditOfAnswer = ({ method, path }: { method: string; path: string }) =>
  method === 'PATCH' && path.includes('/webhooks/');

async function afterGame() {
  const evening = await gameEvening();
  const { ada } = evening;
  await startGame([ada], { categories: 'City', letters: 'M' });
  await playRound([ada], ['Mainz']);
  await ada.command('/slf privacy');
  await ada.command('/slf history');
  await ada.choose('Open a game', ['1 · Ada']);
  return evening;
}

test.each([
  ['Export CSV', 'utf16le'],
  ['Download my data', 'utf8'],
] as const)('%s may take ten seconds to upload', async (label, encoding) => {
  const { ada, discord, clock } = await afterGame();
  const upload = discord.faults.add({ kind: 'slow', when: isEditOfAnswer });
  const pressed = ada.press(label);
  await discord.until(() => upload.hits === 1);
  clock.advance(10_000);
  upload.release();
  const answer = await pressed;
  expect(answer.private).toBe(true);
  expect(Buffer.from(answer.message?.attachments[0].data ?? []).toString(encoding)).toContain('Mainz');
});

test('an upload that fails is said to have failed', async () => {
  const { ada, discord, tolerate } = await afterGame();
  tolerate('could not upload a file', 500, 502, 503);
  // discord.js tries four times.
  discord.faults.add({ kind: 'serverError', times: 4, when: isEditOfAnswer });
  expect((await ada.press('Export CSV')).text).toContain('did not take the file');
});
