import { type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../database.ts';
import { queryRows } from '../statement.ts';

export async function select<Row>(db: Db, row: z.ZodType<Row>, query: SQL | string): Promise<Row[]> {
  const rows = await queryRows(db, typeof query === 'string' ? sql.raw(query) : query);
  return rows.map((each) => row.parse(each));
}

export async function isTrue(db: Db, condition: string): Promise<boolean> {
  const [row] = await select(db, z.object({ yes: z.boolean() }), `select ${condition} as yes`);
  return row?.yes ?? false;
}

export async function run(db: Db, ...statements: string[]): Promise<void> {
  for (const statement of statements) await db.execute(sql.raw(statement));
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
