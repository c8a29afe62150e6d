import { sql } from 'drizzle-orm';
import type { Db } from '../database.ts';
import type { Heading } from './format.ts';
import { apply, describeVersion, type Migration, upTo } from './migrations.ts';
import { quoted, run } from './query.ts';
import { readBackup, unusable } from './read.ts';
import { type Table, tablesOf } from './tables.ts';

/** The migrations that the backup's database had. Refuses a level that this version does not know. */
export function migrationsFor(file: string, level: number, migrations: Migration[]): Migration[] {
  const applied = upTo(migrations, level);
  if (!applied) throw unusable(file, `was made by ${describeVersion(migrations, level)}`);
  return applied;
}

/** Builds the tables as they were at the backup's level, fills them, and migrates them to the newest. */
export async function load(tx: Db, file: string, level: number, migrations: Migration[]): Promise<void> {
  const applied = migrationsFor(file, level, migrations);
  await apply(tx, applied);
  const tables = await tablesOf(tx, applied);
  // Checking a foreign key once is far quicker than row by row, and lets rows refer to later ones.
  const keys = tables.flatMap(({ name, foreignKeys }) =>
    foreignKeys.map((key) => ({ ...key, alter: `alter table ${quoted(name)}` })),
  );
  await run(tx, ...keys.map(({ alter, name }) => `${alter} drop constraint ${quoted(name)}`));
  // A migration may have inserted rows, which the backup has too.
  await run(tx, ...tables.map(({ name }) => `delete from ${quoted(name)}`));

  await readBackup(file, async (heading, rows) => {
    const insert = insertInto(tables, heading);
    if (!insert) throw unusable(file, 'has a table or column that its version of slf-bot did not have');
    await tx.execute(sql`${sql.raw(insert)} from jsonb_array_elements(${`[${rows}]`}::text::jsonb) as line`);
  });

  await run(
    tx,
    ...keys.map(({ alter, name, definition }) => `${alter} add constraint ${quoted(name)} ${definition}`),
  );
  for (const table of tables) await finish(tx, table);
  await apply(tx, migrations.slice(applied.length));
}

/** Takes names and types from the database, so that no text from the file becomes SQL. */
function insertInto(tables: Table[], heading: Heading): string | undefined {
  const table = tables.find(({ name }) => name === heading.table);
  const columns = heading.columns.flatMap(
    (wanted) => table?.columns.find(({ name }) => name === wanted) ?? [],
  );
  if (!table || columns.length < heading.columns.length) return undefined;
  const names = columns.map(({ name }) => quoted(name));
  const values = columns.map(({ type }, index) => `(line ->> ${index})::${type}`);
  return `insert into ${quoted(table.name)} (${names}) overriding system value select ${values}`;
}

async function finish(tx: Db, table: Table): Promise<void> {
  for (const { name, sequence } of table.columns) {
    if (sequence === null) continue;
    await tx.execute(
      sql`select setval(${sequence}, max(${sql.identifier(name)})) from ${sql.identifier(table.name)}`,
    );
  }
  // The embedded database never gathers the planner's statistics by itself.
  await run(tx, `analyze ${quoted(table.name)}`);
}
