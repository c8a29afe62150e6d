import { and, eq, gt, isNull, lte } from 'drizzle-orm';
import type { Db } from './database.ts';
import { games, players } from './schema.ts';

const isLive = isNull(games.finishedAt);

export async function liveGameIn(db: Db, channelId: string): Promise<string | undefined> {
  const [row] = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.channelId, channelId), isLive));
  return row?.id;
}

/** The live games of a server in which the user has, or had, a seat. */
export async function liveGamesOf(db: Db, guildId: string, userId: string): Promise<string[]> {
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .innerJoin(players, eq(players.gameId, games.id))
    .where(and(eq(games.guildId, guildId), isLive, eq(players.userId, userId)));
  return rows.map(({ id }) => id);
}

export async function dueGames(db: Db, now: number): Promise<string[]> {
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .where(lte(games.dueAt, new Date(now)))
    .orderBy(games.dueAt);
  return rows.map(({ id }) => id);
}

export async function undeliveredGames(db: Db): Promise<string[]> {
  const rows = await db.select({ id: games.id }).from(games).where(gt(games.version, games.shownVersion));
  return rows.map(({ id }) => id);
}
