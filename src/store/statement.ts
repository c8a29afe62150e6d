import { type SQL, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { FREQUENT } from './connection.ts';
import type { Db } from './database.ts';

/** postgres.js answers with the rows, PGlite with an object that has them. */
const rowsOfEither = z.union([
  z.array(z.unknown()),
  z.object({ rows: z.array(z.unknown()) }).transform(({ rows }) => rows),
]);

type Values = Record<string, string | number | null>;

/**
 * A statement with placeholders, turned into SQL once. Building a query anew costs more than running it,
 * and drizzle's own `prepare` is tied to one connection, so it cannot run in a transaction.
 */
export function statement<Named extends Values>(
  template: SQL,
): (db: Db, values: Named) => Promise<unknown[]> {
  const query = new PgDialect().sqlToQuery(sql`${sql.raw(FREQUENT)} ${template}`);
  return async (db, values) =>
    rowsOfEither.parse(await db._.session.prepareQuery(query, undefined, undefined, false).execute(values));
}
