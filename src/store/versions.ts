import { inArray } from 'drizzle-orm';
import type { Db } from './database.ts';
import { games } from './schema.ts';

/** The version of each of these games that still exists. */
export async function versionsOf(db: Db, ids: string[]): Promise<Map<string, number>> {
  const rows = await db
    .select({ id: games.id, version: games.version })
    .from(games)
    .where(inArray(games.id, ids));
  return new Map(rows.map(({ id, version }) => [id, version]));
}
