import { is, sql } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../src/store/database.ts';
import * as schema from '../../src/store/schema.ts';

/** One statement, so that foreign keys are checked at its end. `truncate` would take longer than most tests. */
export async function emptyTables(db: Db) {
  const deletions = Object.values<unknown>(schema)
    .filter((value) => is(value, PgTable))
    .map((table, index) => sql`${sql.identifier(`emptied${index}`)} as (delete from ${table})`);
  await db.execute(sql`with ${sql.join(deletions, sql`, `)} select`);
}
