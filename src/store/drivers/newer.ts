import { and, eq, gt } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { bigint, pgSchema, text } from 'drizzle-orm/pg-core';
import { type Db, MIGRATIONS } from '../connection.ts';
import { StartFailure } from '../failure.ts';

const tables = pgSchema('pg_catalog').table('pg_tables', { schemaname: text(), tablename: text() });
const applied = pgSchema('drizzle').table('__drizzle_migrations', {
  writtenAt: bigint('created_at', { mode: 'number' }),
});

/** Drizzle's migrator would take a newer database for an up-to-date one. */
export async function refuseNewer(db: Db): Promise<void> {
  const journal = and(eq(tables.schemaname, 'drizzle'), eq(tables.tablename, '__drizzle_migrations'));
  if ((await db.$count(tables, journal)) === 0) return;
  const newestKnown = Math.max(...readMigrationFiles(MIGRATIONS).map(({ folderMillis }) => folderMillis));
  if ((await db.$count(applied, gt(applied.writtenAt, newestKnown))) === 0) return;
  throw new StartFailure(
    'The database was written by a newer version of slf-bot, and its data was left as it is. Run that version, or restore a backup from before the upgrade.',
    { restartMayHelp: false },
  );
}
