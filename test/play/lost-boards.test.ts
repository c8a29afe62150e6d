// Discord has taken a board, but its answer never arrives. Only a repeat of the post can bring back its id.
import { expect, test } from 'vitest';
import { isPost } from '../process/venue.ts';
import { type Evening, type EveningOptions, gameEvening } from '../support/evening.ts';
import { labelsOn, letterOn, playRound, startGame, writeAndPass } from '../support/moves.ts';

const TWO_ROUNDS = { categories: 'City', letters: 'KM' };

async function writing(options?: EveningOptions) {
  const evening = await gameEvening(options);
  evening.tolerate('could not deliver, will try again');
  await startGame([evening.ada, evening.bob], TWO_ROUNDS);
  return evening;
}

function loseNextAnswer({ discord }: Evening) {
  discord.faults.add({ kind: 'lost', when: isPost });
}

/** Bob's claim is in the channel, and the bot does not know it. */
async function lostClaim() {
  const evening = await writing();
  const { ada, bob, board, channel, skip } = evening;
  await playRound([ada, bob], [`${letterOn(board())}ville`, '']);
  await skip(3 * 60);
  loseNextAnswer(evening);
  await bob.press('Take over');
  expect(channel.messages.map(labelsOn).at(-1)).toContain('I am here');
  return evening;
}

test('a lost claim goes, though the initiator is back before the retry and no board is missing', async () => {
  const { ada, bob, channel, wait } = await lostClaim();
  const { message: status } = await ada.command('/slf status');
  await ada.press('I am here', { on: status });
  await wait(10);
  expect(channel.messages.map(labelsOn)).toEqual([expect.arrayContaining(['Next round'])]);
  await ada.press('Next round');
  await writeAndPass([ada, bob], 'City', ['', '']);
  expect(channel.messages).toHaveLength(2);
});

test('a lost claim that the initiator presses goes, and one record stays', async () => {
  const { ada, board, channel, wait } = await lostClaim();
  await ada.press('I am here', { on: board() });
  await wait(10);
  expect(channel.messages.map(labelsOn)).toEqual([expect.arrayContaining(['Next round'])]);
});

test('while requests are scarce, a lost board is not doubled by an edit of the old one', async () => {
  const evening = await writing({ bot: { requestsPerSecond: 10 } });
  const { ada, bob, board, channel, clock, server, tick, wait } = evening;
  await writeAndPass([ada], 'City', [`${letterOn(board())}ville`]);
  clock.advance(2000);
  loseNextAnswer(evening);
  await bob.press('Pass', { on: board() });
  clock.advance(2000);
  for (let game = 0; game < 6; game++) {
    const stranger = server.addMember('Stranger');
    stranger.goTo(server.createChannel('busy'));
    await stranger.command('/slf create');
  }
  await tick();
  await wait(10);
  expect(channel.messages.map(labelsOn)).toEqual([expect.arrayContaining(['Rate'])]);
});
