import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { errorCode, StartFailure } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import { type Database, MIGRATIONS } from '../connection.ts';
import * as schema from '../schema.ts';

/** Postgres inside this process, with its files in a subfolder of `dataFolder`. */
export async function openEmbedded(dataFolder: string, log: Logger): Promise<Database> {
  const folder = join(dataFolder, 'pglite');
  await prepareFolder(folder);
  log.debug({ folder }, 'opening the embedded database');
  const client = await start(folder);
  const db = drizzle(client, { schema });
  const close = async (): Promise<void> => {
    if (!client.closed) await client.close();
  };
  try {
    await migrate(db, MIGRATIONS);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, kind: 'embedded', close };
}

async function prepareFolder(folder: string): Promise<void> {
  try {
    // Only its owner may look inside: it holds players' names and entries.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.R_OK | constants.W_OK);
  } catch (cause) {
    throw new StartFailure(
      `Cannot write to ${folder} (${errorCode(cause)}). Set DATA_DIR to a folder that this user may write to.`,
      { restartMayHelp: false, cause },
    );
  }
}

async function start(folder: string): Promise<PGlite> {
  try {
    return await PGlite.create(folder);
  } catch (cause) {
    throw new StartFailure(
      `Cannot open the embedded database in ${folder}. It may be damaged or from another version, or the disk is full. Restore a copy, or set DATA_DIR to a new folder.`,
      { restartMayHelp: false, cause },
    );
  }
}
