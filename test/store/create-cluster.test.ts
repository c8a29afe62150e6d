import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { openDatabase } from '../../src/store/database.ts';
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
