import { ButtonStyle } from 'discord.js';
import { expect, test } from 'vitest';
import type { Answer, MessageSnapshot, Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import { endGame, labelsOn, panelOf, standingsOn, startGame, strike, writeSheets } from '../support/moves.ts';

const optionsOn = (message: MessageSnapshot | undefined) => message?.menus[0]?.options ?? [];
const linksOn = ({ text }: MessageSnapshot) =>
  [...text.matchAll(/\]\((https:[^)]+)\)/g)].map(([, url]) => new URL(url));

async function rating(categories: string, sheets: string[][], options = {}) {
  const evening = await gameEvening();
  const players = sheets.map(
    (_, seat) => [evening.ada, evening.bob, evening.cy][seat] ?? evening.member(`P${seat}`),
  );
  await startGame(players, { categories, letters: 'M', form: 'pages', ...options });
  await writeSheets(players, sheets);
  return { ...evening, players };
}

test('the overview has a sign only where there is something to say, and doubt comes first', async () => {
  const { ada, bob } = await rating('City, Country', [
    ['Madrid', 'Malta'],
    ['Madrid', 'Peru'],
    ['Mzzqx', 'Mexico'],
  ]);
  const panel = panelOf(bob);
  expect(panel.plain).toContain(
    'City: ❓ Mzzqx (no word?) www · Madrid ×2\nCountry: Malta · Mexico · ❌ Peru',
  );
  expect(panel.plain).not.toMatch(/Unique|known|✅/);
  expect(optionsOn(panel).map(({ label, selected }) => [label, selected])).toEqual([
    ['❓ Mzzqx', false],
    ['Madrid', false],
    ['Malta', false],
    ['Mexico', false],
    ['Peru', true],
  ]);
  for (const rater of [ada, bob])
    expect(linksOn(panelOf(rater)).map(({ searchParams }) => searchParams.get('q'))).toEqual(['Mzzqx City']);
});

test('a look-up link leads to a search, whatever was written', async () => {
  const { ada } = await rating('City', [
    ['M](https://evil.test) x'],
    ['M !w \\ &q=1 #(a)'],
    ['M𝕏🐶'.repeat(12)],
  ]);
  const links = linksOn({ ...panelOf(ada), text: panelOf(ada).text.replaceAll('\\]', '') });
  expect(links.map(({ host, hash, searchParams }) => [host, hash, searchParams.size])).toEqual(
    Array(3).fill(['duckduckgo.com', '', 1]),
  );
  expect(links.map(({ searchParams }) => searchParams.get('q')).join()).not.toMatch(/[!\\]/);
});

test('six entries in six categories are struck in one action, and put back in one', async () => {
  const sheetOf = (word: string) => [...'abcdef'].map((end) => `${word}${end.repeat(3)}`);
  const nonsense = sheetOf('Mnonsense');
  const { ada, bob, cy, board, discord } = await rating('A1, B2, C3, D4, E5, F6', [
    sheetOf('Mada'),
    sheetOf('Mbobby'),
    nonsense,
  ]);
  const before = discord.callbacks.size;
  const { message } = await ada.choose('Strike entries', nonsense);
  expect(discord.callbacks.size - before).toBe(1);
  expect(message?.plain.match(/❌ Mnonsense/g)).toHaveLength(6);
  expect((await ada.choose('Strike entries', [])).text).not.toContain('❌');

  for (const player of [ada, bob, cy]) {
    await strike(player, ...nonsense);
    await player.press('Confirm');
  }
  expect(standingsOn(board())).toEqual(['1. Ada 60 (+60)', '1. Bob 60 (+60)', '3. Cy 0 (+0)']);
});

/** Sheets on which no two entries are alike, and none looks like a mere run of keys. */
const distinctSheets = (players: number, categories: number) =>
  [...'bdfgkl'.slice(0, players)].map((seat) =>
    [...'lmnprstvz'.slice(0, categories)].map((end) => `Ma${seat}o${seat}i${end}a${end}`),
  );
