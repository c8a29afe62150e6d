import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import type { Answer, CommandInput, Person } from '../../src/demo/stand-in/index.ts';
import { backupCommand, restoreCommand } from '../../src/store/backup/commands.ts';
import { readStats } from '../../src/store/results.ts';
import { results } from '../../src/store/schema.ts';
import { DATABASE_KINDS, openTestDatabase } from '../support/databases.ts';
import { type Evening, gameEvening } from '../support/evening.ts';
import { freshFolder } from '../support/folders.ts';
import {
  confirmAll,
  endGame,
  labelsOn,
  letterOn,
  playRound,
  standingsOn,
  startGame,
  writeAndPass,
} from '../support/moves.ts';

const DAY = 24 * 3600;

/** A game of one round with the letter K, in which each writes into the first category. */
async function play(players: Person[], texts: string[], options: CommandInput = {}) {
  const settings = { categories: 'City', letters: 'K', rounds: 1, ...options };
  const id = await startGame(players, settings);
  await writeAndPass(players, settings.categories.split(',')[0], texts);
  await confirmAll(players);
  return id;
}

const plain = ({ message }: Answer) => message?.plain ?? '';
/** Games, wins, points per round, Solos and best category. */
const figures = async (person: Person, input: CommandInput = {}) =>
  [...(await person.command('/slf stats', input)).text.matchAll(/\*\*(.+?)\*\*/g)].map(([, value]) => value);
const ranks = (answer: Answer) => plain(answer).match(/^.* wins? in .*$/gm) ?? [];
const listed = ({ message }: Answer) => message?.menus[0]?.options.map(({ label }) => label) ?? [];

async function open(person: Person, row = 0) {
  return person.choose('Open a game', [listed(await person.command('/slf history'))[row]]);
}

function csvIn({ message }: Answer) {
  return Buffer.from(message?.attachments[0].data ?? []).toString('utf16le');
}

/** Copies the one finished game, each copy a minute older and against somebody else. */
async function multiply({ database: { db } }: Evening, copies: number) {
  const numbers = `(select n, lpad(n::text, 6, 'A') as copy, n * interval '1 minute' as ago from generate_series(1, ${copies}) n) t`;
  const statements = [
    `insert into games (id, guild_id, channel_id, created_at, finished_at, version, shown_version, format, settings, state, shown)
      select copy, guild_id, channel_id, created_at, finished_at - ago, 1, 1, format, settings, state, shown from games, ${numbers}`,
    `insert into players (game_id, seat, user_id, name)
      select copy, seat, case seat when 0 then n::text else user_id end, case seat when 0 then 'Rival ' || n else name end
      from players, ${numbers}`,
    `insert into results
      select copy, seat, guild_id, finished_at - ago, case seat when 0 then n::text else user_id end,
        place, alone, rounds, points - n, solos, category_keys, category_points, won,
        score - n, category_names, category_rounds from results, ${numbers}`,
  ];
  for (const statement of statements) await db.execute(sql.raw(statement));
}

describe.each(DATABASE_KINDS)('on the %s database', (database) => {
  test('the figures add up, and follow a correction, a hidden entry and a deletion', async () => {
    const evening = await gameEvening({ database });
    const { ada, bob } = evening;
    await play([ada, bob], ['Kiel', ''], { categories: 'Große Stadt, River' });
    await evening.skip(60);
    await play([ada, bob], ['Kassel', 'Kordor'], { categories: 'grosse stadt' });
    expect(await figures(ada)).toEqual(['2', '2', '15', '1', 'grosse stadt']);
    expect(await figures(ada, { player: bob })).toEqual(['2', '1', '5', '0', 'grosse stadt']);
    expect(plain(await ada.command('/slf stats'))).toContain('(15 per round)');

    await ada.press('Correct', { on: evening.board() });
    await ada.press('grosse stadt');
    await ada.press('Invalid', { under: 'Kassel' });
    expect(await figures(ada)).toEqual(['2', '1', '10', '1', 'grosse stadt']);
    const bobs = ['2', '1', '10', '1', 'grosse stadt'];
    expect(await figures(bob)).toEqual(bobs);
    const board = await bob.command('/slf leaderboard');
    expect(board.private).toBe(true);
    expect(ranks(board)).toEqual(['🥇 Ada · 1 win in 2 games', '🥇 Bob (you) · 1 win in 2 games']);

    await ada.command('/slf hide');
    await ada.choose('Entries to hide', ['Kordor']);
    await ada.command('/slf privacy');
    await ada.press('Delete my data');
    await ada.press('Delete for good');
    expect(await figures(bob)).toEqual(bobs);
    expect(await figures(ada)).toEqual([]);
    expect(ranks(await bob.command('/slf leaderboard'))).toEqual(['🥇 Bob (you) · 1 win in 2 games']);
    expect(listed(await bob.command('/slf history'))).toEqual(['1 · Bob', '2 · Player 1']);
    await open(bob);
    expect(csvIn(await bob.press('Export CSV'))).not.toMatch(/Ada|Kassel|Kordor/);
    expect(JSON.stringify(await evening.database.db.select().from(results))).not.toContain(ada.id);
  });
});

