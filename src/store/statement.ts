import { fillPlaceholders, type SQL, sql } from 'drizzle-orm';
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
 * one connection, so it cannot run in a transaction.
 */
export function statement<Named extends Values>(
  template: SQL,
): (db: Db, values: Named) => Promise<unknown[]> {
  const query = new PgDialect().sqlToQuery(sql`${sql.raw(FREQUENT)} ${template}`);
  const [start, ...texts] = query.sql.split(/\$\d+/).map(sql.raw);
  return (db, values) => {
    const rest = fillPlaceholders(query.params, values).flatMap((value, i) => [sql.param(value), texts[i]]);
    return queryRows(db, sql.fromList([start, ...rest]));
  };
}
