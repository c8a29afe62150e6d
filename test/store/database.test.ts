import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { count, sql } from 'drizzle-orm';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createLogger } from '../../src/runtime/log.ts';
import { type DatabaseLocation, type Db, openDatabase } from '../../src/store/database.ts';
import { games } from '../../src/store/schema.ts';
import { DATABASE_KINDS, freshLocation, openTestDatabase } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { freePort, listen } from '../support/ports.ts';

const open = (location: DatabaseLocation) => openDatabase(location, createLogger('silent'));
const failure = (exitCode: number, words: RegExp) => ({ exitCode, message: expect.stringMatching(words) });
const countGames = async (db: Db) => (await db.select({ games: count() }).from(games))[0]?.games;
const notes = pgTable('notes', { note: text() });

describe.each(DATABASE_KINDS)('the %s database', (kind) => {
  it('is migrated at the first start and keeps its rows at the next, without a word on the console', async () => {
    const printed = vi.spyOn(console, 'log');
    onTestFinished(() => printed.mockRestore());
    const location = await freshLocation(kind);
    const first = await open(location);
    expect([first.kind, await countGames(first.db)]).toEqual([kind, 0]);
    await first.db.execute(sql`create table notes as select 'Łódź 🏆' as note`);
    await first.close();

    const second = await open(location);
    expect(await second.db.select().from(notes)).toEqual([{ note: 'Łódź 🏆' }]);
    await second.close();
    await expect(second.close()).resolves.toBeUndefined();
    expect(printed).not.toHaveBeenCalled();
  });

  it('is handed to one test after another ready for use', async () => {
    for (let use = 0; use < 2; use++) {
      const { db, close } = await openTestDatabase(kind);
      expect(await countGames(db)).toBe(0);
      await close();
    }
  });
});

describe('the embedded database', () => {
  it('creates its folders, for their owner alone', async () => {
    const folder = join(freshFolder(), 'not yet', 'Spielstände #1');
    const { db, close } = await open({ kind: 'embedded', folder });
    expect(await countGames(db)).toBe(0);
    await close();
    expect(readdirSync(folder)).toEqual(['pglite']);
    expect(statSync(folder).mode & 0o777).toBe(0o700);
  });

  it('names a folder that it cannot write to', async () => {
    const folder = join(freshFolder(), 'a-file');
    writeFileSync(folder, '');
    await expect(open({ kind: 'embedded', folder })).rejects.toMatchObject(
      failure(78, /^Cannot write to .*a-file.* Set DATA_DIR/),
    );
  });

  it('refuses a folder that it cannot read as a database, and does not start it afresh', async () => {
    const folder = freshFolder();
    const version = join(folder, 'pglite', 'PG_VERSION');
    mkdirSync(join(folder, 'pglite'));
    writeFileSync(version, '17\n');
    await expect(open({ kind: 'embedded', folder })).rejects.toMatchObject(
      failure(78, /^Cannot open the embedded/),
    );
    expect(readFileSync(version, 'utf8')).toBe('17\n');
  });
});

describe('a server that cannot be reached', () => {
  const at = (port: number) => open({ kind: 'server', url: `postgres://slf:hunter2@127.0.0.1:${port}/slf` });

  it('is worth a restart when nothing listens', async () => {
    await expect(at(await freePort())).rejects.toMatchObject(failure(1, /^Cannot connect .*ECONNREFUSED/));
  });

  it('is given up when it never answers', async () => {
    const silent = createServer((socket) => socket.resume());
    onTestFinished(() => void silent.close());
    await expect(at(await listen(silent))).rejects.toMatchObject(failure(1, /CONNECT_TIMEOUT/));
  });
});

describe.runIf(DATABASE_KINDS.includes('server'))('a server that refuses', () => {
  it.each([
    ['a wrong login', { username: 'hunter2', password: 'hunter2' }, /user.* in DATABASE_URL/],
    ['a missing database', { pathname: 'hunter2' }, /does not exist/],
    ['an unknown parameter', { search: 'hunter2=1' }, /does not know a parameter/],
    ['a bad option', { search: 'channel_binding=hunter2' }, /unsupported option/],
    ['writes', { search: 'default_transaction_read_only=on' }, /read-only/],
  ])('%s is explained without the URL', async (_, change, words) => {
    const location = await freshLocation('server');
    const url = Object.assign(new URL('url' in location ? location.url : ''), change).href;
    const error = await open({ kind: 'server', url }).catch((thrown) => thrown);
    expect(error).toMatchObject(failure(78, words));
    expect(error.message).not.toContain('hunter2');
  });
});
