import { eq, sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { openDatabase } from '../../src/store/database.ts';
import { games } from '../../src/store/schema.ts';
import { DATABASE_KINDS, freshLocation } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import { labelsOn, playRound, standingsOn, startGame, write } from '../support/moves.ts';
import { startProxy } from '../support/proxy.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };

async function behindProxy() {
  const location = await freshLocation('server');
  if (location.kind !== 'server') throw new Error('Only a server can go away.');
  const proxy = await startProxy(location.url);
  onTestFinished(proxy.close);
  const evening = await gameEvening({
    database: await openDatabase({ kind: 'server', url: proxy.url }, createLogger('silent')),
  });
  evening.tolerate('the database is unavailable', 'could not sweep', 'could not deliver, will try again');
  return { ...evening, proxy };
}

describe.runIf(DATABASE_KINDS.includes('server'))('a Postgres server', () => {
  test('that refuses: try again, with the entries handed back, and then all goes on', async () => {
    const { ada, member, proxy, board, wait } = await behindProxy();
    await startGame([ada], { ...ONE_ROUND, timeout: 10 });
    await ada.press('Write');
    await proxy.refuse();
    expect((await ada.submit({ City: 'Mainz' })).text).toMatch(/try again.*Mainz/s);
    expect((await member('Uwe', { locale: 'de' }).press('Write')).text).toContain('noch einmal');
    await wait(30);
    await proxy.restore();
    await expect.poll(() => wait(1).then(() => board().plain), { interval: 100 }).toContain('I was away');
    await playRound([ada], ['Mainz']);
    expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)']);
  });

  test('that falls silent: the same within three seconds', async () => {
    const { ada, proxy, discord, clock, board, tick } = await behindProxy();
    await startGame([ada], ONE_ROUND);
    await ada.press('Write');
    proxy.swallow();
    const submitted = ada.submit({ City: 'Mainz' });
    // Help needs no database, and its answer shows that the bot has the submit too.
    const { afterAction } = discord;
    discord.afterAction = undefined;
    await ada.command('/slf help');
    clock.advance(2500);
    expect((await submitted).text).toMatch(/try again.*Mainz/s);
    await proxy.restore();
    proxy.cut();
    await tick();
    expect(ada.screen).toMatch(/try again.*Mainz/s);
    discord.afterAction = afterAction;
    await playRound([ada], ['Mainz']);
    expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)']);
  });

  test('that is slow with one game: the deadlines of others do not wait for it', async () => {
    const { ada, bob, database, server, board, clock, tick, tolerate } = await gameEvening({
      database: 'server',
    });
    tolerate('could not sweep');
    const slow = await startGame([ada], { ...ONE_ROUND, timeout: 10 });
    await write(ada, { City: 'Mainz' });
    const other = server.createChannel('other');
    bob.goTo(other);
    await startGame([bob], { ...ONE_ROUND, timeout: 11 });
    await write(bob, { City: 'Minden' });

    const { sweeping } = await database.longTransaction(async (tx) => {
      await tx.select().from(games).where(eq(games.id, slow)).for('update');
      clock.advance(11_000);
      const sweeping = tick();
      await expect.poll(() => labelsOn(other.messages[0])).toContain('Rate');
      return { sweeping };
    });
    await sweeping;
    await tick();
    expect(labelsOn(board())).toContain('Rate');
  });
});

describe.each(DATABASE_KINDS)('an unreadable row (%s)', (kind) => {
  test('stops only its game, and its channel can be used again', async () => {
    const { ada, bob, database, server, board, wait, tolerate } = await gameEvening({ database: kind });
    tolerate('could not handle an interaction', 'could not fire a deadline', 'set an unreadable game aside');
    const id = await startGame([ada], { ...ONE_ROUND, timeout: 10 });
    await ada.press('Write');
    const other = server.createChannel('other');
    bob.goTo(other);
    await startGame([bob], { ...ONE_ROUND, timeout: 20 });
    await write(bob, { City: 'Minden' });
    // Without a new version, the bot would play on from its own copy and never read the row.
    await database.db
      .update(games)
      .set({
        state: { stage: 7 },
        version: sql`${games.version} + 1`,
        shownVersion: sql`${games.version} + 1`,
      })
      .where(eq(games.id, id));

    expect((await ada.submit({ City: 'Mainz' })).text).toMatch(/damaged.*\/slf create.*Mainz/s);
    await wait(20);
    expect(labelsOn(other.messages[0])).toContain('Rate');
    await startGame([ada], ONE_ROUND);
    await playRound([ada], ['Mainz']);
    expect(standingsOn(board())).toEqual(['1. Ada 20 (+20)']);
  });
});
