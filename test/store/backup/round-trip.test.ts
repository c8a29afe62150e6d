import { createWriteStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { getTableName, sql } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { backupCommand, restoreCommand } from '../../../src/store/backup/commands.ts';
import { dump } from '../../../src/store/backup/dump.ts';
import { load } from '../../../src/store/backup/load.ts';
import { apply, levelOf, releasedMigrations, undo } from '../../../src/store/backup/migrations.ts';
import { run, select } from '../../../src/store/backup/query.ts';
import { readBackup } from '../../../src/store/backup/read.ts';
import { withSnapshot } from '../../../src/store/backup/snapshot.ts';
import { LEFT_OUT } from '../../../src/store/backup/tables.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { DATABASE_KINDS, freshLocation, openTestDatabase } from '../../support/databases.ts';
import { freshFolder } from '../../support/folders.ts';
import { addGames, contentsOf, fillEveryTable, inDatabase, log, TABLES } from './rows.ts';

it('carries every table but the left-out ones from each database into the other', async () => {
  const source = await openTestDatabase(DATABASE_KINDS.at(-1) ?? 'embedded');
  onTestFinished(source.close);
  await fillEveryTable(source.db);
  const before = await contentsOf(source.db);
  expect(Object.values(before).map((rows) => rows.length)).toEqual(TABLES.map(() => 3));
  const expected = Object.fromEntries(
    Object.entries(before).map(([name, rows]) => [name, LEFT_OUT.includes(name) ? [] : rows]),
  );
  const folder = freshFolder();
  const file = join(folder, 'Sicherung März.gz');
  await dump(source, createWriteStream(file, { mode: 0o644 }), { now: Date.UTC(2026, 2, 1, 12) });

  const embedded = { kind: 'embedded', folder: join(freshFolder(), 'new') } as const;
  expect(await restoreCommand(embedded, file, { force: false, log })).toBe(
    `Restored 3 games from ${file}, made 2026-03-01 12:00 UTC.`,
  );
  expect(readdirSync(embedded.folder)).toEqual(['pglite']);
  expect(await inDatabase(embedded, contentsOf)).toEqual(expected);

  expect(await backupCommand(embedded, file, { force: true, log })).toBe(`Backed up 3 games to ${file}.`);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toHaveLength(1);
  const tables = [...(await readBackup(file)).rows.keys()];
  expect(tables.toSorted()).toEqual(
    TABLES.map(getTableName)
      .filter((name) => !LEFT_OUT.includes(name))
      .sort(),
  );
  expect(tables.indexOf('games')).toBeLessThan(tables.indexOf('entries'));

  const last = await freshLocation(source.kind);
  await restoreCommand(last, file, { force: false, log });
  expect(await inDatabase(last, contentsOf)).toEqual(expected);
});

describe.each(DATABASE_KINDS)('on the %s database', (kind) => {
  it('a snapshot shows one moment, whatever is written while it is read', async () => {
    const database = await openTestDatabase(kind);
    onTestFinished(database.close);
    await addGames(database.db, 400);
    const read = async (between: () => Promise<unknown>) => {
      const lines: string[] = [];
      await withSnapshot(database, releasedMigrations(), async ({ tables, rows }) => {
        for (const table of tables) {
          for await (const batch of rows(table)) {
            lines.push(...batch);
            await between();
          }
        }
      });
      return lines.sort();
    };
    const still = await read(async () => {});
    expect(still).toHaveLength(400 * 12);

    let turn = 0;
    const busy = await read(async () => {
      turn += 1;
      await database.db.transaction(async (tx) => {
        await tx.execute(sql`update games set version = version + 1`);
        await tx.execute(sql`delete from games where id in (${`g${turn}`}, ${`g${400 - turn}`})`);
        await tx.execute(sql`update entries set points = points + 1 where game_id like ${`%${turn}`}`);
        await tx.execute(sql`update players set seat = seat + 1 where game_id = 'g200'`);
        await tx.execute(sql`insert into players (game_id, seat, name) values ('g300', ${turn}, 'Bob')`);
      });
      // Lets later rows take the places of deleted ones.
      if (turn % 4 === 1) await database.maintain();
    });
    expect(turn).toBeGreaterThan(8);
    expect(busy).toEqual(still);
    expect(await read(async () => {})).not.toEqual(still);
    expect(await database.db.$count(sql`pg_trigger`, sql`not tgisinternal`)).toBe(0);
  });

  it("an older release's backup is loaded at its level and then migrated", async () => {
    const first = [
      `CREATE TYPE "public"."mood" AS ENUM('good')`,
      'CREATE TABLE "mails" (address text)',
      'CREATE TABLE "notes" (id int generated always as identity primary key, word text, mood mood, after int references notes, size int generated always as (length(word)) stored)',
      "INSERT INTO notes (word) VALUES ('seeded')",
    ];
    const second = ['ALTER TABLE "notes" RENAME TO "memos"', 'UPDATE memos SET word = upper(word)'];
    const [older, newer] = [first, second].map((sql, index) => ({ sql, hash: '', folderMillis: index + 1 }));
    const database = await openDatabase(await freshLocation(kind), log, { asTool: true });
    onTestFinished(database.close);
    const { db } = database;
    await apply(db, [older]);
    await run(
      db,
      "insert into notes (word, mood, after) values ('typed', 'good', 1)",
      "insert into mails values ('ada@example.org')",
      "create table neighbour as select 'not ours' as word",
    );
    const file = join(freshFolder(), 'backup');
    await dump(database, createWriteStream(file), { now: 0, migrations: [older] });
    expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(/mails|example\.org|not ours/);

    await apply(db, [newer]);
    await database.longTransaction(async (tx) => {
      await undo(tx, [older, newer]);
      await load(tx, file, (await readBackup(file)).migration, [older, newer]);
    });
    await run(db, "insert into memos (word) values ('later')");
    expect(await select(db, z.unknown(), 'select * from memos order by id')).toEqual([
      { id: 1, word: 'SEEDED', mood: null, after: null, size: 6 },
      { id: 2, word: 'TYPED', mood: 'good', after: 1, size: 5 },
      { id: 3, word: 'later', mood: null, after: null, size: 5 },
    ]);
    await expect(run(db, 'insert into memos (after) values (99)')).rejects.toMatchObject({
      cause: { code: '23503' },
    });
    expect([
      await db.$count(sql`mails`),
      await db.$count(sql`neighbour`),
      await levelOf(db, [older]),
    ]).toEqual([0, 1, 2]);
  });
});
