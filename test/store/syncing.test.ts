import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join, relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { dailyBackups } from '../../src/cli/daily-backup.ts';
import { createLogger } from '../../src/cli/log.ts';
import { backupCommand, restoreCommand } from '../../src/store/backup/commands.ts';
import { FREQUENT } from '../../src/store/connection.ts';
import { openDatabase } from '../../src/store/database.ts';
import { fakeClock } from '../support/clock.ts';
import { openTestDatabase } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { addGames } from './backup/rows.ts';

const log = createLogger('silent');
const LOG_SYNC = expect.stringMatching(/^sync .*pg_wal\/[0-9A-F]{24}$/);

/** Lists each finished sync, rename and removal below `root`. A sync on the event loop is listed as "blocking". */
function watchDisk(root: string) {
  const disk = { steps: [] as string[], gate: Promise.resolve(), waiting: 0 };
  const paths = new Map<number, string>();
  const note = (step: string, path) => disk.steps.push(`${step} ${relative(root, path) || '.'}`);
  const { openSync, fsync, fsyncSync } = fs;
  const { rename, rm } = fs.promises;
  vi.spyOn(fs, 'openSync').mockImplementation((path, ...rest) => {
    const descriptor = openSync(path, ...rest);
    paths.set(descriptor, String(path));
    return descriptor;
  });
  vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    fsyncSync(descriptor);
    note('blocking', paths.get(descriptor));
  });
  vi.spyOn(fs, 'fsync').mockImplementation((descriptor, done) => {
    disk.waiting++;
    fsync(descriptor, async (error) => {
      await disk.gate;
      disk.waiting--;
      note('sync', paths.get(descriptor));
      done(error);
    });
  });
  vi.spyOn(fs.promises, 'rename').mockImplementation((from, to) =>
    rename(from, to).then(() => void note('rename', to)),
  );
  vi.spyOn(fs.promises, 'rm').mockImplementation((path, options) =>
    rm(path, options).then(() => void note('remove', path)),
  );
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  return disk;
}

async function notebook() {
  const folder = freshFolder();
  const disk = watchDisk(folder);
  const database = await openDatabase({ kind: 'embedded', folder }, log);
  onTestFinished(database.close);
  await database.db.execute(sql`create table notes (note text)`);
  const write = (db = database.db) => db.execute(sql`insert into notes values ('x')`);
  const read = () => database.db.execute(sql`select from notes`);
  const stepsOf = async (work: () => PromiseLike<unknown>) => {
    disk.steps.length = 0;
    await work();
    return [...disk.steps];
  };
  return { ...database, folder, disk, write, read, stepsOf };
}

function expectInOrder(steps: string[], expected: string[]) {
  let from = 0;
  for (const step of expected) {
    from = steps.indexOf(step, from) + 1;
    expect(from, step).toBeGreaterThan(0);
  }
}

it('syncs the log once before it answers a commit, once for commits that wait together, and never for a read', async () => {
  const { db, write, read, stepsOf } = await notebook();
  expect(await stepsOf(write)).toEqual([LOG_SYNC]);
  expect(await stepsOf(() => db.transaction((tx) => write(tx).then(() => write(tx))))).toEqual([LOG_SYNC]);
  const frequent = sql.raw(`${FREQUENT} insert into notes values ('y')`);
  expect(await stepsOf(() => db.execute(frequent))).toEqual([LOG_SYNC]);
  expect(await stepsOf(() => Promise.all(Array.from({ length: 50 }, () => write())))).toEqual([LOG_SYNC]);
  expect(await stepsOf(read)).toEqual([]);
});

it('keeps the event loop running during a slow sync, and shows nobody the commit until it is over', async () => {
  const { disk, write, read } = await notebook();
  let release = () => {};
  disk.gate = new Promise((resolve) => (release = resolve));
  let answers = 0;
  const both = Promise.all([write(), read()].map((statement) => statement.then(() => answers++)));
  await expect.poll(() => disk.waiting).toBe(1);
  await setImmediate();
  const early = answers;
  release();
  await both;
  expect([early, answers]).toEqual([0, 2]);
});

it('syncs a commit that the closing overtakes before it answers', async () => {
  const { db, write, close, stepsOf } = await notebook();
  const steps = await stepsOf(() =>
    db.transaction(async (tx) => {
      await write(tx);
      void close();
    }),
  );
  expect(steps).toContain('blocking pglite/global/pg_control');
});

it('syncs the tables before a checkpoint counts, and makes one only when that frees a log file', async () => {
  const { db, write, maintain, stepsOf } = await notebook();
  const control = 'blocking pglite/global/pg_control';
  await write();
  expect(await stepsOf(maintain)).not.toContain(control);
  const { rows } = await db.execute(sql`select pg_relation_filepath('notes') as file, pg_switch_wal()`);
  await write();
  expectInOrder(await stepsOf(maintain), [`blocking pglite/${rows[0].file}`, control]);
});

it('syncs each new folder and every file of a new database before that gets its name', async () => {
  const root = freshFolder();
  const disk = watchDisk(root);
  const { close } = await openDatabase({ kind: 'embedded', folder: join(root, 'new/data') }, log);
  await close();
  const before = disk.steps.slice(0, disk.steps.indexOf('rename new/data/pglite'));
  const draft = 'sync new/data/pglite-creating';
  expect(before).toEqual(expect.arrayContaining(['sync .', 'sync new', draft, `${draft}/global/pg_control`]));
  expect(before.filter((step) => step.startsWith(draft)).length).toBeGreaterThan(900);
  expectInOrder(disk.steps, ['rename new/data/pglite', 'sync new/data']);
});

it('syncs a backup, and a restored database before the old one goes', async () => {
  const { db, close, disk, stepsOf, folder } = await notebook();
  await addGames(db, 2);
  await close();
  const location = { kind: 'embedded', folder } as const;
  const file = join(folder, 'games.slf.gz');
  const saving = await stepsOf(() => backupCommand(location, file, { force: true, log }));
  expectInOrder(saving, [
    saving.find((step) => /^sync games.*partial$/.test(step)),
    'rename games.slf.gz',
    'sync .',
  ]);

  await stepsOf(() => restoreCommand(location, file, { force: true, log }));
  expectInOrder(disk.steps, [
    'blocking restoring/pglite/global/pg_control',
    'sync restoring/pglite',
    'sync restoring',
    'sync .',
    'rename restoring/replaced',
    'sync restoring',
    'rename pglite',
    'sync .',
    'remove restoring',
  ]);
});

it("syncs the day's backup before it deletes an old one", async () => {
  const database = await openTestDatabase('embedded');
  onTestFinished(database.close);
  const folder = freshFolder();
  fs.mkdirSync(join(folder, 'backups'));
  fs.writeFileSync(join(folder, 'backups/daily-2025-01-01.slf.gz'), '');
  const disk = watchDisk(folder);
  await dailyBackups(database, folder, fakeClock(Date.UTC(2026, 0, 1)), log).tick();
  expectInOrder(disk.steps, [
    disk.steps.find((step) => /^sync backups.*partial$/.test(step)),
    'rename backups/daily-2026-01-01.slf.gz',
    'sync backups',
    'remove backups/daily-2025-01-01.slf.gz',
  ]);
});
