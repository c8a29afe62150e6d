import { and, eq, exists, inArray, isNull, lte, not, notExists, or, type SQL } from 'drizzle-orm';
import type { Db } from './database.ts';
import { dailyPosts, games, packs, schedules, seasonRanks, seasonRoles, seasons, servers } from './schema.ts';
import { makeRunningSeasonsDue } from './seasons.ts';
import type { Shards } from './shards.ts';
import { onShards } from './shards.ts';
import { precedents } from './tables/precedents.ts';

/** Makes sure that the server has a row, and locks it until the transaction ends. */
export async function lockServer(tx: Db, scope: string, isWithoutBot: boolean): Promise<void> {
  await tx
    .insert(servers)
    .values({ scope, isWithoutBot })
    .onConflictDoUpdate({
      target: servers.scope,
      set: isWithoutBot ? { isWithoutBot } : { isWithoutBot, removedAt: null },
    });
}

export async function zoneOf(db: Db, scope: string): Promise<string | undefined> {
  const [server] = await db.select({ zone: servers.zone }).from(servers).where(eq(servers.scope, scope));
  return server?.zone ?? undefined;
}

/** The running seasons end by the new zone. */
export async function setZone(tx: Db, scope: string, zone: string): Promise<void> {
  await tx.update(servers).set({ zone }).where(eq(servers.scope, scope));
  await makeRunningSeasonsDue(tx, scope);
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

/**
 * Deletes up to `limit` games of servers that removed the bot before `before`, then what else those servers kept.
 * A game that was opened there later, through someone's own install, stays.
 */
export async function deleteRemovedServers(db: Db, before: number, limit: number): Promise<number> {
  const isGone = lte(servers.removedAt, new Date(before));
  const isOfServer = eq(games.scope, servers.scope);
  const isDue = and(isOfServer, or(not(servers.isWithoutBot), lte(games.createdAt, servers.removedAt)));
  const gamesThat = (which: SQL | undefined) => db.select({ id: games.id }).from(games).where(which);
  const deleted = await deleteGames(db, exists(db.select().from(servers).where(and(isGone, isDue))), limit);
  await deleteScopes(db, and(isGone, notExists(gamesThat(isOfServer))));

  const playsOn = and(isGone, notExists(gamesThat(isDue)));
  const scopes = db.select({ scope: servers.scope }).from(servers).where(playsOn);
  await db.delete(precedents).where(inArray(precedents.scope, scopes));
  await db.delete(packs).where(inArray(packs.scope, scopes));
  for (const table of [schedules, dailyPosts, seasons, seasonRanks, seasonRoles])
    await db.delete(table).where(inArray(table.scope, scopes));
  await db.update(servers).set({ removedAt: null, defaults: null, zone: null }).where(playsOn);
  return deleted;
}

/**
 * A DM, or a server without the bot, never reports a removal. So its precedents are deleted once it has no game
 * left.
 */
export async function deleteAbandonedScopes(db: Db): Promise<void> {
  const hasGames = db.select({ id: games.id }).from(games).where(eq(games.scope, servers.scope));
  const hasPacks = db.select({ hash: packs.hash }).from(packs).where(eq(packs.scope, servers.scope));
  const isAbandoned = and(eq(servers.isWithoutBot, true), isNull(servers.removedAt), notExists(hasGames));
  const abandoned = db.select({ scope: servers.scope }).from(servers).where(isAbandoned);
  await db.delete(precedents).where(inArray(precedents.scope, abandoned));
  // Packs and defaults are set up on purpose, and may be waiting for a first game.
  await deleteScopes(
    db,
    and(isAbandoned, notExists(hasPacks), isNull(servers.defaults), servers.usesPrecedents),
  );
}

/** Asks again once the rows are locked, since a game that is being opened would be deleted with its scope. */
async function deleteScopes(db: Db, which: SQL | undefined): Promise<void> {
  await db.transaction(async (tx) => {
    const locked = await tx.select({ scope: servers.scope }).from(servers).where(which).for('update');
    const scopes = locked.map(({ scope }) => scope);
    if (scopes.length > 0) await tx.delete(servers).where(and(inArray(servers.scope, scopes), which));
  });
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
