import { expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  openLobby,
  playRound,
  pressInMore,
  startGame,
  strikeAndConfirm,
  writeAndPass,
} from '../support/moves.ts';

const GAME = { categories: 'City', letters: 'M, N', rounds: 2 };

test('the lobby is the only board with the ID, and More, status and history still tell it', async () => {
  const { ada, bob, cy, board, channel } = await gameEvening();
  const id = await openLobby([ada, bob], GAME);
  const line = `Game ID: \`${id}\``;
  const expectNoId = () => expect(channel.messages.map(({ text }) => text).join()).not.toContain(id);
  expect(board().text).toContain(line);

  await ada.press('Start');
  expectNoId();
  expect((await cy.command('/slf status')).text).toContain(line);
  await playRound([ada, bob], ['Madrid', 'Nice']);
  expectNoId();
  for (const person of [bob, cy]) expect((await person.press('More')).text).toContain(line);

  await ada.press('Next round', { on: board() });
  await playRound([ada, bob], ['Madrid', 'Nice']);
  expectNoId();
  const { message: history } = await cy.command('/slf history');
  expect((await cy.choose('Open a game', [history.menus[0].options[0].label])).text).toContain(line);
  expect((await ada.command('/slf hide')).message.menus[0].options.length).toBeGreaterThan(0);
});

test('the ruling names a server’s channel, and not the ID', async () => {
  const { ada, bob, channel } = await gameEvening();
  const id = await startGame([ada, bob], { categories: 'City', letters: 'M' });
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Mordor']);
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await confirmAll([bob]);
  expect(ada.dms[0].text).toContain(`<#${channel.id}>`);
  expect(ada.dms[0].text).not.toContain(id);
});

test('More tells the ID of a private game to its players alone', async () => {
  const { ada, bob, cy, channel } = await gameEvening();
  const id = await startGame([ada], { ...GAME, private: true });
  await bob.command('/slf join', { id });
  await playRound([ada], ['Madrid']);
  expect((await bob.press('More')).text).toContain(id);
  const { text } = await cy.press('More');
  expect(text).toContain('Invited people only');
  expect(text).not.toMatch(/`\w{6}`/);

  await pressInMore(bob, 'Leave');
  expect((await bob.press('More')).text).not.toContain(id);
  expect(channel.messages.map((message) => message.text).join()).not.toContain(id);
});
