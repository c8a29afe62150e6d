import type { Logger } from 'pino';
import type { Database, DatabaseLocation, OpenOptions } from './connection.ts';

export type { Db } from './connection.ts';
export { connectToHolder, FolderInUse } from './drivers/folder-lock.ts';
export { hasEmbedded } from './drivers/folders.ts';
export { isUnavailable } from './drivers/unavailable.ts';
export type { Database, DatabaseLocation };

/** Opens the database and applies the migrations it lacks. Throws a StartFailure where the host can mend the cause. */
export async function openDatabase(
  location: DatabaseLocation,
  log: Logger,
  options: OpenOptions = {},
): Promise<Database> {
  // Imported on demand, so that a host with a server never loads PGlite.
  if (location.kind === 'server') {
    const { openServer } = await import('./drivers/server.ts');
    return openServer(location.url, log, options);
  }
  const { openEmbedded } = await import('./drivers/embedded.ts');
  return openEmbedded(location.folder, log, options);
}

/** Has `fill` build a new embedded database, which takes the old one's place only if that succeeds. */
export async function replaceEmbedded(
  folder: string,
  log: Logger,
  fill: (database: Database) => Promise<void>,
): Promise<void> {
  const { replace } = await import('./drivers/embedded.ts');
  await replace(folder, log, fill);
}
