import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import type { Answer } from '../../src/demo/stand-in/index.ts';
import { openDatabase } from '../../src/store/database.ts';
import { games } from '../../src/store/schema.ts';
import { DATABASE_KINDS, freshLocation } from '../support/databases.ts';
import { distantServer } from '../support/distant-server.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  openLobby,
  playRound,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };
const TWO_ROUNDS = { categories: 'City', letters: 'DM', rounds: 2 };
const MINUTE = 60;

async function farFromDatabase() {
  const location = await freshLocation('server');
  if (location.kind !== 'server') throw new Error('Only a server has round trips.');
  const proxy = await distantServer(location.url);
  onTestFinished(proxy.close);
  const database = await openDatabase({ kind: 'server', url: proxy.url }, createLogger('silent'));
  // Opening a connection takes round trips of its own, so the pool is filled first.
  await Promise.all(Array.from({ length: 10 }, () => database.db.execute(sql`select pg_sleep(0.05)`)));
  const evening = await gameEvening({ database });
  const { discord } = evening;
  const catchUp = discord.afterAction;
  await catchUp?.();
  let atAnswer = 0;
  discord.afterAction = async () => {
    atAnswer = proxy.roundTrips;
    await catchUp?.();
  };

  /** Checks how many round trips came between an action and its answer. */
  async function takes(trips: number, action: () => Promise<Answer>) {
    const before = proxy.roundTrips;
    const answer = await action();
    expect.soft(atAnswer - before, `${action}`).toBe(trips);
    return answer;
  }
  return { ...evening, proxy, takes };
}

