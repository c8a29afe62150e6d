import { and, eq, inArray, lte, notExists, type SQL } from 'drizzle-orm';
import type { Db } from './database.ts';
import { games, servers } from './schema.ts';
import type { Shards } from './shards.ts';
import { onShards } from './shards.ts';

/** Notes that the server has data. Until the transaction ends, no other adds any. */
export async function lockServer(tx: Db, scope: string): Promise<void> {
  await tx
    .insert(servers)
    .values({ scope })
    .onConflictDoUpdate({ target: servers.scope, set: { removedAt: null } });
}

export async function serversOn(
  db: Db,
  shards: Shards | undefined,
): Promise<{ scope: string; removedAt: Date | null }[]> {
  const { scope, removedAt } = servers;
  return db.select({ scope, removedAt }).from(servers).where(onShards(scope, shards));
}

export async function setRemoved(db: Db, scope: string, at: number | null): Promise<void> {
  await db
    .update(servers)
    .set({ removedAt: at === null ? null : new Date(at) })
    .where(eq(servers.scope, scope));
}

/** Deletes up to `limit` games of servers that removed the bot before `before`, then the servers left empty. */
export async function deleteRemovedServers(db: Db, before: number, limit: number): Promise<number> {
  const isGone = lte(servers.removedAt, new Date(before));
  const deleted = await deleteGames(
    db,
    inArray(games.scope, db.select({ id: servers.scope }).from(servers).where(isGone)),
    limit,
  );
  const hasGames = db.select({ id: games.id }).from(games).where(eq(games.scope, servers.scope));
  await db.delete(servers).where(and(isGone, notExists(hasGames)));
  return deleted;
}

export function deleteFinishedGames(db: Db, before: number, limit: number): Promise<number> {
  return deleteGames(db, lte(games.finishedAt, new Date(before)), limit);
}

async function deleteGames(db: Db, which: SQL, limit: number): Promise<number> {
  const some = db
    .select({ id: games.id })
    .from(games)
    .where(which)
    .limit(limit)
    .for('update', { skipLocked: true });
  return (await db.delete(games).where(inArray(games.id, some)).returning({ id: games.id })).length;
}