const numbered = (count: number) => [...'ABCDEFGHIJKL'.slice(0, count)].map((name) => `${name}1`).join(', ');
const struckOn = ({ message }: Answer) =>
  message.menus.flatMap(({ options }) => options.flatMap(({ label, selected }) => (selected ? label : [])));
const standingOut = ({ components }: MessageSnapshot) =>
  components[0].components
    .findLast((part) => part.components)
    .components.flatMap(({ style, label }) => (style === ButtonStyle.Secondary ? [] : label));

test('five players and seven categories are one page, whose two menus leave each other’s strikes alone', async () => {
  const { ada } = await rating(numbered(7), distinctSheets(5, 7));
  const panel = panelOf(ada);
  expect(panel.menus.map(({ placeholder, options }) => [placeholder, options.length])).toEqual([
    ['Strike entries · A1 – E1', 25],
    ['Strike entries · F1 – G1', 10],
  ]);
  expect(panel.plain).not.toMatch(/Page|covers/);
  expect(standingOut(panel)).toEqual(['Confirm']);
  await ada.choose('A1 – E1', ['Mabobilal']);
  expect(struckOn(await ada.choose('F1 – G1', ['Makokitat']))).toEqual(['Mabobilal', 'Makokitat']);
  expect(struckOn(await ada.choose('A1 – E1', []))).toEqual(['Makokitat']);
  expect(standingOut((await ada.press('A1')).message)).toEqual(['Confirm']);
});

test('two people and two computers with seven categories are one page', async () => {
  const categories = 'City, Country, River, Name, Animal, Profession, Food';
  const { ada } = await rating(categories, distinctSheets(2, 7), { computers: 2, level: 'hard' });
  expect(panelOf(ada).menus).toHaveLength(2);
  expect(labelsOn(panelOf(ada))).not.toContain('Next');
});

test('a favourite from the second menu replaces one from the first', async () => {
  const { ada } = await rating(numbered(7), distinctSheets(5, 7), { rules: 'favourite' });
  await ada.choose('favourite · A1 – F1', ['Madodilal']);
  expect(struckOn(await ada.choose('favourite · G1', ['Madoditat']))).toEqual(['Madoditat']);
});

test('past 50 lines, Next stands out until the last page, and each screen says what Confirm covers', async () => {
  const { ada } = await rating(numbered(9), distinctSheets(6, 9));
  const covers = 'Confirm covers all pages and categories';
  const first = panelOf(ada);
  expect(first.menus.map(({ options }) => options.length)).toEqual([25, 25]);
  expect(first.plain).toContain(`Page 1 of 2 · More entries follow.\n${covers}`);
  expect(first.plain).not.toContain('All correct?');
  expect(standingOut(first)).toEqual(['Next']);
  await ada.choose('A1 – E1', ['Mabobilal']);

  const { message: last } = await ada.press('Next');
  expect(last.plain).toContain(covers);
  expect(standingOut(last)).toEqual(['Confirm']);
  expect(struckOn(await strike(ada, 'Malolizaz'))).toEqual(['Malolizaz']);
  expect(struckOn(await ada.press('Previous'))).toEqual(['Mabobilal']);

  expect(standingOut((await ada.press('A1')).message)).toEqual(['Next']);
  const { message: category } = await ada.press('Next');
  expect(category.plain).toContain(covers);
  expect(standingOut(category)).toEqual(['Back']);
});

test('striking one line keeps the duplicates that the rater has joined', async () => {
  const { ada } = await rating('Thing', [['Mug'], ['Metal cup'], ['Mzzz']]);
  await ada.press('Thing');
  await ada.press('Duplicate', { under: 'Mug' });
  await ada.press('Metal cup');
  await ada.press('Back');
  expect((await strike(ada, 'Mzzz')).message?.plain).toContain('👥 Metal cup · 👥 Mug · ❌ Mzzz');
});