describe.runIf(DATABASE_KINDS.includes('server'))('round trips to a Postgres server', () => {
  test.each(['silent', 'table'])(
    'one before the answer to Write, a submit, Stop, a mark or Confirm, up to the last (%s)',
    async (scoring) => {
      const { ada, bob, board, takes } = await farFromDatabase();
      await startGame([ada, bob], { ...TWO_ROUNDS, scoring });
      for (const round of [1, 2]) {
        const letter = letterOn(board());
        await takes(1, () => ada.press('Write'));
        await takes(1, () => bob.press('Write'));
        await takes(1, () => ada.submit({ City: `${letter}ville` }));
        await takes(1, () => ada.press('Stop!'));
        await takes(1, () => bob.submit({ City: `${letter}ordor` }));
        for (const player of scoring === 'table' ? [bob] : [ada, bob]) {
          await takes(1, () => player.press('Rate'));
          await takes(1, () => player.press('City'));
          await takes(1, () => player.press('Invalid', { under: 'ordor' }));
        }
        for (const player of [ada, bob]) {
          await player.press('Rate');
          await takes(1, () => player.press('Confirm'));
        }
        expect(standingsOn(board())).toEqual([`1. Ada ${20 * round} (+20)`, '2. Bob 0 (+0)']);
        if (round === 1) await takes(3, () => ada.press('Next round'));
      }
      expect(board().plain).toContain('Final');
    },
  );

  test('one also where a precedent is applied and overturned', async () => {
    const { ada, bob, board, takes } = await farFromDatabase();
    await startGame([ada, bob], ONE_ROUND);
    await writeAndPass([ada, bob], 'City', ['Mainz', 'Mordor']);
    for (const player of [ada, bob]) await strikeAndConfirm(player, 'City', 'Mordor');

    await startGame([ada, bob], { ...ONE_ROUND, grace: 0 });
    await write(bob, { City: 'Mordor' });
    await write(ada, { City: 'Mainz' });
    await takes(1, () => ada.press('Stop!'));
    for (const player of [ada, bob]) {
      expect((await player.press('Rate')).message?.plain).toMatch(/❌\sMordor.*📌/);
      await player.press('City');
      await takes(1, () => player.press('Unique', { under: 'Mordor' }));
      await takes(1, () => player.press('Confirm'));
    }
    expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
  });

  test('one also with a pack that has answers', async () => {
    const { ada, bob, member, board, takes } = await farFromDatabase();
    const mo = member('Mo', { permissions: ['ManageMessages'] });
    await mo.command('/slf packs');
    await mo.press('New pack');
    await mo.submit({ Name: 'Ours', Categories: 'Mots', Answers: 'le marteau' });
    await startGame([ada, bob], { pack: 'Ours', letters: 'M' });
    for (const player of [ada, bob]) await takes(1, () => player.press('Write'));
    await takes(1, () => ada.submit({ Mots: 'le marteau' }));
    await takes(1, () => ada.press('Stop!'));
    await takes(1, () => bob.submit({ Mots: 'martau' }));
    for (const player of [ada, bob]) {
      await takes(1, () => player.press('Rate'));
      await takes(1, () => player.press('Confirm'));
    }
    expect(standingsOn(board())).toEqual(['1. Ada 5 (+5)', '1. Bob 5 (+5)']);
  });

  test('at most three in the lobby', async () => {
    const { ada, bob, cy, member, board, takes } = await farFromDatabase();
    const mo = member('Mo', { permissions: ['ManageMessages'] });
    await mo.command('/slf packs');
    await mo.press('New pack');
    await mo.submit({ Name: 'Ours', Categories: 'Cheese, Castle' });
    await takes(3, () => mo.command('/slf create', { pack: 'Ours' }));
    const id = /`(\w{6})`/.exec(board().text)?.[1];
    await takes(1, () => ada.press('Join'));
    await takes(2, () => bob.command('/slf join', { id }));
    await takes(2, () => cy.command('/slf join'));
    await takes(1, () => cy.press('Leave'));
    await takes(2, () => mo.command('/slf kick', { player: bob }));
    await takes(2, () => mo.press('Settings'));
    await takes(1, () => mo.choose('Rounds', ['3 rounds']));
    await takes(2, () => mo.choose('pick a pack', ['Food']));
    await takes(3, () => mo.choose('Packs saved here', ['Ours']));
    await takes(1, () => mo.press('Type your own'));
    await takes(2, () => mo.submit({ Letters: 'ABCDE' }));
    await mo.press('More settings');
    await takes(3, () => mo.choose('Who can join', ['Invited people only']));
    const di = member('Di');
    await mo.command('/slf invite', { players: `<@${di.id}>` });
    await takes(3, () => di.command('/slf join'));
    await di.command('/slf leave');
    await takes(3, () => mo.press('Save as server default'));
    await takes(2, () => mo.command('/slf handover', { player: ada }));
    await takes(3, () => ada.command('/slf start'));
    await takes(1, () => mo.press('Skip letter'));
    await takes(2, () => ada.press('Skip letter'));
    await takes(2, () => ada.command('/slf end'));
    await takes(2, () => ada.press('End it'));
    await takes(2, () => cy.command('/slf create'));
    await takes(2, () => cy.press('Start'));
  });

  test('at most three to admit, rule, correct, hide, end and play again', async () => {
    const { ada, bob, cy, board, wait, takes } = await farFromDatabase();
    await startGame([ada, bob, cy], { ...TWO_ROUNDS, grace: 0 });
    const letter = letterOn(board());
    await cy.press('Write');
    await write(bob, { City: `${letter}ordor` });
    await takes(1, () => bob.press('Pass'));
    await write(ada, { City: `${letter}ville` });
    await takes(2, () => ada.command('/slf stop'));
    await wait(7);
    await takes(1, () => cy.submit({ City: `${letter}burg` }));
    await takes(1, () => ada.press('Late sheets'));
    await takes(1, () => ada.press('Admit'));
    await strikeAndConfirm(ada, 'City', 'ordor');
    await confirmAll([bob, cy]);
    await wait(1);
    await takes(1, () => ada.press('Invalid', { on: ada.dms[0] }));
    await takes(3, () => bob.command('/slf status'));

    for (const entry of ['burg', 'ville']) {
      await takes(3, () => ada.command('/slf status'));
      await takes(1, () => ada.press('Correct'));
      await ada.press('City');
      await takes(entry === 'burg' ? 1 : 3, () => ada.press('Invalid', { under: entry }));
      await takes(3, () => ada.command('/slf hide'));
      await takes(3, () => ada.choose('Entries to hide', [letter + entry]));
      if (entry === 'ville') break;
      await ada.press('More', { on: board() });
      await takes(1, () => ada.press('End game'));
      await takes(2, () => ada.press('End it'));
    }
    await takes(3, () => bob.command('/slf status'));
    await takes(3, () => bob.press('Play again', { on: board() }));
    expect(labelsOn(board())).toContain('Start');
  });

  test('at most three for a command from another channel', async () => {
    const { ada, bob, server, takes } = await farFromDatabase();
    const id = await openLobby([ada], TWO_ROUNDS);
    const elsewhere = server.createChannel('elsewhere');
    for (const player of [ada, bob]) player.goTo(elsewhere);
    await takes(2, () => bob.command('/slf join', { id }));
    await takes(3, () => ada.command('/slf start'));
    await takes(2, () => ada.command('/slf status'));
    await takes(2, () => bob.command('/slf leave'));
    await takes(2, () => ada.command('/slf end'));
    await takes(2, () => ada.press('End it'));
  });

  test('25 submits at once share two commits, and nobody is answered before theirs', async () => {
    const { member, discord, database, proxy, board } = await farFromDatabase();
    const players = Array.from({ length: 25 }, (_, seat) => member(`P${seat}`));
    await startGame(players, ONE_ROUND);
    for (const player of players) await player.press('Write');
    const version = async () => (await database.db.select().from(games))[0].version;
    const before = { version: await version(), trips: proxy.roundTrips };

    const { afterAction } = discord;
    discord.afterAction = undefined;
    const release = proxy.hold();
    let answered = 0;
    const submits = players.map((player, seat) =>
      player.submit({ City: `Mqz${String.fromCharCode(97 + seat).repeat(3)}` }).then(() => answered++),
    );
    // Help needs no database, and its answer shows that the bot has the submits too.
    await member('Ada').command('/slf help');
    expect(answered).toBe(0);
    release();
    await Promise.all(submits);
    expect(proxy.roundTrips - before.trips).toBe(2);
    expect((await version()) - before.version).toBe(2);

    discord.afterAction = afterAction;
    await players[0].press('Stop!');
    await confirmAll(players);
    expect(standingsOn(board())).toEqual(players.map(({ name }) => `1. ${name} 10 (+10)`));
  });

  test('none for ten minutes with no live game, and the next game’s deadline fires at once', async () => {
    const { ada, server, channel, proxy, board, wait } = await farFromDatabase();
    await startGame([ada], ONE_ROUND);
    await playRound([ada], ['Mainz']);
    // The time for corrections ends with one last change.
    await wait(10 * MINUTE + 20);
    const before = proxy.roundTrips;
    server.createChannel('new');
    channel.allowBot('EmbedLinks');
    await wait(10 * MINUTE);
    expect(proxy.roundTrips).toBe(before);

    await startGame([ada], { ...ONE_ROUND, timeout: 10, grace: 0 });
    await write(ada, { City: 'Minden' });
    await wait(9);
    expect(labelsOn(board())).toContain('Write');
    await wait(1);
    expect(labelsOn(board())).toContain('Rate');
  });
});