test('games alone, unscored or still running count for nothing, and a host has no game', async () => {
  const evening = await gameEvening();
  const { ada, bob, cy, board } = evening;
  await play([ada], ['Kiel']);
  await startGame([ada, bob]);
  await endGame(ada);
  await startGame([cy, ada, bob], { categories: 'City', letters: 'KM', host: true });
  await playRound([ada, bob], ['', `${letterOn(board())}ville`]);
  expect(ranks(await ada.command('/slf leaderboard'))).toEqual([]);
  expect(listed(await ada.command('/slf history'))).toEqual(['1 · Ada']);

  await endGame(cy);
  expect(await figures(ada)).toEqual(['1', '0', '0', '0']);
  expect(plain(await ada.command('/slf stats'))).toContain('Not counted: 1 game played alone');
  expect(plain(await cy.command('/slf stats'))).toContain('No finished game');
  expect(ranks(await cy.command('/slf leaderboard'))).toEqual([
    '🥇 Bob · 1 win in 1 game',
    '🥈 Ada · 0 wins in 1 game',
  ]);
});

test('one lucky round does not make a best category', async () => {
  const { ada, bob, board } = await gameEvening();
  await play([ada, bob], ['Kuh', ''], { categories: 'Animal' });
  await startGame([ada, bob], { categories: 'City' });
  for (let round = 1; round <= 5; round += 1) {
    if (round > 1) await ada.press('Next round');
    await playRound([ada, bob], Array(2).fill(`${letterOn(board())}ville`));
  }
  expect(await figures(ada)).toEqual(['2', '2', '7.5', '1', 'City']);
});

test('a month ends at midnight UTC, servers count apart, and retention takes a game’s figures', async () => {
  const startsAt = Date.UTC(2026, 0, 31, 23, 59, 59);
  const evening = await gameEvening({ startsAt, bot: { host: { retentionDays: 2 } } });
  const { ada, bob, discord } = evening;
  await play([ada, bob], ['Kiel', '']);
  expect(ranks(await ada.command('/slf leaderboard'))).toHaveLength(2);
  await evening.skip(1);
  expect(plain(await ada.command('/slf leaderboard'))).toMatch(/February 2026\nNobody ranks yet/);
  expect(ranks(await ada.press('All time'))).toHaveLength(2);
  expect(ranks(await ada.press('This month'))).toEqual([]);

  const other = discord.createServer();
  const elsewhere = other.createChannel('games');
  other.addMember(bob).goTo(elsewhere);
  expect(await figures(bob)).toEqual([]);
  expect(ranks(await bob.command('/slf leaderboard', { period: 'all' }))).toEqual([]);
  expect(listed(await bob.command('/slf history'))).toEqual([]);
  bob.goToDms();
  expect((await bob.command('/slf history')).text).toContain('No finished game yet');

  expect(ranks(await ada.command('/slf leaderboard', { period: 'all' }))).toHaveLength(2);
  await open(ada);
  await evening.restart(2 * DAY);
  expect((await ada.press('Export CSV')).text).toContain('There is no game');
  expect(await figures(ada)).toEqual([]);
});

test('long lists are paged, and the reader’s own place is on every page', async () => {
  const evening = await gameEvening();
  const { ada, bob } = evening;
  await play([ada, bob], ['Kiel', '']);
  await multiply(evening, 11);
  const first = ranks(await bob.command('/slf leaderboard', { period: 'all' }));
  expect([first[0], first[3], ...first.slice(10)]).toEqual([
    '🥇 Ada · 1 win in 1 game',
    '4. Rival 3 · 1 win in 1 game',
    '13. Bob (you) · 0 wins in 12 games',
  ]);
  expect(ranks(await bob.press('Next'))).toHaveLength(3);

  expect(listed(await bob.command('/slf history'))).toHaveLength(10);
  const last = ['1 · Rival 10', '2 · Rival 11'];
  expect(listed(await bob.press('Next'))).toEqual(last);
  expect(listed(await bob.forge('do=history&page=5000'))).toEqual(last);
});

test('history reopens standings and sheets, and keeps a secret ID', async () => {
  const { ada, cy } = await gameEvening();
  const secret = await play([ada], ['Kiel'], { private: true });
  expect(standingsOn({ plain: plain(await open(ada)) })).toEqual(['1. Ada 20 (+20)']);
  expect(plain(await ada.press('My sheet'))).toContain('City: Kiel');

  const opened = await open(cy);
  expect(labelsOn(opened.message)).toEqual(['Export CSV', 'Back']);
  const sheets = await cy.choose('All sheets of a round', ['Round 1']);
  expect(plain(sheets)).toContain('City: Kiel');
  const file = await cy.press('Export CSV');
  const list = await cy.press('Back');
  expect(listed(list)).toEqual(['1 · Ada']);
  const answers = [opened, sheets, file, list];
  expect(answers.every((answer) => answer.private)).toBe(true);
  expect(secret).toHaveLength(6);
  expect(JSON.stringify(answers.map(({ message }) => message?.components)) + csvIn(file)).not.toContain(
    secret,
  );
});

