import { type SQL, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { type Db, FREQUENT } from './connection.ts';

/** postgres.js answers with the rows, PGlite with an object that has them. */
const rowsOfEitherDriver = z.union([
  z.array(z.unknown()),
  z.object({ rows: z.array(z.unknown()) }).transform(({ rows }) => rows),
]);

export async function queryRows(db: Db, query: SQL): Promise<unknown[]> {
  return rowsOfEitherDriver.parse(await db.execute(query));
}

type Values = Record<string, string | number | null>;

/**
 * A frequent statement with placeholders, whose text is built only once. Drizzle's own `prepare` is tied to
 * one connection, so it cannot run in a transaction, and its `execute` would build the text anew each time.
 */
export function statement<Named extends Values>(
  template: SQL,
): (db: Db, values: Named) => Promise<unknown[]> {
  const query = new PgDialect().sqlToQuery(sql`${sql.raw(FREQUENT)} ${template}`);
  return async (db, values) =>
    rowsOfEitherDriver.parse(
      await db._.session.prepareQuery(query, undefined, undefined, false).execute(values),
    );
}
