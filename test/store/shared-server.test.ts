import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { getTableName, sql } from 'drizzle-orm';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { checkDatabase } from '../../src/cli/doctor/database.ts';
import { createLogger } from '../../src/cli/log.ts';
import { backupCommand, restoreCommand } from '../../src/store/backup/commands.ts';
import { apply, releasedMigrations } from '../../src/store/backup/migrations.ts';
import { run } from '../../src/store/backup/query.ts';
import type { Db } from '../../src/store/database.ts';
import { games } from '../../src/store/schema.ts';
import { HAS_SERVER } from '../process/venue.ts';
import { freshFolder } from '../support/folders.ts';
import { addGames, fillEveryTable, log, TABLES } from './backup/rows.ts';
import { freshUrl, needsChange, openUrl } from './servers.ts';

const at = (url: string) => ({ kind: 'server', url }) as const;
const forced = { force: true, log };
const asTool = async (url: string) => (await openUrl(url, { asTool: true })).db;

async function backUp(url: string) {
  const file = join(freshFolder(), 'games.slf.gz');
  await backupCommand(at(url), file, forced);
  return file;
}

describe.runIf(HAS_SERVER)('a LATIN1 database', () => {
  async function latin1() {
    const url = new URL(await freshUrl());
    const name = `${url.pathname.slice(1)}_latin1`;
    await run(
      await asTool(url.href),
      `create database ${name} encoding 'LATIN1' locale 'C' template template0`,
    );
    return Object.assign(url, { pathname: name }).href;
  }

  it('is refused by name, by a start, the doctor and a restore, and gets no table', async () => {
    const [url, other] = [await latin1(), await freshUrl()];
    await openUrl(other);
    await expect(openUrl(url)).rejects.toMatchObject(needsChange(/LATIN1.*UTF8.*createdb/));
    await expect(restoreCommand(at(url), await backUp(other), forced)).rejects.toMatchObject(
      needsChange(/LATIN1/),
    );
    expect(await checkDatabase(at(url), log)).toContainEqual({
      topic: 'Database',
      verdict: 'fault',
      text: expect.stringMatching(/LATIN1/),
    });
    expect(await (await asTool(url)).$count(sql`pg_tables`, sql`schemaname = 'public'`)).toBe(0);
  });

  it('gets a warning if it holds games, which a backup moves', async () => {
    const url = await latin1();
    await apply(await asTool(url), releasedMigrations().slice(0, 1));
    const lines: string[] = [];
    const { db } = await openUrl(url, { log: createLogger('warn', { write: (line) => lines.push(line) }) });
    expect(lines).toEqual([expect.stringMatching(/LATIN1.*slf-bot backup/)]);
    expect(await checkDatabase(at(url), log)).toContainEqual({
      topic: 'Database',
      verdict: 'note',
      text: expect.stringMatching(/LATIN1/),
    });
    await addGames(db, 1);
    await run(db, "update players set name = 'Jörg'");
    const target = await freshUrl();
    await restoreCommand(at(target), await backUp(url), forced);
    expect(await (await asTool(target)).$count(sql`players`, sql`name = 'Jörg'`)).toBe(1);
  });
});

describe.runIf(HAS_SERVER)("another program's migrations in drizzle's journal", () => {
  async function sharedSince(folderMillis: number) {
    const url = await freshUrl();
    const db = await asTool(url);
    await apply(db, [{ sql: ['create table theirs ()'], hash: 'theirs', folderMillis }]);
    return { url, db };
  }

  it('stay through a restore, before the first start and after it', async () => {
    const source = await freshUrl();
    await addGames((await openUrl(source)).db, 2);
    const file = await backUp(source);
    const { url, db } = await sharedSince(1_700_000_000_000);
    for (const force of [false, true]) {
      await restoreCommand(at(url), file, { force, log });
      expect(await db.$count(sql`drizzle.__drizzle_migrations`, sql`hash = 'theirs'`)).toBe(1);
      expect(await db.$count(sql`drizzle.__drizzle_migrations`)).toBe(releasedMigrations().length + 1);
    }
    expect(await (await openUrl(url)).db.$count(games)).toBe(2);
  });

  it.each([1, 1e12])(
    "are named if they are %i ms later than the bot's first, which would be skipped",
    async (ms) => {
      const { url } = await sharedSince(releasedMigrations()[0].folderMillis + ms);
      await expect(openUrl(url)).rejects.toMatchObject(needsChange(/^Another program keeps its migrations/));
    },
  );
});