test('at the table, the menu offers and strikes one’s own entries only', async () => {
  const { ada, bob, board } = await rating('Thing', [['Mug'], ['Map']], { scoring: 'table' });
  const [{ customId, options }] = panelOf(bob).menus;
  expect(options.map(({ label }) => label)).toEqual(['Map']);
  await bob.forge(customId, { values: ['0.0', '0.1'], on: panelOf(bob) });
  await bob.press('Confirm');
  expect((await ada.press('Confirm')).message?.plain).toMatch(/has changed.*❌ Map · Mug/s);
  await ada.press('Confirm');
  expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
});

test('a menu that is used too late, or with made-up values, changes nothing', async () => {
  const { ada, bob, board } = await rating('Thing', [['Mug'], ['Map']]);
  const old = panelOf(bob);
  for (const values of [['9.9'], ['x'], ['0.0.0'], ['-1.0']]) {
    expect((await bob.forge(old.menus[0].customId, { values, on: old })).text).not.toMatch(/❌|went wrong/);
  }
  for (const player of [ada, bob]) await player.press('Confirm');
  await bob.choose('Strike entries', ['Mug'], { on: old });
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
});

test('a category shows only the marks that can apply, three at most', async () => {
  const { ada } = await rating('A1, B2, C3', [
    ['Mug', 'Map', 'Moth'],
    ['', 'Map', 'Milk'],
  ]);
  const marksIn = async (person: Person, category: string) => {
    const labels = labelsOn((await person.press(category)).message);
    await person.press('Back');
    return labels.slice(0, -2).join(' ');
  };
  expect(await marksIn(ada, 'A1')).toBe('Solo Invalid');
  expect(await marksIn(ada, 'B2')).toBe('Duplicate Invalid');
  expect(await marksIn(ada, 'C3')).toBe('Unique Duplicate Invalid Unique Duplicate Invalid');
});

test('the record is by category, and the board between rounds has four buttons', async () => {
  const { ada, bob, cy, players, board } = await rating(
    'A1, B2, C3',
    [
      ['Mug', 'Map', ''],
      ['mug', 'Pear', ''],
      ['Moth', '', ''],
    ],
    { letters: 'M', rounds: 1 },
  );
  for (const player of players) await player.press('Confirm');
  expect(board().plain).toContain(
    'A1\n✅ Moth (Cy) 10\n👥 Mug (Ada, Bob) 5\nB2\n⭐ Map (Ada) 20\n❌ Pear (Bob) 0\nC3 –',
  );
  expect(board().text).toMatch(/\*\*Map\*\* \(Ada\)\s20\n❌ ~~Pear~~/);

  await startGame([ada, bob, cy], { categories: 'A1' });
  for (const player of players) await player.press('Pass', { on: board() });
  expect(labelsOn(board())).toEqual(['Next round', 'My sheet', 'Join', 'More']);
  expect(labelsOn((await ada.press('More')).message)).toEqual(
    expect.arrayContaining(['Settings', 'All sheets', 'Leave', 'End game']),
  );
  expect(labelsOn((await bob.press('More')).message)).toEqual(['All sheets', 'Leave']);
});

test('the title of a timed round’s form says how long is left', async () => {
  const { ada, bob, wait } = await gameEvening();
  const title = async () => (await bob.press('Write')).form?.title;
  await startGame([ada, bob], { categories: 'City', letters: 'M', timeout: 150, grace: 120 });
  expect(await title()).toBe('Letter M · Round 1 · 2:30 left');
  await wait(70);
  expect(await title()).toBe('Letter M · Round 1 · 80 s left');
  await ada.press('Pass');
  await ada.press('Hurry up');
  expect(await title()).toBe('Letter M · Round 1 · 60 s left');
  await wait(70);
  expect(await title()).toBe('Letter M · Round 1 · 1:50 left');

  await endGame(ada);
  await startGame([ada, bob], { categories: 'City', letters: 'M' });
  expect(await title()).toBe('Letter M · Round 1');
});
