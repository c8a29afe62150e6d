import {
  and,
  desc,
  eq,
  exists,
  gt,
  isNotNull,
  isNull,
  lte,
  not,
  notExists,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { Db } from './database.ts';
import { entries, games, players } from './schema.ts';
import type { Shards } from './shards.ts';
import { onShards } from './shards.ts';
import { FORMAT } from './upgrades.ts';

const isLive = isNull(games.finishedAt);
/** A game of a newer format is left to the version that wrote it. */
const isKnownFormat = lte(games.format, FORMAT);

export async function liveGameIn(db: Db, channelId: string): Promise<string | undefined> {
  const [row] = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.channelId, channelId), isLive));
  return row?.id;
}

/** The live games of a server in which the user has, or had, a seat. */
export async function liveGamesOf(db: Db, scope: string, userId: string): Promise<string[]> {
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .innerJoin(players, eq(players.gameId, games.id))
    .where(and(eq(games.scope, scope), isLive, eq(players.userId, userId)));
  return rows.map(({ id }) => id);
}

export async function liveGamesOn(db: Db, scope: string): Promise<string[]> {
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, scope), isLive));
  return rows.map(({ id }) => id);
}

/** Games whose board could not be posted, those that ended since `since` included. */
export async function blockedGamesOn(db: Db, scope: string, since: number): Promise<string[]> {
  const isRecent = or(isLive, gt(games.finishedAt, new Date(since)));
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, scope), isRecent, sql`${games.shown}->>'blocked' = 'true'`));
  return rows.map(({ id }) => id);
}

export async function gameWithSecretId(db: Db, scope: string, secretId: string): Promise<string | undefined> {
  const isMeant = and(eq(games.scope, scope), sql`${games.state}->>'secretId' = ${secretId}`);
  const among = (which: SQL | undefined) =>
    db.select({ id: games.id }).from(games).where(and(isMeant, which));
  // A server's finished games are many, so they are searched only for an ID that is nothing else.
  const isNoPublicId = notExists(db.select({ id: games.id }).from(games).where(eq(games.id, secretId)));
  const [row] = await among(isLive)
    .unionAll(among(and(not(isLive), isNoPublicId)))
    .limit(1);
  return row?.id;
}

export async function hasOpenedGame(db: Db, serial: string): Promise<boolean> {
  return (await db.$count(games, eq(games.serial, serial))) > 0;
}

export async function lastGameOf(db: Db, scope: string, userId: string): Promise<string | undefined> {
  const [row] = await db
    .select({ id: games.id })
    .from(games)
    .innerJoin(players, eq(players.gameId, games.id))
    .where(and(eq(games.scope, scope), eq(players.userId, userId), isNotNull(games.finishedAt)))
    .orderBy(desc(games.finishedAt))
    .limit(1);
  return row?.id;
}

/** With `scored`, only a game in which a round was scored. */
export async function lastGameIn(
  db: Db,
  scope: string,
  channelId: string,
  scored = false,
): Promise<string | undefined> {
  const hasEntries = exists(
    db.select({ round: entries.round }).from(entries).where(eq(entries.gameId, games.id)),
  );
  const [row] = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, scope), eq(games.channelId, channelId), scored ? hasEntries : undefined))
    .orderBy(desc(games.finishedAt))
    .limit(1);
  return row?.id;
}

export async function dueGames(db: Db, now: number, shards: Shards | undefined): Promise<string[]> {
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .where(and(lte(games.dueAt, new Date(now)), isKnownFormat, onShards(games.scope, shards)))
    .orderBy(games.dueAt);
  return rows.map(({ id }) => id);
}

export interface Undelivered {
  id: string;
  isFinished: boolean;
}

/** Of the finished games, the latest come first: someone may be waiting for their standings. */
export async function undeliveredGames(db: Db, shards: Shards | undefined): Promise<Undelivered[]> {
  const rows = await db
    .select({ id: games.id, finishedAt: games.finishedAt })
    .from(games)
    .where(and(gt(games.version, games.shownVersion), isKnownFormat, onShards(games.scope, shards)))
    .orderBy(desc(games.finishedAt));
  return rows.map(({ id, finishedAt }) => ({ id, isFinished: finishedAt !== null }));
}
