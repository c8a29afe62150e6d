import { type SQL, sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { z } from 'zod';
import { type Db, MIGRATIONS } from '../../src/store/connection.ts';

const JOURNAL = `CREATE SCHEMA drizzle;
CREATE TABLE drizzle.__drizzle_migrations (id serial PRIMARY KEY, hash text NOT NULL, created_at bigint);`;

/** An embedded database as plain SQL: the schema, the migrations applied, and every row. */
export async function dump(db: Db) {
  const statements = [...readMigrationFiles(MIGRATIONS).flatMap((migration) => migration.sql), JOURNAL];
  for (const table of await tablesInOrder(db)) {
    const insert = `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::${table}, %L);`;
    statements.push(
      ...(await texts(db, sql`select format(${insert}, to_json(t)) as text from ${sql.raw(table)} t`)),
    );
  }
  const sequences = sql`select format('SELECT setval(%L, %s);', format('%I.%I', schemaname, sequencename), last_value) as text
    from pg_sequences where last_value is not null`;
  statements.push(...(await texts(db, sequences)));
  return `${statements.map((statement) => statement.trim().replace(/;?$/, ';')).join('\n')}\n`;
}

/** Each after those that it refers to. */
async function tablesInOrder(db: Db) {
  const ordered = new Set<string>();
  const visit = async (table: string) => {
    const parents = sql`select confrelid::regclass::text as text from pg_constraint
      where contype = 'f' and conrelid = ${table}::regclass and confrelid <> conrelid`;
    for (const parent of await texts(db, parents)) await visit(parent);
    ordered.add(table);
  };
  const all = sql`select format('%I.%I', schemaname, tablename)::regclass::text as text from pg_tables
    where schemaname in ('public', 'drizzle') order by 1`;
  for (const table of await texts(db, all)) await visit(table);
  return ordered;
}

async function texts(db: Db, query: SQL) {
  const { rows } = z.object({ rows: z.array(z.object({ text: z.string() })) }).parse(await db.execute(query));
  return rows.map(({ text }) => text);
}
