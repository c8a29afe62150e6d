import { sql } from 'drizzle-orm';
import type { Db } from '../../src/store/database.ts';

/** Puts this stand-in's ids for a fixture's, given as pairs of old and new, in the named tables or in all. */
export async function rehome(db: Db, pairs: string[][], tables?: string[]) {
  const found = await db
    .select({
      table: sql<string>`table_name`,
      column: sql<string>`column_name`,
      type: sql<string>`data_type`,
    })
    .from(sql`information_schema.columns`)
    .where(sql`table_schema = 'public' and data_type in ('text', 'jsonb')`);
  for (const { table, column, type } of found.filter(({ table }) => tables?.includes(table) ?? true)) {
    const name = sql.identifier(column);
    const replaced = pairs.reduce(
      (text, [before, now]) => sql`replace(${text}, ${before}, ${now})`,
      sql`${name}::text`,
    );
    await db.execute(
      sql`update ${sql.identifier(table)} set ${name} = ${replaced}::${sql.raw(type)} where ${name}::text <> ${replaced}`,
    );
  }
}
