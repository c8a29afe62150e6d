import { expect, test } from 'vitest';
import { LANGUAGES, localeOf } from '../../src/locales/index.ts';
import { gameEvening } from '../support/evening.ts';
import { openLobby, panelOf, startGame, writeAndPass } from '../support/moves.ts';

const mentionsIn = ({ text }: { text: string }) =>
  [...text.matchAll(/(?<!\\)<\/slf (\w+):(\d+)>/g)].map(([, name, id]) => ({ name, id }));

test('every command that an answer names is a mention of a registered subcommand, also after a restart', async () => {
  const { ada, discord, restart } = await gameEvening();
  await restart();
  const [{ id, options }] = discord.commands;
  const names = options.map(({ name }) => name);
  const answers = [await ada.command('/slf status'), await ada.command('/slf create')];
  for (const language of LANGUAGES) {
    ada.setLocale(localeOf(language).discordLocales[0]);
    answers.push(await ada.command('/slf help'));
  }
  for (const answer of answers) {
    expect(answer.text).not.toContain('`/slf');
    expect(mentionsIn(answer).length).toBeGreaterThan(0);
    for (const mention of mentionsIn(answer)) expect(mention).toEqual({ name: expect.toBeOneOf(names), id });
  }
});

test('nothing that players type becomes a mention', async () => {
  const { ada, bob, cy, member, board, discord } = await gameEvening();
  const real = `</slf end:${discord.commands[0].id}>`;
  const named = member('`/slf end`');
  const shown = [
    await ada.command('/slf create', { rules: '`/slf end`' }),
    await ada.command('/slf create', { points: '`/slf end`' }),
    await ada.command('/slf create', { pack: '\\`/slf end`' }),
    await ada.command('/slf join', { id: '/slf end' }),
  ];
  const players = [ada, bob, cy, named];
  await startGame(players, { categories: 'City, A `/slf end`', letters: 'M' });
  await writeAndPass(players, 'City', ['M `/slf end`', `M ${real}`, 'M \\`/slf end`', 'M ``` `/slf end`']);
  shown.push(
    panelOf(ada),
    await ada.press('Rate'),
    await ada.press('City'),
    await ada.command('/slf status'),
  );
  await ada.press('Finish rating', { on: board() });
  await ada.press('Finish it');
  shown.push(board(), await ada.press('My sheet'));
  expect(board().plain).toContain(`M ${real}`);
  expect(shown.flatMap(mentionsIn).filter(({ name }) => name === 'end')).toEqual([]);

  await openLobby([ada]);
  await ada.press('Settings');
  await ada.press('Type your own');
  const draft = await ada.submit({ Categories: '``` `/slf end`', Rounds: 'many' });
  expect(draft.text).toContain('`/slf end`');
});
