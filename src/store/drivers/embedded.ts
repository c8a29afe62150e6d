import { existsSync } from 'node:fs';
import { access, constants, mkdir, readFile, rmdir } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import AsyncLock from 'async-lock';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Logger } from 'pino';
import { type Database, MIGRATIONS, type OpenOptions, SNAPSHOT_SCHEMA } from '../connection.ts';
import { errorCode, StartFailure } from '../failure.ts';
import * as schema from '../schema.ts';
import { createClusterIfEmpty } from './create-cluster.ts';
import { lockFolder } from './folder-lock.ts';
import { commitReplacement, filesFolder, finishReplacement, replacementFolder } from './folders.ts';
import { refuseNewer } from './newer.ts';
import { YieldingPGlite } from './yielding-pglite.ts';

/** The version of Postgres inside the pinned PGlite. It cannot open the files of any other version. */
const POSTGRES_VERSION = '19';

/** With these, a checkpoint deletes old log files, instead of keeping up to a gigabyte of them for reuse. */
const WAL_SETTINGS = ['wal_recycle=off', 'min_wal_size=32MB', 'max_wal_size=32MB'];

/** Postgres allocates its whole buffer at the start, 128 MB by default. The system's file cache holds the rest. */
const MEMORY_SETTINGS = ['shared_buffers=32MB'];

/** Optimising Postgres's WebAssembly takes seconds of CPU and, on Node 24, 500 MB, and gains little. */
const BASELINE_COMPILER_ONLY = '--no-wasm-dynamic-tiering --no-wasm-tier-up';

/** Postgres inside this process, with its files in a subfolder of `dataFolder`. */
export function openEmbedded(dataFolder: string, log: Logger, options: OpenOptions): Promise<Database> {
  const { onConnection, asTool = false } = options;
  const opening: Promise<Database> = open(
    dataFolder,
    log,
    asTool,
    onConnection && ((socket) => onConnection(socket, opening)),
  );
  return opening;
}

/** Builds a new database with `fill` and swaps it in. The old one is never opened, so it may be damaged or from another Postgres. */
export async function replace(
  dataFolder: string,
  log: Logger,
  fill: (database: Database) => Promise<void>,
): Promise<void> {
  const isNew = !existsSync(dataFolder);
  await prepareFolder(dataFolder);
  const unlock = await lockFolder(dataFolder);
  try {
    await finishReplacement(dataFolder);
    const draft = await open(replacementFolder(dataFolder), log, true);
    await fill(draft).finally(draft.close);
    await commitReplacement(dataFolder);
  } finally {
    await finishReplacement(dataFolder).finally(unlock);
    // Only an empty folder can be removed this way.
    if (isNew) await rmdir(dataFolder).catch(() => {});
  }
}

async function open(
  dataFolder: string,
  log: Logger,
  asTool: boolean,
  onConnection?: (socket: Socket) => void,
): Promise<Database> {
  const folder = filesFolder(dataFolder);
  await refuseOtherVersion(folder);
  await prepareFolder(folder);
  const unlock = await lockFolder(dataFolder, onConnection);
  log.debug({ folder }, 'opening the embedded database');
  const client = await finishReplacement(dataFolder)
    .then(() => start(folder))
    .catch(async (error: unknown) => {
      await unlock();
      throw error;
    });
  const db = drizzle(client, { schema });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= client.close().finally(unlock));
  try {
    // A process that was killed during a backup leaves this schema behind.
    await client.exec(`drop schema if exists ${SNAPSHOT_SCHEMA} cascade`);
    if (!asTool) {
      await refuseNewer(db);
      await migrate(db, MIGRATIONS);
    }
  } catch (error) {
    await close();
    throw error;
  }
  const locks = new AsyncLock({ maxPending: Infinity });
  return {
    db,
    kind: 'embedded',
    longTransaction: (work, config) => db.transaction(work, config),
    // The folder's lock already keeps other processes out.
    exclusively: (name, work) => locks.acquire(name, () => work()),
    async maintain() {
      await client.exec('vacuum');
      await client.exec('checkpoint');
    },
    close,
  };
}

async function refuseOtherVersion(folder: string): Promise<void> {
  // A folder that is new or unreadable is left to the later steps.
  const found = (await readFile(join(folder, 'PG_VERSION'), 'utf8').catch(() => '')).trim();
  if (!/^\d+$/.test(found) || found === POSTGRES_VERSION) return;
  throw new StartFailure(
    `The embedded database in ${folder} is from Postgres ${found}, and this version of slf-bot has Postgres ${POSTGRES_VERSION}. Nothing was changed. Run "slf-bot backup FILE" with the version that wrote it, then "slf-bot restore FILE" with this one and a new DATA_DIR.`,
    { restartMayHelp: false },
  );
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
    setFlagsFromString(BASELINE_COMPILER_ONLY);
    const settings = [...WAL_SETTINGS, ...MEMORY_SETTINGS].flatMap((setting) => ['-c', setting]);
    await createClusterIfEmpty(folder, settings);
    const client = new YieldingPGlite(folder, { startParams: [...PGlite.defaultStartParams, ...settings] });
    await client.waitReady;
    return client;
  } catch (cause) {
    throw new StartFailure(
      `Cannot open the embedded database in ${folder}. It may be damaged or from another version, or the disk is full. Restore a copy, or set DATA_DIR to a new folder.`,
      { restartMayHelp: false, cause },
    );
  }
}
