import { and, eq, inArray, lte, notExists, type SQL } from 'drizzle-orm';
import type { Db } from './database.ts';
import { games, servers } from './schema.ts';
import type { Shards } from './shards.ts';
import { onShards } from './shards.ts';
import { precedents } from './tables/precedents.ts';

/** Notes that the server has data. Until the transaction ends, no other adds any. */
export async function lockServer(tx: Db, scope: string, isWithoutBot: boolean): Promise<void> {
  await tx
    .insert(servers)
    .values({ scope, isWithoutBot })
    .onConflictDoUpdate({ target: servers.scope, set: { removedAt: null, isWithoutBot } });
}

export async function serversOn(
  db: Db,
  shards: Shards | undefined,
): Promise<{ scope: string; removedAt: Date | null; isWithoutBot: boolean }[]> {
  const { scope, removedAt, isWithoutBot } = servers;
  return db.select({ scope, removedAt, isWithoutBot }).from(servers).where(onShards(scope, shards));
}

export async function setRemoved(db: Db, scope: string, at: number | null): Promise<void> {
  await db
    .update(servers)
    .set({ removedAt: at === null ? null : new Date(at), isWithoutBot: false })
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

/** Nobody can remove the bot from such a scope, so its precedents go once it has no game left. */
export async function deleteOrphanedPrecedents(db: Db): Promise<void> {
  const hasGames = db.select({ id: games.id }).from(games).where(eq(games.scope, servers.scope));
  const orphaned = db
    .select({ scope: servers.scope })
    .from(servers)
    .where(and(eq(servers.isWithoutBot, true), notExists(hasGames)));
  await db.delete(precedents).where(inArray(precedents.scope, orphaned));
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
