import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { holderStatus } from '../../store/backup/holder.ts';
import { levelOf, releasedMigrations } from '../../store/backup/migrations.ts';
import { isTrue, quoted, run } from '../../store/backup/query.ts';
import { tablesOf } from '../../store/backup/tables.ts';
import {
  type Database,
  type DatabaseLocation,
  type Db,
  FolderInUse,
  hasEmbedded,
  openDatabase,
} from '../../store/database.ts';
import {
  fsyncWarning,
  hasGamesTable,
  refuseUnknownVersion,
  wrongEncoding,
} from '../../store/drivers/compatibility.ts';
import { asDamage, refuseLostDatabase } from '../../store/drivers/damage.ts';
import { diskWarning } from '../../store/drivers/disk.ts';
import { filesFolder } from '../../store/drivers/folders.ts';
import { errorCode, StartFailure } from '../../store/failure.ts';
import { games } from '../../store/schema.ts';
import type { Logger } from '../log.ts';
import { type Finding, failed, note, ok } from './finding.ts';

const TOPIC = 'Database';

/** Migrates nothing, and creates no database where there is none. */
export async function checkDatabase(location: DatabaseLocation, log: Logger): Promise<Finding[]> {
  const warning = location.kind === 'embedded' && (await diskWarning(nearestExisting(location.folder)));
  return [...(await checkContents(location, log)), ...(warning ? [note('Disk', warning)] : [])];
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

async function checkContents(location: DatabaseLocation, log: Logger): Promise<Finding[]> {
  try {
    const unopened = location.kind === 'embedded' ? await checkWithoutOpening(location.folder) : undefined;
    if (unopened) return [unopened];
    const database = await openDatabase(location, log, { asTool: true });
    const checking =
      location.kind === 'server' ? checkServer(database) : checkEmbedded(database, location.folder);
    return await checking.finally(() => database.close());
  } catch (error) {
    if (error instanceof FolderInUse)
      return [
        failed(TOPIC, 'Another slf-bot holds it and gives no answer. Try again, then restart that one.'),
      ];
    if (error instanceof StartFailure) return [failed(TOPIC, error.message)];
    const text = `Cannot read it (${errorCode(error) ?? 'unexpected error'}). Run this as the bot's user, who must own it. If it is damaged, restore a backup.`;
    return [failed(TOPIC, text)];
  }
}

/** Returns nothing if a database exists and no bot is using it, so that it can be opened. */
async function checkWithoutOpening(folder: string): Promise<Finding | undefined> {
  if (!isWritableFolder(nearestExisting(folder)))
    return failed(TOPIC, `Cannot write to ${folder}. Set DATA_DIR to a folder that this user may write to.`);
  const holder = await holderStatus(folder);
  if (holder) {
    const text = `The running bot (process ${holder.pid}) answers for ${folder}. Games: ${holder.games}, live: ${holder.liveGames}.`;
    return ok(TOPIC, text);
  }
  if (hasEmbedded(folder) && readdirSync(filesFolder(folder)).length > 0) return undefined;
  await refuseLostDatabase(folder);
  return note(
    TOPIC,
    `There is none in ${folder}. The first start creates it; if you have one, set DATA_DIR.`,
  );
}

function isWritableFolder(path: string): boolean {
  try {
    accessSync(path, constants.W_OK | constants.X_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

async function checkServer(database: Database): Promise<Finding[]> {
  const warning = await fsyncWarning(database.db);
  return [await checkOpened(database, 'The Postgres server'), ...(warning ? [note('Disk', warning)] : [])];
}

async function checkEmbedded(database: Database, folder: string): Promise<Finding[]> {
  try {
    if (await hasGamesTable(database.db)) await readEveryRow(database.db);
    else await refuseLostDatabase(folder);
    return [await checkOpened(database, `The database in ${folder}`)];
  } catch (error) {
    throw (await asDamage(error, folder)) ?? error;
  }
}

/** Postgres notices a damaged page only when it reads it. */
async function readEveryRow(db: Db): Promise<void> {
  for (const { name } of await tablesOf(db, releasedMigrations()))
    await run(db, `select sum(length(t::text)) from ${quoted(name)} t`);
}

async function checkOpened({ db }: Database, name: string): Promise<Finding> {
  if (await isTrue(db, "current_setting('transaction_read_only') = 'on'"))
    return failed(TOPIC, `${name} is read-only. Point DATABASE_URL at the primary.`);
  const mayCreate =
    "has_database_privilege(current_database(), 'create') and has_schema_privilege('public', 'create')";
  if (!(await isTrue(db, mayCreate)))
    return failed(
      TOPIC,
      "The user in DATABASE_URL may not create tables. Make that user the database's owner.",
    );
  await refuseUnknownVersion(db);
  const encoding = await wrongEncoding(db);
  if (encoding) return (encoding.isInUse ? note : failed)(TOPIC, encoding.message);
  const level = await levelOf(db);
  if (level === undefined) {
    return (await hasGamesTable(db))
      ? failed(TOPIC, `${name} has tables of another program. Give the bot a database of its own.`)
      : note(TOPIC, `${name} answers and has no tables yet. Start the bot, which creates them.`);
  }
  if (releasedMigrations().some(({ folderMillis }) => folderMillis > level))
    return note(TOPIC, `${name} is from an older version. Make a backup; the next start migrates it.`);
  return ok(TOPIC, `${name} answers and is up to date. Games: ${await db.$count(games)}.`);
}
