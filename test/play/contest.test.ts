import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listsFor } from '../../src/app/answers/index.ts';
import { createLogger } from '../../src/cli/log.ts';
import { LANGUAGES, rulesOf, wordsIn } from '../../src/locales/index.ts';
import { backupCommand, restoreCommand } from '../../src/store/backup/commands.ts';
import { readStats } from '../../src/store/results.ts';
import { DATABASE_KINDS, openTestDatabase } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import { freshFolder } from '../support/folders.ts';
import {
  confirmAll,
  dataOf,
  deleteData,
  labelsOn,
  letterOn,
  movesIn,
  panelOf,
  playRound,
  startGame,
  strike,
  write,
  writeAndPass,
} from '../support/moves.ts';

const CATEGORIES = ['City', 'Name'];
const lists = await listsFor('en', CATEGORIES);
const CONTEST = {
  categories: CATEGORIES.join(),
  rounds: 1,
  computers: 1,
  level: 'easy',
  letters: 'ABCDEFGHKLMNPRST',
};

/** Writes known answers in the first `filled` categories and closes the round before the computer has any. */
async function stopAtOnce({ ada, board }, options = {}, filled = 2) {
  await startGame([ada], { ...CONTEST, ...options });
  const letter = letterOn(board());
  const entries = CATEGORIES.map((name, index) => [name, lists[index].wellKnownFor(letter)[0]]);
  await write(ada, Object.fromEntries(entries));
  await ada.press('Stop!');
  if (filled < 2) await strike(ada, entries[1][1]);
}

async function win(evening, options = {}, filled = 2) {
  await stopAtOnce(evening, options, filled);
  await confirmAll([evening.ada]);
}

const statsOf = async (person) => (await person.command('/slf stats')).message?.plain;

test.each(DATABASE_KINDS)(
  'each level keeps a personal best, and the end says how a game compares (%s)',
  async (database) => {
    const evening = await gameEvening({ database });
    const { ada, board, restart } = evening;
    await win(evening, {}, 1);
    expect(board().plain).toContain('New personal best on Easy: 20');
    await stopAtOnce(evening);
    await restart();
    await confirmAll([ada]);
    expect(board().plain).toContain('New personal best on Easy: 40');
    await win(evening, {}, 1);
    expect(board().plain).toContain('Personal best on Easy: 40 · this game: 20');
    await win(evening, { level: 'hard' }, 1);
    expect(board().plain).toContain('New personal best on Hard: 20');

    const stats = await statsOf(ada);
    expect(stats).toMatch(
      /games here\s+Against computers\n🤖 Easy: won 3 of 3 · personal best 40\n🤖 Hard: won 1 of 1 · personal best 20/,
    );
    expect(stats).not.toContain('Not counted');
  },
);

test('a win offers the next level with one tap, and none after hard', async () => {
  const evening = await gameEvening();
  const { ada, board } = evening;
  await win(evening, { computers: 2 });
  await ada.press('Next level: Normal');
  expect(board().plain).toMatch(/City · Name.*Computer 2 · Normal/s);
  await movesIn('en').endGame(ada);

  await win(evening, { level: 'normal' });
  expect(labelsOn(board())).toContain('Next level: Hard');
  await win(evening, { level: 'hard' });
  expect(labelsOn(board())).toEqual(['Play again', 'My sheet', 'Correct']);
});

test('a lead from a category that computers cannot answer wins the game, but not the level', async () => {
  const { ada, board } = await gameEvening();
  await startGame([ada], { ...CONTEST, categories: 'City, Zzyzx', letters: 'M' });
  await write(ada, { City: 'Mainz', Zzyzx: 'Mouse' });
  await ada.press('Stop!');
  await strike(ada, 'Mainz');
  await confirmAll([ada]);
  expect(board().plain).toContain('Ada wins');
  expect(board().plain).toContain('No win against the level');
  expect(labelsOn(board())).toEqual(['Play again', 'My sheet', 'Correct']);
  expect(await statsOf(ada)).toContain('Easy: won 0 of 1');
});

test('no next level follows a loss, a game without computers, or one with another person', async () => {
  const evening = await gameEvening();
  const { ada, bob, board } = evening;
  const labels = ['Play again', 'My sheet', 'Correct'];
  await startGame([ada], { ...CONTEST, computers: 5, level: 'normal' });
  await playRound([ada], ['']);
  expect(labelsOn(board())).toEqual(labels);

  await stopAtOnce(evening, { computers: 0 });
  expect(panelOf(ada).plain).not.toContain('record');
  await confirmAll([ada]);
  expect(labelsOn(board())).toEqual(labels);

  await startGame([ada, bob], { ...CONTEST, categories: 'City, Zzyzx', letters: 'M' });
  await write(ada, { City: 'Mainz', Zzyzx: 'Mouse' });
  await ada.press('Pass');
  await bob.press('Pass');
  expect(panelOf(ada).plain).not.toContain('record');
  await confirmAll([ada, bob]);
  expect(board().plain).toContain('Ada wins');
  expect(labelsOn(board())).toEqual(labels);
});

test('the rating warns before overruling costs the record, the end says so, and Correct restores it', async () => {
  const { ada, board } = await gameEvening();
  await startGame([ada], { ...CONTEST, computers: 2, level: 'hard' });
  const own = lists[0].wellKnownFor(letterOn(board()))[0];
  await writeAndPass([ada], 'City', [own]);
  expect(panelOf(ada).plain).toContain(
    'If you overrule the computers in your favour, this game sets no record.',
  );
  const theirs = panelOf(ada).menus[0].options.flatMap(({ label }) => (label === own ? [] : label));
  expect((await strike(ada, ...theirs)).text).toContain('⚠️ These marks overrule the computers');
  expect((await ada.press('City')).text).toContain('⚠️ These marks overrule the computers');
  await ada.press('Confirm');
  expect(board().plain).toMatch(/Ada wins.*The computers were overruled, so this game sets no record/s);
  expect(await statsOf(ada)).toMatch(/Hard: won 0 of 1$/m);

  expect((await ada.press('Correct', { on: board() })).text).toContain('⚠️ These marks overrule');
  expect((await ada.choose('Strike entries', [], { on: panelOf(ada) })).text).not.toContain('⚠️');
  expect(board().plain).toContain('New personal best on Hard: 10');
  expect(await statsOf(ada)).toContain('Hard: won 0 of 1 · personal best 10');
});

