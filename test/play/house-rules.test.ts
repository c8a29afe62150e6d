import { describe, expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { LANGUAGES, localeOf, wordsIn } from '../../src/locales/index.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import {
  csvRowsIn,
  endGame,
  openLobby,
  panelOf,
  standingsOn,
  startGame,
  strike,
  write,
  writeSheets,
} from '../support/moves.ts';

async function rating(options: object, sheets: string[][], eveningOptions = {}) {
  const evening = await gameEvening(eveningOptions);
  const players = sheets.map(
    (_, seat) => [evening.ada, evening.bob, evening.cy][seat] ?? evening.member('Di'),
  );
  await startGame(players, { categories: 'A1, B2', letters: 'M', ...options });
  await writeSheets(players, sheets);
  const confirm = async () => {
    for (const player of players) await player.press('Confirm');
  };
  return { ...evening, players, confirm };
}

const statsOf = async (person: Person) => (await person.command('/slf stats')).message?.plain;

describe('setting them', () => {
  const ALL = /Points: 15\/10\/5\n2 fresh categories each round\nStop penalty: .*\nFavourite: /;

  test('the plain game shows none, and help names them all', async () => {
    const { ada, board } = await gameEvening();
    await openLobby([ada]);
    expect(board().plain).not.toMatch(/Points|fresh|penalty|House/);
    await ada.command('/slf help');
    expect((await ada.choose('More topics', ['House rules'])).message?.plain).toMatch(
      /points .*fresh .*Stop penalty: .*Late Stop: .*No Stop: .*Alliteration: .*Majority: .*Favourite: /s,
    );
  });

  test('options are shown in the lobby, and kept by Play again and the server’s defaults', async () => {
    const { member, bob, board, restart } = await gameEvening();
    const mod = member('Mod', { permissions: ['ManageGuild', 'ManageMessages'] });
    await openLobby([mod], { points: '15, 10 and 5', fresh: 2, rules: 'Favorite; Stop Penalty' });
    expect(board().plain).toMatch(ALL);
    await mod.press('Settings');
    await mod.press('More settings');
    await mod.press('Save as server default');
    await endGame(mod);
    await restart();
    await mod.press('Play again', { on: board() });
    expect(board().plain).toMatch(ALL);
    await endGame(mod);

    await openLobby([bob]);
    expect(board().plain).toMatch(ALL);
    await endGame(bob);
    await openLobby([bob], { points: '20/10/5', fresh: 0, rules: 'none' });
    expect(board().plain).not.toMatch(/Points|fresh|penalty/);
  });

  test('Settings has a menu for each, and each can be turned off again', async () => {
    const { ada, board } = await gameEvening();
    await openLobby([ada], { points: '7/3/1' });
    await ada.press('Settings');
    const { message } = await ada.press('House rules');
    expect(message?.menus[0].options.map(({ label }) => label.slice(8))).toEqual(
      '20/10/5 15/10/5 10/10/5 1/1/0 7/3/1'.split(' '),
    );
    await ada.choose('Points', ['Points: 15/10/5']);
    await ada.choose('Fresh', ['2 fresh categories each round']);
    await ada.choose('house rules', ['Favourite', 'Stop penalty']);
    expect(board().plain).toMatch(ALL);
    await ada.choose('Points', ['Points: 20/10/5']);
    await ada.choose('Fresh', ['No fresh categories']);
    await ada.choose('house rules', []);
    expect(board().plain).not.toMatch(/Points|fresh|penalty/);
  });

  test('they are fixed once the game has begun', async () => {
    const { ada, board } = await gameEvening();
    await openLobby([ada]);
    await ada.press('Settings');
    const { message: on } = await ada.press('House rules');
    await ada.press('Start', { on: board() });
    await ada.press('Pass');
    expect((await ada.choose('Points', ['Points: 1/1/0'], { on })).text).toContain(
      'Once the game has started',
    );
    expect((await ada.choose('house rules', ['No Stop'], { on })).text).toContain(
      'Once the game has started',
    );
  });

  test('a value that cannot be read opens no game, and the answer names the cause', async () => {
    const { ada, channel } = await gameEvening();
    const causes = [
      [{ points: '15/10' }, 'three whole numbers'],
      [{ points: '101/10/5' }, 'from 0 to 100'],
      [{ rules: 'majority, jokers' }, '“jokers” is not a house rule'],
      [{ fresh: 7 }, '6 chosen and 7 fresh make 13'],
    ] as const;
    for (const [options, cause] of causes)
      expect((await ada.command('/slf create', options)).text).toContain(cause);
    expect(channel.messages).toEqual([]);
  });

  test.each(LANGUAGES)('rules can be typed by the names that the lobby shows (%s)', async (language) => {
    const { ada, board } = await gameEvening({ locale: localeOf(language).discordLocales[0] });
    const names = Object.values(wordsIn(language).houseRule.names);
    await ada.command('/slf create', { rules: names.join(', ').toLowerCase() });
    for (const name of names)
      expect(board().text).toContain(`**${name}${language === 'fr' ? '\u00a0:' : ':'}** `);
  });

  test.each(LANGUAGES)('autocomplete builds the list rule by rule (%s)', async (language) => {
    const { ada, board } = await gameEvening({ locale: localeOf(language).discordLocales[0] });
    const offered = async (text: string) =>
      (await ada.autocomplete('/slf create', 'rules', text)).choices ?? [];
    expect(await offered('')).toHaveLength(6);
    expect(await offered('zzz')).toEqual([]);
    expect((await offered('majority, alli')).map(({ value }) => value)).toEqual(['majority, alliteration']);
    // Discord leaves the chosen suggestion's name in the field, and people type on after it.
    let typed = '';
    for (let rule = 0; rule < 6; rule++) typed = `${(await offered(typed)).at(-1)?.name}, `;
    await ada.command('/slf create', { rules: typed });
    expect(board().text.match(/^-# \*\*.+:\*\* /gm)).toHaveLength(6);
  });
});

describe.each(DATABASE_KINDS)('on the %s database', (database) => {
  test('other points decide the win, and statistics count by 20, 10 and 5', async () => {
    const sheets = [
      ['Mug', '', ''],
      ['', 'Map', 'Milk'],
      ['', 'Moth', 'Milk'],
    ];
    const options = { categories: 'A1, B2, C3', points: '1/100/0' };
    const { ada, bob, board, confirm } = await rating(options, sheets, { database });
    await confirm();
    expect(standingsOn(board())).toEqual(['1. Bob 100 (+100)', '1. Cy 100 (+100)', '3. Ada 1 (+1)']);
    expect(await statsOf(ada)).toMatch(/Wins: 0.*per round: 20/s);
    expect(await statsOf(bob)).toMatch(/Wins: 1.*per round: 15/s);
    expect((await ada.command('/slf history')).message?.plain).toContain('Bob, Cy 100');
  });

  test('bonuses show everywhere, follow Correct, outlast Hide, and stay out of the statistics', async () => {
    const sheets = [
      ['Mickey Mouse', 'Map'],
      ['Moth', 'Mona Lisa'],
    ];
    const { ada, bob, board, confirm, restart } = await rating({ rules: 'alliteration favourite' }, sheets, {
      database,
    });
    await bob.choose('favourite', ['Mickey Mouse']);
    await confirm();
    expect(standingsOn(board())).toEqual(['1. Ada 35 (+35)', '2. Bob 20 (+20)']);
    expect(board().plain).toMatch(/Favourite: Mickey Mouse \(Ada\)\n+A1\n✅ Mickey Mouse \(Ada\) 25 ✨ 💖/);
    expect((await ada.press('My sheet')).message?.plain).toMatch(/Unique 25 ✨ 💖.*Total: 35/s);
    expect((await csvRowsIn(ada))[1].slice(4)).toEqual([
      'Mickey Mouse',
      'Unique',
      '25',
      'alliteration, counted double; favourite, 5 more',
    ]);
    expect(await statsOf(ada)).toMatch(/Wins: 1.*per round: 20/s);

    await restart();
    await ada.press('Correct', { on: board() });
    await strike(ada, 'Mickey Mouse');
    expect(standingsOn(board())).toEqual(['1. Bob 30 (+30)', '2. Ada 10 (+10)']);
    expect(board().plain).not.toMatch(/💖|✨/);
    await ada.choose('Strike entries', []);
    await ada.command('/slf hide');
    await ada.choose('Entries to hide', ['Mickey Mouse']);
    expect(board().plain).not.toContain('Mickey');
    await ada.press('Correct', { on: board() });
    await strike(ada, 'Moth');
    expect(standingsOn(board())).toEqual(['1. Ada 55 (+55)', '2. Bob 10 (+10)']);
    expect(await statsOf(ada)).toMatch(/Wins: 1.*per round: 30/s);
  });
});

test('an alliteration on an admitted late sheet counts double, and a duplicate’s only for who wrote it so', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  await startGame([ada, bob, cy], { categories: 'A1', letters: 'M', grace: 0, rules: 'alliteration' });
  await cy.press('Write');
  await write(bob, { A1: 'Mickey Mouse' });
  await write(ada, { A1: 'Mickeymouse' });
  await ada.press('Stop!');
  await cy.submit({ A1: 'The Man in the Moon' });
  await ada.press('Late sheets');
  await ada.press('Admit');
  for (const player of [ada, bob, cy]) {
    await player.press('Rate', { on: board() });
    await player.press('Confirm');
  }
  expect(standingsOn(board())).toEqual(['1. Cy 20 (+20)', '2. Bob 10 (+10)', '3. Ada 5 (+5)']);
});

test('the majority decides, even against the initiator, and only a tie is asked', async () => {
  const sheets = [['Mug'], ['Map'], ['Moth'], ['Milk']];
  const { ada, bob, cy, players, board, confirm } = await rating({ rules: 'majority' }, sheets);
  await strike(ada, 'Map');
  await strike(bob, 'Mug', 'Moth');
  await strike(cy, 'Mug');
  await strike(players[3], 'Mug', 'Moth');
  await confirm();
  expect(ada.dms[0].plain).toContain('Does Moth count?');
  await ada.press('Valid');
  expect(standingsOn(board())).toEqual([
    '1. Bob 10 (+10)',
    '1. Cy 10 (+10)',
    '1. Di 10 (+10)',
    '4. Ada 0 (+0)',
  ]);
  expect(board().plain).not.toContain('own entry');
});

describe('favourite', () => {
  const SHEETS = [
    ['Mug', 'Map'],
    ['Moth', 'Map'],
    ['Milk', 'Pear'],
  ];

  test('only valid entries of others are offered, and no other can be picked', async () => {
    const { ada, board, confirm } = await rating({ rules: 'favourite' }, SHEETS);
    const on = panelOf(ada);
    expect(on.menus[1].options.map(({ label }) => label)).toEqual(['Milk', 'Moth']);
    for (const value of ['0.2', '1.0', '1.1', '5.5'])
      expect((await ada.forge(on.menus[1].customId, { values: [value], on })).text).toContain('has to be');
    await confirm();
    expect(board().plain).not.toContain('💖');
  });

  test('all in a tie get it, and a pick can be changed or taken back', async () => {
    const { ada, bob, cy, board, confirm } = await rating({ rules: 'favourite' }, SHEETS);
    await ada.choose('favourite', ['Moth']);
    await ada.choose('favourite', ['Milk']);
    await bob.choose('favourite', ['Milk']);
    await bob.choose('favourite', []);
    await cy.choose('favourite', ['Map']);
    expect(board().plain).not.toContain('💖');
    await confirm();
    expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '1. Bob 20 (+20)', '3. Cy 15 (+15)']);
  });

  test('the most picked valid entry gets it', async () => {
    const { ada, bob, cy, board, players } = await rating({ rules: 'favourite' }, SHEETS);
    for (const player of [ada, bob]) await player.choose('favourite', ['Milk']);
    await cy.choose('favourite', ['Moth']);
    for (const player of players) await player.press('Confirm');
    expect(board().plain).toContain('Favourite: Milk (Cy)\n');
    await ada.press('Correct');
    await strike(ada, 'Milk');
    expect(board().plain).toContain('Favourite: Moth (Bob)\n');
  });
});
