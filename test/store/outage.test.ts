import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { integer, pgTable } from 'drizzle-orm/pg-core';
import { describe, expect, it, type TestContext } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { backupCommand, restoreCommand } from '../../src/store/backup/commands.ts';
import { type Db, isUnavailable, openDatabase } from '../../src/store/database.ts';
import { DATABASE_KINDS, freshLocation, openTestDatabase } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { type DatabaseProxy, startProxy } from '../support/proxy.ts';

const counter = pgTable('counter', { value: integer() });
const lock = (tx: Db) => tx.select().from(counter).for('update');
const add = (db: Db) => db.update(counter).set({ value: sql`value + ${1}` });
const increment = (db: Db) => db.transaction((tx) => lock(tx).then(() => add(tx)));
const read = async (db: Db) => (await db.select().from(counter))[0]?.value;
const outcome = (work: PromiseLike<unknown>) =>
  work.then(
    () => 'done',
    (error) => (isUnavailable(error) ? 'unavailable' : error),
  );
const times = <T>(length: number, make: () => T) => Array.from({ length }, make);
const recovers = (db: Db, { expect }: TestContext) => expect.poll(() => outcome(increment(db))).toBe('done');

async function setUp({ onTestFinished }: TestContext) {
  const direct = await openTestDatabase('server');
  await direct.db.execute(sql`create table counter as select 0 as value`);
  const proxy = await startProxy('url' in direct.location ? direct.location.url : '');
  const database = await openDatabase({ kind: 'server', url: proxy.url }, createLogger('silent'));
  onTestFinished(async () => {
    await database.close();
    await proxy.close();
    await direct.close();
  });
  return { ...database, proxy, direct: direct.db };
}

it.runIf(DATABASE_KINDS.includes('server'))(
  'does not blame the server while the process is too busy to listen',
  async (context) => {
    const { db, mayBeDown } = await setUp(context);
    const reading = db.execute(sql`select 1`).execute();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_100);
    expect(mayBeDown()).toBe(false);
    await reading;
  },
);

// The timeouts are the server's and the driver's own, so these wait in real time, side by side.
describe.runIf(DATABASE_KINDS.includes('server')).concurrent('a server that goes away', () => {
  it.for(['refuse', 'swallow'] as const)('fails every call and recovers: %s', async (fault, context) => {
    const { db, proxy, direct } = await setUp(context);
    await Promise.all(times(3, () => increment(db)));
    await proxy[fault]();
    // More than the pool has connections.
    const calls = [...times(15, () => outcome(increment(db))), ...times(15, () => outcome(read(db)))];
    expect(await Promise.all(calls)).toEqual(times(30, () => 'unavailable'));
    await proxy.restore();
    await recovers(db, context);
    await Promise.all(times(15, () => increment(db)));
    expect(await read(direct)).toBe(19);
  });

  it('loses one statement on each connection that was dropped without notice, and no more', async (context) => {
    const { db, proxy, mayBeDown } = await setUp(context);
    // No transaction ends before all have begun, so each has a connection of its own.
    let begun = 0;
    const awaitAll = async () => {
      begun += 1;
      await context.expect.poll(() => begun).toBe(10);
    };
    await Promise.all(times(10, () => db.transaction(awaitAll)));
    expect(mayBeDown()).toBe(false);
    proxy.swallow();
    await proxy.restore();
    const first = Promise.all(times(10, () => outcome(read(db))));
    await context.expect.poll(mayBeDown).toBe(true);
    expect(await first).toEqual(times(10, () => 'unavailable'));
    expect(await Promise.all(times(10, () => outcome(increment(db))))).toEqual(times(10, () => 'done'));
    expect(mayBeDown()).toBe(false);
  });

  it('frees the row lock of a client that fell silent in mid-statement', async (context) => {
    const { db, proxy, direct } = await setUp(context);
    proxy.swallowAfter('update "counter"');
    expect(await outcome(increment(db))).toBe('unavailable');
    await recovers(direct, context);
    expect(await read(direct)).toBe(1);
  });

  it('refuses a restore under a bot that has sent nothing for a while', async (context) => {
    const location = await freshLocation('server');
    const bot = await openDatabase(location, createLogger('silent'));
    context.onTestFinished(bot.close);
    await bot.db.execute(sql`select 1`);
    const [file, options] = [join(freshFolder(), 'backup'), { force: true, log: createLogger('silent') }];
    await Promise.all([backupCommand(location, file, options), setTimeout(10_500)]);
    await expect(restoreCommand(location, file, options)).rejects.toThrow('A bot is running');
  });

  it('ends a long transaction in a black hole', async (context) => {
    const { proxy, longTransaction } = await setUp(context);
    proxy.swallowAfter('update "counter"');
    expect(await outcome(longTransaction(async (tx) => add(tx)))).toBe('unavailable');
  });

  it('lets a long transaction outlast the limits that end an ordinary one', async (context) => {
    const { db, longTransaction, exclusively } = await setUp(context);
    const slow = async (tx: Db) => tx.execute(sql`select pg_sleep(6)`);
    const idle = async (tx: Db) => {
      // The server starts to count with its answer to this.
      await read(tx);
      await setTimeout(6_000);
      await read(tx);
    };
    const ordinary = [slow(db), db.transaction(slow), db.transaction(idle)].map(outcome);
    const long = [longTransaction(slow), longTransaction(idle), exclusively('a', () => idle(db))].map(
      outcome,
    );
    expect(await Promise.all(ordinary)).toEqual(times(3, () => 'unavailable'));
    expect(await Promise.all(long)).toEqual(times(3, () => 'done'));
  });

  const kill = sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`;
  it.for<[string, (proxy: DatabaseProxy, direct: Db) => unknown]>([
    ['a cut connection', (proxy) => proxy.cut()],
    ['a killed backend', (_, direct) => direct.execute(kill)],
  ])('rolls back after %s', async ([, fault], context) => {
    const { db, proxy, direct } = await setUp(context);
    const broken = db.transaction(async (tx) => {
      await add(tx);
      await fault(proxy, direct);
      await add(tx);
    });
    expect(await outcome(broken)).toBe('unavailable');
    await recovers(db, context);
    expect(await read(db)).toBe(1);
  });

  it('gives up on a row that stays locked, and does not write later', async (context) => {
    const { db, longTransaction } = await setUp(context);
    const waited = await longTransaction(async (tx) => {
      await lock(tx);
      return Promise.all([outcome(increment(db)), outcome(add(db))]);
    });
    expect(waited).toEqual(['unavailable', 'unavailable']);
    await increment(db);
    expect(await read(db)).toBe(1);
  });

  it('may have committed when only the answer was lost', async (context) => {
    const { db, proxy, direct } = await setUp(context);
    proxy.swallowAfter('commit');
    expect(await outcome(increment(db))).toBe('unavailable');
    expect(await read(direct)).toBe(1);
  });
});