async function gameInAnotherChannel() {
  const { ada, cy, server } = await gameEvening();
  const id = await play([ada], ['Kiel']);
  const other = server.createChannel('other');
  for (const person of [ada, cy]) person.goTo(other);
  return { ada, cy, id };
}

test('another channel’s game is there for its players alone, on every press', async () => {
  const { ada, cy, id } = await gameInAnotherChannel();
  await open(ada);
  expect(csvIn(await ada.press('Export CSV'))).toContain('Kiel');

  expect(plain(await cy.command('/slf history'))).toContain('No finished game');
  for (const answer of [
    await cy.forge('do=pastGame', { values: [id] }),
    await cy.forge(`do=pastRound&game=${id}`, { values: ['1'] }),
    await cy.forge(`do=export&game=${id}`),
  ])
    expect(answer.text).toContain('There is no game');
  for (const round of ['0', '2', '1e9', 'x'])
    expect((await ada.forge(`do=pastRound&game=${id}`, { values: [round] })).text).toContain('out of date');
});

test('a board’s buttons show another channel’s game to no outsider', async () => {
  const { cy, id } = await gameInAnotherChannel();
  await cy.command('/slf history');
  expect.soft((await cy.forge(`do=sheets&game=${id}&round=1`)).text).not.toContain('Kiel');
  expect.soft((await cy.forge(`do=status&game=${id}`)).text).not.toContain('Ada');
  expect.soft((await cy.command('/slf hide', { id })).text).not.toContain('Ada');
});

test('in German, with a file for Excel or the reason why there is none', async () => {
  const { ada, member, channel } = await gameEvening();
  const odd = member('=1+1');
  await play([ada, odd], ['Köln; "Dom"', '@KÜRZEN(1)'], { categories: 'Stadt, 1. Mai' });
  const dirk = member('Dirk', { locale: 'de' });
  expect(plain(await dirk.command('/slf stats', { player: ada }))).toContain('Beste Kategorie: Stadt');
  expect(plain(await dirk.command('/slf leaderboard'))).toMatch(/Januar 2026\n.*1 Sieg in 1 Spiel\n/);
  await dirk.choose('Ein Spiel öffnen', listed(await dirk.command('/slf history')));
  expect(csvIn(await dirk.press('CSV-Export')).split('\r\n')).toEqual([
    '\ufeff"Runde"\t"Buchstabe"\t"Person"\t"Kategorie"\t"Wort"\t"Wertung"\t"Punkte"',
    '1\t"K"\t"Ada"\t"Stadt"\t"Köln; ""Dom"""\t"Einmalig"\t10',
    '1\t"K"\t"Ada"\t"\u200b1. Mai"\t""\t""\t0',
    '1\t"K"\t"\u200b=1+1"\t"Stadt"\t"\u200b@KÜRZEN(1)"\t"Einmalig"\t10',
    '1\t"K"\t"\u200b=1+1"\t"\u200b1. Mai"\t""\t""\t0',
    '',
  ]);
  channel.denyBot('AttachFiles');
  expect((await dirk.press('CSV-Export')).text).toContain('keine Dateien anhängen');
});

test.runIf(DATABASE_KINDS.includes('server'))('the figures come back from a backup', async () => {
  const [source, target] = await Promise.all([openTestDatabase('server'), openTestDatabase('server')]);
  const { ada, bob, server } = await gameEvening({ database: source });
  await play([ada, bob], ['Kiel', ''], { categories: 'Städte, Null' });
  const file = join(freshFolder(), 'backup.slf.gz');
  const options = { force: true, botIsStopped: true, log: createLogger('silent') };
  await backupCommand(source.location, file, options);
  await restoreCommand(target.location, file, options);
  const restored = await readStats(target.db, server.id, ada.id).finally(target.close);
  expect(restored).toMatchObject({ games: 1, wins: 1, bestCategory: { name: 'Städte', points: 20 } });
});

test('a game counts for nobody whom Play again seated and who never came', async () => {
  const { ada, bob, board, wait } = await gameEvening();
  await play([ada, bob], ['', 'Kiel']);
  await ada.press('Play again');
  await ada.press('Start');
  await writeAndPass([ada], 'City', ['Kassel']);
  await ada.command('/slf status');
  await ada.press('Hurry up');
  await wait(75);
  await ada.press('Finish rating');
  await ada.press('Finish it');
  expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
  expect(ranks(await ada.command('/slf leaderboard'))).toEqual([
    '🥇 Bob · 1 win in 1 game',
    '🥈 Ada (you) · 0 wins in 1 game',
  ]);
});
