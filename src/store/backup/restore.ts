import type { Logger } from 'pino';
import { APPLICATION_NAMES, advisoryLock, IDLE_CONNECTION_MINUTES } from '../connection.ts';
import {
  type Database,
  type DatabaseLocation,
  type Db,
  FolderInUse,
  hasEmbedded,
  isUnavailable,
  openDatabase,
  replaceEmbedded,
} from '../database.ts';
import { encodingProblem } from '../drivers/compatibility.ts';
import { errorCode, StartFailure } from '../failure.ts';
import type { Summary } from './format.ts';
import { load, migrationsFor } from './load.ts';
import { describeVersion, levelOf, type Migration, releasedMigrations, undo, upTo } from './migrations.ts';
import { isTrue, quoted } from './query.ts';
import { readBackup } from './read.ts';
import { refusal } from './refusal.ts';
import { tablesOf } from './tables.ts';

export interface RestoreOptions {
  force: boolean;
  log: Logger;
  migrations?: Migration[];
}

type Fill = (tx: Db) => Promise<void>;

/** A pooler keeps a bot's connections open after it has stopped, so there only recent use counts. */
const BOT_IS_CONNECTED = `exists (select from pg_stat_activity
  where datname = current_database()
    and application_name in ('${APPLICATION_NAMES.bot}', '${APPLICATION_NAMES.pooledBot}')
    and (state is distinct from 'idle' or state_change > now() - case application_name
      when '${APPLICATION_NAMES.bot}' then interval '${IDLE_CONNECTION_MINUTES} minutes' else interval '10 seconds' end))`;

/** Replaces the database with the backup, wholly or not at all. */
export async function restore(
  location: DatabaseLocation,
  file: string,
  given: RestoreOptions,
): Promise<Summary> {
  const options = { migrations: releasedMigrations(), ...given };
  // The whole file is checked before the database is so much as opened.
  const summary = await readBackup(file);
  migrationsFor(file, summary.migration, options.migrations);
  const fill: Fill = (tx) => load(tx, file, summary.migration, options.migrations);
  try {
    if (location.kind === 'server') await intoServer(location, fill, options);
    else await intoEmbedded(location.folder, fill, options);
  } catch (error) {
    throw explain(error, file);
  }
  return summary;
}

async function intoServer(
  location: DatabaseLocation,
  fill: Fill,
  options: Required<RestoreOptions>,
): Promise<void> {
  const { force, log, migrations } = options;
  const replace = async (tx: Db): Promise<void> => {
    // A bot that starts from now on waits for the restore.
    await tx.execute(advisoryLock('migrations'));
    if (await isTrue(tx, BOT_IS_CONNECTED)) throw botRunning();
    const encoding = await encodingProblem(tx);
    if (encoding && !encoding.isInUse) throw refusal(encoding.message);
    const applied = await appliedTo(tx, migrations);
    if (!force) await refuseData(tx, applied);
    if (applied.length > 0) await undo(tx, applied);
    await fill(tx);
  };
  await withDatabase(location, log, (database) =>
    database.longTransaction(replace, { isolationLevel: 'read committed' }),
  );
}

async function intoEmbedded(folder: string, fill: Fill, options: Required<RestoreOptions>): Promise<void> {
  const { force, log, migrations } = options;
  if (!force && hasEmbedded(folder)) {
    const mayHoldData = (cause: unknown): never => {
      if (cause instanceof FolderInUse) throw cause;
      throw refusal(`${folder} already holds a database. ${USE_FORCE}`, cause);
    };
    await withDatabase({ kind: 'embedded', folder }, log, async ({ db }) =>
      refuseData(db, await appliedTo(db, migrations)),
    ).catch(mayHoldData);
  }
  await replaceEmbedded(folder, log, (database) => database.longTransaction(fill));
}

const USE_FORCE = 'Nothing was changed. Add --force to replace all its data with the backup.';

async function withDatabase(
  location: DatabaseLocation,
  log: Logger,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  const database = await openDatabase(location, log, { asTool: true });
  await work(database).finally(() => database.close());
}

async function appliedTo(db: Db, migrations: Migration[]): Promise<Migration[]> {
  const level = await levelOf(db, migrations);
  if (level === undefined) return [];
  const applied = upTo(migrations, level);
  if (applied) return applied;
  throw refusal(
    `The database was written by ${describeVersion(migrations, level)}. Nothing was changed. Restore into a new, empty database.`,
  );
}

async function refuseData(db: Db, applied: Migration[]): Promise<void> {
  for (const { name } of await tablesOf(db, applied)) {
    if (await isTrue(db, `exists (select from ${quoted(name)})`)) {
      throw refusal(`The database already holds data. ${USE_FORCE}`);
    }
  }
}

function botRunning(): StartFailure {
  return refusal('A bot is running on this database. Nothing was changed. Stop it, then restore.');
}

function explain(error: unknown, file: string): StartFailure {
  if (error instanceof FolderInUse) return botRunning();
  if (error instanceof StartFailure) return error;
  const code = errorCode(error) ?? 'unexpected error';
  if (isUnavailable(error)) {
    const message = `The database went away or ran out of space during the restore (${code}). Restore again.`;
    return new StartFailure(message, { restartMayHelp: true, cause: error });
  }
  const hints: Record<string, string> = {
    '42P07': 'The database has tables of another program. Give the bot a database of its own.',
    '22P05': "The database's encoding cannot hold all of the backup's letters. Restore into one with UTF8.",
    '42501': "Make the user in DATABASE_URL the database's owner.",
  };
  return refusal(`Cannot restore ${file} (${code}). Nothing was changed. ${hints[code] ?? ''}`, error);
}
