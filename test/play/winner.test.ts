import { expect, test } from 'vitest';
import { games } from '../../src/store/schema.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  endGame,
  labelsOn,
  letterOn,
  marksOn,
  movesIn,
  openLobby,
  playRound,
  standingsOn,
  startGame,
  strikeAndConfirm,
  writeAndPass,
} from '../support/moves.ts';

const CITY = { categories: 'City', letters: 'M' };
const winsOf = async (player) => /Wins: (\d+)/.exec((await player.command('/slf stats')).message.plain)?.[1];

test.each(['rating', 'ruling'])('a kick in the %s voids that sheet', async (phase) => {
  const { ada, bob, cy, board } = await gameEvening();
  await startGame([ada, bob, cy], CITY);
  await writeAndPass([ada, bob, cy], 'City', ['Mainz', 'Mordor', 'Mainz']);
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await confirmAll(phase === 'rating' ? [bob] : [bob, cy]);
  await ada.command('/slf kick', { player: cy });
  await ada.press('Invalid', { on: ada.dms.at(-1) });
  expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
  expect(board().plain).toContain('This win does not count');
  expect(await winsOf(ada)).toBe('0');
});

test.each([
  ['ahead', ['', '', 'xy'], '0'],
  ['level', ['ab', '', 'xy'], '0'],
  ['behind', ['ab', 'xy', 'xy'], '1'],
])(
  'a player who is kicked while %s has no place, and the win is credited only over one behind',
  async (_, rests, wins) => {
    const { ada, bob, cy, board } = await gameEvening();
    await startGame([ada, bob, cy], { categories: 'City', rounds: 3 });
    const round = (players, ends) =>
      playRound(
        players,
        ends.map((end) => end && letterOn(board()) + end),
      );
    await round([ada, bob, cy], rests);
    await ada.command('/slf kick', { player: cy });
    for (const _ of [2, 3]) {
      await ada.press('Next round');
      await round([ada, bob], ['ab', '']);
    }
    expect(board().plain).toContain('Ada wins');
    expect(board().plain).toMatch(/^– Cy \d+ \(\+0\) · removed/m);
    expect(board().plain.includes('does not count')).toBe(wins === '0');
    expect([await winsOf(ada), await winsOf(bob), await winsOf(cy)]).toEqual([wins, '0', '0']);
  },
);

test('deleting one’s data does not undo a kick, whose hash goes with the game’s end', async () => {
  const { ada, bob, database } = await gameEvening();
  await openLobby([ada, bob]);
  await ada.command('/slf kick', { player: bob });
  await bob.command('/slf privacy');
  await bob.press('Delete my data');
  await bob.press('Delete for good');
  expect((await bob.command('/slf join')).text).toContain('You were removed');
  const stored = async () => JSON.stringify(await database.db.select().from(games));
  expect(await stored()).not.toContain(bob.id);
  expect(await stored()).toMatch(/"userHash":"/);
  await endGame(ada);
  expect(await stored()).not.toMatch(/"userHash":"/);
});

test.each([
  ['M', 'M', 'Invalid · only a letter'],
  ['M', 'Mmmm', 'Invalid · only a letter'],
  ['M', 'the M.', 'Invalid · only a letter'],
  ['A', 'Ääää', 'Invalid · only a letter'],
  ['M', 'M1', 'Solo'],
])('for %s, the city “%s” is suggested as %s', async (letters, text, suggestion) => {
  const { ada } = await gameEvening();
  await startGame([ada], { categories: 'City', letters });
  await writeAndPass([ada], 'City', [text]);
  const page = await ada.press('City');
  const [mark, note] = suggestion.split(' · ');
  expect(Object.values(marksOn(page))).toEqual([mark]);
  expect(page.message?.plain.includes(`${text} · only a letter`)).toBe(note !== undefined);
});

test('a repeated letter that a list knows is valid: the German river Aa', async () => {
  const { ada } = await gameEvening();
  const german = movesIn('de');
  await german.startGame([ada], { language: 'de', categories: 'Fluss', letters: 'A' });
  await german.writeAndPass([ada], 'Fluss', ['Aa']);
  const page = await ada.press('Fluss');
  expect(marksOn(page)).toEqual({ Aa: 'Solo' });
  expect(page.message?.plain).toContain('Aa · bekannt');
});

test('a game in which nobody scored has no winner', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], CITY);
  await writeAndPass([ada, bob], 'City', ['M', '🐭']);
  expect((await ada.press('Rate')).message?.plain).toContain('❌ M');
  await confirmAll([ada, bob]);
  expect(board().plain).toContain('no winner');
  expect(board().plain).toContain('🐭 (Bob) 0');
  expect((await bob.press('My sheet')).message?.plain).toContain('City: 🐭 · 0');
  expect(await winsOf(ada)).toBe('0');
  expect((await ada.command('/slf history')).text).toContain('No winner');
});

test('the final board says that a game alone does not count, and loses Correct after ten minutes', async () => {
  const { ada, board, skip } = await gameEvening();
  await startGame([ada], CITY);
  await playRound([ada], ['Mainz']);
  expect(board().plain).toContain('do not count for the leaderboard');
  expect(labelsOn(board())).toContain('Correct');
  await skip(600);
  expect(labelsOn(board())).not.toContain('Correct');
});

test('a full game offers no Join, and a moderator takes it over as its host', async () => {
  const { member, board } = await gameEvening();
  await openLobby(Array.from({ length: 300 }, (_, seat) => member(`P${seat}`)));
  const mod = member('Mod', { permissions: ['ManageMessages'] });
  const { text, message } = await mod.command('/slf create');
  expect(text).toContain('That game is full.');
  expect(labelsOn(message)).toEqual([]);
  await mod.command('/slf status');
  await mod.press('Take over');
  expect(board().plain).toMatch(/Hosted by Mod 👑.*Players \(300\)/s);
});

test.each(['leave', 'handover'])('after a %s, the heir is pinged that they lead', async (command) => {
  const { ada, bob, cy, board } = await gameEvening();
  await startGame([ada, bob, cy], { categories: 'City' });
  await playRound([ada, bob, cy], [`${letterOn(board())}xy`]);
  await ada.command(`/slf ${command}`, command === 'handover' ? { player: bob } : {});
  expect(board().pinged).toEqual([bob.id]);
  expect(board().plain).toContain('you lead the game now');
  expect(labelsOn(board())).toContain('Next round');
  expect(labelsOn((await bob.press('More')).message)).toEqual(
    expect.arrayContaining(['Settings', 'End game']),
  );
});

test('a ruling against the initiator’s own entry is not flagged', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], CITY);
  await writeAndPass([ada, bob], 'City', ['Mordor', 'Mainz']);
  await strikeAndConfirm(bob, 'City', 'Mordor');
  await confirmAll([ada]);
  await ada.press('Invalid');
  expect(board().plain).toContain('Bob wins');
  expect(board().plain).not.toContain('their own entry');
});
