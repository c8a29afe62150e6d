import { expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import { labelsOn, letterOn, panelOf, standingsOn, startGame } from '../support/moves.ts';

const filled = (start: string, length: number) => `${(start + '*_~`'.repeat(length)).slice(0, length - 1)}z`;

test('the largest game with every rule that can be combined stays within Discord’s limits', async () => {
  const { member, board, discord, wait } = await gameEvening();
  const players = Array.from({ length: 25 }, (_, seat) => member(filled(`P${seat}`, 32)));
  const [initiator] = players;
  await startGame(players, {
    categories: [...'ABCDEFGHIJK'].map((letter) => filled(`Cat${letter}`, 40)).join(', '),
    fresh: 1,
    points: '100/100/100',
    rules: 'stop-penalty, late-stop, alliteration, majority, favourite',
    rounds: 1,
    grace: 0,
  });
  const letter = letterOn(board());
  for (const [seat, player] of players.entries()) {
    const entry = (index: number) => filled(`${letter}${seat}x${index} ${letter}z`, 50);
    const { form } = await player.press('Write', { on: board() });
    const box = form.fields[4].value
      .trimEnd()
      .split('\n')
      .map((line, index) => `${line.trimEnd()} ${entry(index + 4)}`);
    const texts = [...[0, 1, 2, 3].map(entry), box.join('\n')];
    await player.submit(Object.fromEntries(form.fields.map(({ label }, index) => [label, texts[index]])));
  }
  await wait(30);
  await initiator.press('Stop!');

  for (const [seat, player] of players.entries()) {
    await player.press('Rate');
    const { options } = panelOf(player).menus[1];
    await player.choose('favourite', [options[seat % options.length].label]);
    await player.press('Confirm');
  }
  expect(standingsOn(board())).toHaveLength(25);
  expect(board().plain).toContain('Favourite:');

  let { message } = await initiator.press('Correct', { on: board() });
  while (labelsOn(message).includes('Next') && !board().plain.includes('struck entry')) {
    const own = message.menus[0].options.filter(({ label }) => label.includes(`${letter}0x`));
    await initiator.choose(
      'Strike entries',
      own.map(({ label }) => label),
    );
    ({ message } = await initiator.press('Next'));
  }
  expect(board().plain).toContain('struck entry: −20');
  expect((await initiator.press('My sheet', { on: board() })).text).toContain('Stop penalty −20');
  ({ message } = await initiator.press('All sheets', { on: board() }));
  while (labelsOn(message).includes('Next')) ({ message } = await initiator.press('Next', { on: message }));

  await initiator.press('Play again', { on: board() });
  await initiator.press('Settings', { on: board() });
  await initiator.press('House rules');
  const { options } = initiator.messages.at(-1).menus[2];
  await initiator.choose(
    'house rules',
    options.map(({ label }) => label),
  );
  expect(board().plain).toContain('No Stop:');
  expect(discord.refused).toEqual([]);
});
