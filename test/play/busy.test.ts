import { expect, test } from 'vitest';
import { MOST_FINISHED_WAITING } from '../../src/discord/delivery/boards/easel.ts';
import { BLANK_PNG, type Evening, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  panelOf,
  privateMessagesOf,
  standingsOn,
  startGame,
  writeAndPass,
} from '../support/moves.ts';

const ONE_ROUND = { categories: 'City', letters: 'M', rounds: 1 };

/** A stranger in another channel waits that long for the database. */
async function replyAfter(ms: number, { server, discord, database, clock }: Evening) {
  const stranger = server.addMember('Stranger');
  stranger.goTo(server.createChannel('busy'));
  const { afterAction } = discord;
  discord.afterAction = undefined;
  const { created } = await database.longTransaction(async () => {
    const created = stranger.command('/slf create');
    // Help needs no database, and its answer shows that the bot has the other command too.
    await stranger.command('/slf help');
    clock.advance(ms);
    return { created };
  });
  await created;
  discord.afterAction = afterAction;
}

test.each([
  [400, 1],
  [600, 3],
])('after a reply that took %i ms, three answers leave %i messages, and later one', async (ms, left) => {
  const evening = await gameEvening();
  const { ada, wait } = evening;
  await replyAfter(ms, evening);
  await ada.command('/slf create');
  for (let again = 0; again < 2; again++) await ada.press('Settings', { on: evening.board() });
  const newest = privateMessagesOf(ada).at(-1);
  expect(privateMessagesOf(ada)).toHaveLength(left);
  await wait(2);
  expect(privateMessagesOf(ada)).toEqual([newest]);
});

test('a busy bot shows the rating’s board at once, and sends the panels when it has time', async () => {
  const evening = await gameEvening();
  const { ada, bob, board, wait, tick, hastily } = evening;
  await startGame([ada, bob], ONE_ROUND);
  await writeAndPass([ada], 'City', ['Mainz']);
  await replyAfter(600, evening);
  await hastily(() => bob.press('Pass', { on: board() }));
  await tick();
  expect(labelsOn(board())).toContain('Rate');
  expect(privateMessagesOf(ada).flatMap(labelsOn)).not.toContain('Confirm');
  await wait(2);
  expect(privateMessagesOf(ada).map(labelsOn)).toEqual([expect.arrayContaining(['Confirm'])]);
});

test('a busy bot shows the record as text at once, and adds its picture when it has time', async () => {
  const evening = await gameEvening({ bot: { painter: async () => BLANK_PNG } });
  const { ada, bob, board, wait, tick } = evening;
  await startGame([ada, bob], ONE_ROUND);
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Minden']);
  await confirmAll([ada]);
  await replyAfter(600, evening);
  await bob.press('Confirm', { on: panelOf(bob) });
  await tick();
  expect(standingsOn(board())).toHaveLength(2);
  expect(board().attachments).toHaveLength(0);
  await wait(2);
  expect(board().attachments).toHaveLength(1);
});

test('a bot that stays busy does not pile up the pictures of finished games', async () => {
  const evening = await gameEvening({ bot: { painter: async () => BLANK_PNG } });
  const { server, wait, tick, hastily } = evening;
  const tables = Array.from({ length: MOST_FINISHED_WAITING + 2 }, (_, index) => ({
    channel: server.createChannel(`table-${index}`),
    player: server.addMember(`Player ${index}`),
  }));
  for (const { channel, player } of tables) {
    player.goTo(channel);
    await startGame([player], ONE_ROUND);
    await writeAndPass([player], 'City', ['Mainz']);
  }
  await wait(1);
  await replyAfter(600, evening);
  for (const { player } of tables) {
    await hastily(() => player.press('Confirm', { on: panelOf(player) }));
    await tick();
  }
  for (let sweeps = 0; sweeps < 20; sweeps++) await wait(1);
  const records = tables.map(({ channel }) => channel.messages.at(-1));
  const asText = records.filter(({ attachments }) => attachments.length === 0);
  expect(asText).toEqual(records.slice(-2));
  for (const { plain } of asText) expect(plain).toContain('Mainz');
});
