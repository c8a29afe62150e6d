import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PGlite } from '@electric-sql/pglite';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createClusterIfEmpty } from '../../src/store/drivers/create-cluster.ts';
import { games } from '../../src/store/schema.ts';
import { freshFolder } from '../support/folders.ts';

it('starts afresh after a first start that was killed halfway', async () => {
  const folder = freshFolder();
  mkdirSync(join(folder, 'pglite-creating'));
  writeFileSync(join(folder, 'pglite-creating', 'PG_VERSION'), '19\n');
  const { db, close } = await openDatabase({ kind: 'embedded', folder }, createLogger('silent'));
  expect(await db.$count(games)).toBe(0);
  await close();
  expect(readdirSync(folder)).toEqual(['pglite']);
});

async function filledFrom(archive: string) {
  const folder = freshFolder();
  mkdirSync(join(folder, 'pglite'));
  await createClusterIfEmpty(join(folder, 'pglite'), archive);
  expect(statSync(join(folder, 'pglite')).mode & 0o777).toBe(0o700);
  const { db, close } = await openDatabase({ kind: 'embedded', folder }, createLogger('silent'));
  return db.$count(games).finally(close);
}

function spyOn(...args: Parameters<typeof vi.spyOn>) {
  const spy = vi.spyOn(...args);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

it('unpacks the database that the build has prepared, and leaves nothing of one that is cut off', async () => {
  const archive = join(freshFolder(), 'cluster.tar.gz');
  await promisify(execFile)(process.execPath, ['dist/store/drivers/prepare-cluster.js', archive]);
  const initdb = spyOn(PGlite, 'create');
  expect(await filledFrom(archive)).toBe(0);
  expect(initdb).not.toHaveBeenCalled();

  writeFileSync(archive, readFileSync(archive).subarray(0, 1_000_000));
  const folder = join(freshFolder(), 'pglite');
  mkdirSync(folder);
  await expect(createClusterIfEmpty(folder, archive)).rejects.toThrow();
  expect(readdirSync(join(folder, '..'), { recursive: true })).toEqual(['pglite']);
});

it('creates a database without the archive, and PGlite writes that straight to the disk', async () => {
  const copyInMemory = spyOn(PGlite.prototype, 'dumpDataDir');
  expect(await filledFrom(join(freshFolder(), 'missing'))).toBe(0);
  expect(copyInMemory).not.toHaveBeenCalled();
});