test.each([
  ['Mainz', 'Ada wins', false],
  ['Morpel', 'Computer 1 wins', true],
])('after a quick Stop with %s as a city and a made-up name, %s', async (City, end, isVoid) => {
  const { ada, board, restart } = await gameEvening();
  await startGame([ada], { ...CONTEST, level: 'hard', letters: 'M' });
  await write(ada, { City, Name: 'Morpel' });
  await ada.press('Stop!');
  await restart();
  expect(board().plain.includes('so they got to finish')).toBe(isVoid);
  await confirmAll([ada]);
  expect(board().plain).toContain(end);
});

test('computers accept any Stop where another person rates', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], { ...CONTEST, level: 'hard', letters: 'M' });
  await bob.press('Pass');
  await write(ada, { City: 'Morpel', Name: 'Morpel' });
  await ada.press('Stop!');
  await confirmAll([ada, bob]);
  expect(board().plain).toContain('Computer 1 0 (+0)');
});

test('admitting a late sheet against computers costs the record, and says so first', async () => {
  const { ada, board, wait } = await gameEvening();
  await startGame([ada], { ...CONTEST, timeout: 20, grace: 0 });
  const City = lists[0].wellKnownFor(letterOn(board()))[0];
  await ada.press('Write');
  await wait(25);
  await ada.submit({ City });
  expect((await ada.press('Late sheets', { on: board() })).text).toContain(
    'If you admit a late sheet against computers',
  );
  await ada.press('Admit');
  await confirmAll([ada]);
  expect(board().plain).toContain('this game sets no record');
});

test('a game with chosen letters is a win without a personal best, and says why', async () => {
  const evening = await gameEvening();
  await win(evening, { letters: 'M' });
  expect(evening.board().plain).toContain('A personal best needs 15 or more letters');
  expect(await statsOf(evening.ada)).toMatch(/Easy: won 1 of 1$/m);
});

test('the statistics begin with what was played most', async () => {
  const evening = await gameEvening();
  const { ada, bob } = evening;
  await win(evening, { computers: 0 });
  expect(await statsOf(ada)).toMatch(/games here\s+🎲 Games played alone: 1/);
  await startGame([ada, bob], { categories: 'City', letters: 'M', rounds: 1 });
  await playRound([ada, bob], ['Mainz', '']);
  await win(evening);
  expect(await statsOf(ada)).toMatch(/With others\n🎲 Games: 1.*Against computers.*Not counted: 1 game/s);
  await win(evening);
  expect(await statsOf(ada)).toMatch(/Against computers\n🤖 Easy: won 2 of 2.*With others/s);
});

test('a personal best is in the person’s data, and goes with it', async () => {
  const evening = await gameEvening();
  const { ada, bob, board, server } = evening;
  await win(evening);
  await win(evening, {}, 1);
  const { games, personalBests } = await dataOf(ada);
  expect(personalBests).toMatchObject([{ server: server.id, level: 'easy', points: 40, game: games[0].id }]);
  expect((await dataOf(bob)).personalBests).toEqual([]);

  await deleteData(ada);
  await evening.wait(1);
  expect(board().plain).not.toMatch(/personal best/i);
  expect(await statsOf(ada)).not.toContain('Easy');
  expect((await dataOf(ada)).personalBests).toEqual([]);
  await win(evening, {}, 1);
  expect(board().plain).toContain('New personal best on Easy: 20');
});

test.runIf(DATABASE_KINDS.includes('server'))('a personal best comes back from a backup', async () => {
  const [source, target] = await Promise.all([openTestDatabase('server'), openTestDatabase('server')]);
  const evening = await gameEvening({ database: source });
  await win(evening);
  const file = join(freshFolder(), 'backup.slf.gz');
  const options = { force: true, botIsStopped: true, log: createLogger('silent') };
  await backupCommand(source.location, file, options);
  await restoreCommand(target.location, file, options);
  const restored = await readStats(target.db, evening.server.id, evening.ada.id).finally(target.close);
  expect(restored.againstComputers).toEqual([{ level: 'easy', games: 1, wins: 1, best: 40 }]);
});

test('the warning, the personal best and the next level are in the game’s language', async () => {
  const { member, board } = await gameEvening();
  for (const language of LANGUAGES) {
    const ada = member(`Ada ${language}`);
    const { contest, labels, seats } = wordsIn(language);
    const moves = movesIn(language);
    const [category] = Object.values(rulesOf(language).packs.classic.categories);
    await moves.startGame([ada], { language, rounds: 1, computers: 1, level: 'easy', categories: category });
    const letter = /\*\*(\p{Lu})\*\*/u.exec(board().text)?.[1];
    const [known] = await listsFor(language, [category]);
    await moves.write(ada, { [category]: known.wellKnownFor(letter)[0] });
    await ada.press(labels.stop);
    expect((await ada.press(labels.rate)).text).toContain(contest.atStake);
    await ada.press(labels.confirm);
    expect(board().text).toContain(contest.newBest(seats.levels.easy, 20));
    expect(labelsOn(board())).toContain(contest.nextLevel(seats.levels.normal));
  }
});