describe.runIf(HAS_SERVER)('roles that do not own the tables', () => {
  /** Roles belong to the whole server, so these exist only inside a transaction that is rolled back. */
  async function withRoles(db: Db, roles: string[], work: (tx: Db) => Promise<void>) {
    const done = new Error('rolled back');
    const rolledBack = db.transaction(async (tx) => {
      await run(tx, ...roles.map((role) => `create role ${role}`));
      await work(tx);
      throw done;
    });
    await expect(rolledBack).rejects.toBe(done);
  }
  const rowsSeenBy = async (tx: Db, role: string) => {
    await run(tx, `set local role ${role}`);
    const counts = [];
    for (const table of TABLES) counts.push(await tx.$count(table));
    await run(tx, 'reset role');
    return counts;
  };

  it("lose what Supabase grants to its public key's roles", async () => {
    await withRoles(await asTool(await freshUrl()), ['anon', 'authenticated'], async (tx) => {
      await run(tx, 'alter default privileges in schema public grant all on tables to anon, authenticated');
      await apply(tx, releasedMigrations());
      expect(
        await tx.$count(sql`information_schema.table_privileges`, sql`grantee in ('anon', 'authenticated')`),
      ).toBe(0);
    });
  });

  it('see no row of any table through the public key, also after a restore, and all as any other role', async () => {
    const [source, restored] = [await freshUrl(), await freshUrl()];
    await openUrl(source);
    await restoreCommand(at(restored), await backUp(source), forced);
    for (const url of [source, restored]) {
      const { db } = await openUrl(url);
      await fillEveryTable(db);
      await withRoles(db, ['anon', 'authenticated', 'slf_reader'], async (tx) => {
        await run(tx, 'grant select on all tables in schema public to anon, authenticated, slf_reader');
        const order = TABLES.map(getTableName).join();
        expect(await rowsSeenBy(tx, 'anon'), order).toEqual(TABLES.map(() => 0));
        expect(await rowsSeenBy(tx, 'authenticated'), order).toEqual(TABLES.map(() => 0));
        expect(await rowsSeenBy(tx, 'slf_reader'), order).toEqual(TABLES.map(() => 3));
      });
    }
  });

  it('can back up every game, while an owner who is no superuser can migrate and restore', async () => {
    const url = await freshUrl();
    const admin = await asTool(url);
    const password = randomBytes(8).toString('hex');
    const [owner, reader] = ['owner', 'reader'].map((role) => inject('databasePrefix') + role);
    const as = (username: string) => Object.assign(new URL(url), { username, password }).href;
    const name = new URL(url).pathname.slice(1);
    await run(admin, ...[owner, reader].map((role) => `create role ${role} login password '${password}'`));
    onTestFinished(() =>
      run(admin, `drop owned by ${owner}, ${reader} cascade`, `drop role ${owner}, ${reader}`),
    );
    await run(
      admin,
      `grant create on database ${name} to ${owner}`,
      `grant create on schema public to ${owner}`,
    );
    const bot = await openUrl(as(owner));
    await addGames(bot.db, 2);
    await run(
      bot.db,
      `grant usage on schema drizzle to ${reader}`,
      `grant select on all tables in schema public, drizzle to ${reader}`,
    );
    await bot.close();
    expect(await restoreCommand(at(as(owner)), await backUp(as(reader)), forced)).toMatch(
      /^Restored 2 games/,
    );
  });
});
