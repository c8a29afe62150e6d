import { expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { BLANK_PNG, gameEvening } from '../support/evening.ts';
import { labelsOn, letterOn, openLobby, standingsOn } from '../support/moves.ts';

const CATEGORIES = 'City Country River Name Animal Profession Plant Food Film Brand Sport Colour'.split(' ');

async function fillSheet(player: Person, categories: string[], word: string) {
  await player.press('Write');
  await player.submit({
    ...Object.fromEntries(categories.slice(0, 4).map((name) => [name, word])),
    'The other categories': categories
      .slice(4)
      .map((name) => `${name}: ${word}`)
      .join('\n'),
  });
}

/** Plays undisputed rounds. The bot catches up after every action, so it saves no call by falling behind. */
async function countRounds(size: { players: number; categories: number; rounds: number; played: number }) {
  const { discord, board, member } = await gameEvening({ bot: { painter: async () => BLANK_PNG } });
  const players = Array.from({ length: size.players }, (_, seat) => member(`P${seat + 1}`));
  const categories = CATEGORIES.slice(0, size.categories);
  await openLobby(players, { rounds: size.rounds, categories: categories.join(', ') });

  const counts = [];
  for (let round = 1; round <= size.played; round++) {
    const before = { actions: discord.callbacks.size, calls: discord.requests.length };
    await players[0].press(round === 1 ? 'Start' : 'Next round', { on: board() });
    const letter = letterOn(board());
    for (const [seat, player] of players.entries()) {
      await fillSheet(player, categories, `${letter}qz${String.fromCharCode(97 + seat).repeat(3)}`);
    }
    await players[0].press('Stop!');
    for (const player of players) {
      if (!labelsOn(player.messages.at(-1)).includes('Confirm')) await player.press('Rate');
      await player.press('Confirm');
    }

    const points = 10 * size.categories;
    expect(standingsOn(board())).toEqual(
      players.map(({ name }) => `1. ${name} ${points * round} (+${points})`),
    );
    const calls = discord.requests.slice(before.calls);
    counts.push({
      actions: discord.callbacks.size - before.actions,
      calls: calls.length,
      global: calls.filter((call) => call.countsAgainstGlobalLimit).length,
    });
  }
  return counts;
}

test('an undisputed round of 4 players and 6 categories takes 14 actions and few calls', async () => {
  const rounds = await countRounds({ players: 4, categories: 6, rounds: 3, played: 3 });
  expect(rounds.map(({ actions }) => actions)).toEqual([14, 14, 14]);
  for (const [index, { calls, global }] of rounds.entries()) {
    expect.soft(calls, `calls in round ${index + 1}`).toBeLessThanOrEqual(40);
    expect.soft(global, `calls under the global limit in round ${index + 1}`).toBeLessThanOrEqual(12);
  }
});

test('with 25 players and 12 categories, calls grow no faster than the players', async () => {
  const [few] = await countRounds({ players: 4, categories: 6, rounds: 2, played: 1 });
  const [many] = await countRounds({ players: 25, categories: 12, rounds: 2, played: 1 });
  // Above 20 people, everybody presses Rate.
  expect(many.actions).toBe(2 + 4 * 25);
  expect(many.calls / 25).toBeLessThanOrEqual(few.calls / 4);
  expect(many.global / 25).toBeLessThanOrEqual(few.global / 4);
});
