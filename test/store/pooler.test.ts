import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import type { Db } from '../../src/store/database.ts';
import { games } from '../../src/store/schema.ts';
import { statement } from '../../src/store/statement.ts';
import { HAS_SERVER, venue } from '../process/venue.ts';
import { HAS_PGBOUNCER, startPgBouncer } from './pgbouncer.ts';
import { countRoundTrips, freshUrl, needsChange, openUrl } from './servers.ts';

const echo = statement<{ word: string; number: number }>(
  sql`select ${sql.placeholder('word')}::text as word, ${sql.placeholder('number')} + 1 as next`,
);
const prepared = (db: Db) => db.$count(sql`pg_prepared_statements`);

async function expectOneRoundTripEach(url: string) {
  const trips = await countRoundTrips(url);
  const { db } = await openUrl(trips.url);
  await db.execute(sql`select 1`);
  const frequent = () => echo(db, { word: 'Łódź', number: 1 });
  const built = () => db.select().from(games).where(sql`${games.id} = ${'K7M2PQ'}`);
  const counts = [];
  for (const work of [frequent, frequent, built, built]) counts.push(await trips.during(work));
  expect(counts).toEqual([1, 1, 1, 1]);
  return db;
}

describe.runIf(HAS_SERVER)('a direct connection', () => {
  it('takes one round trip for a statement, also the first time, and prepares a frequent one', async () => {
    expect(await prepared(await expectOneRoundTripEach(await freshUrl()))).toBe(1);
  });

  it.each(['pgbouncer=true', 'prepare=false'])('prepares nothing with %s', async (parameter) => {
    expect(await prepared(await expectOneRoundTripEach(`${await freshUrl()}?${parameter}`))).toBe(0);
  });
});

describe.runIf(HAS_PGBOUNCER)('PgBouncer in transaction mode, with a plain URL', () => {
  it('takes one round trip for a statement', async () => {
    const pooler = await startPgBouncer(await freshUrl());
    expect(await prepared(await expectOneRoundTripEach(pooler.url))).toBe(0);
  });

  it('answers every statement, in a transaction or not, and leaves no limit on a session', async () => {
    const { db } = await openUrl((await startPgBouncer(await freshUrl())).url);
    const numbers = Array.from({ length: 60 }, (_, number) => number);
    const ask = (on: Db, number: number) => echo(on, { word: 'a', number });
    for (const _ of [1, 2]) {
      const answers = numbers.map((number) =>
        number % 2 ? ask(db, number) : db.transaction((tx) => ask(tx, number)),
      );
      expect(await Promise.all(answers)).toEqual(numbers.map((number) => [{ word: 'a', next: number + 1 }]));
    }
    const limit = async (on: Db) => on.execute(sql`show lock_timeout`);
    expect([...(await db.transaction(limit)), ...(await limit(db))]).toEqual([
      { lock_timeout: '3s' },
      { lock_timeout: '0' },
    ]);
  });

  it('carries a game', async () => {
    const { location, launch, table } = await venue('server');
    const pooler = await startPgBouncer(location.kind === 'server' ? location.url : '');
    const bot = await launch({ DATABASE_URL: pooler.url });
    const { players, boardWith } = table();
    await players[0].command('/slf create');
    await boardWith('Players (1)');
    await Promise.all(players.slice(1).map((player) => player.press('Join')));
    await boardWith('Players (3)');
    await players[0].press('Start');
    await boardWith('Still writing');
    expect((await bot.stop()).stdout).not.toMatch(/"level":"(warn|error)"/);
  });

  it.each([
    [{ password: 'hunter2' }, /refused the user or password/],
    [{ pathname: 'hunter2' }, /does not exist/],
    [{ search: 'sslmod=require' }, /"sslmod" in DATABASE_URL/],
  ])('explains its refusal of %j', async (change, words) => {
    const pooler = await startPgBouncer(await freshUrl());
    await expect(openUrl(Object.assign(new URL(pooler.url), change).href)).rejects.toMatchObject(
      needsChange(words),
    );
  });
});
