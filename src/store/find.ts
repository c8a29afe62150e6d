import { and, desc, eq, exists, gt, gte, isNull, lte, not, notExists, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { IS_DAY } from './daily-games.ts';
import { dayShownLastIn } from './daily-posts.ts';
import type { Db } from './database.ts';
import { entries, games, players, schedules } from './schema.ts';
import type { Shards } from './shards.ts';
import { onShards } from './shards.ts';
import { queryRows } from './statement.ts';
import { FORMAT } from './upgrades.ts';

const isLive = isNull(games.finishedAt);
/** A game of a newer format is left to the version that wrote it. */
const isKnownFormat = lte(games.format, FORMAT);

export async function liveGameIn(db: Db, venueId: string): Promise<string | undefined> {
  const [row] = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.venueId, venueId), isLive));
  return row?.id;
}

const nearby = z.object({
  /** The channel's live game. */
  here: z.string().nullable(),
  /** The server's live games in which the user has, or had, a seat. */
  own: z.array(z.string()),
  /** The game that ended last in the channel, or else the user's last. */
  latest: z.string().nullable(),
  /** Only if asked for: the daily round whose result is the last thing that the channel showed. */
  day: z.string().nullable(),
});

export type Nearby = z.infer<typeof nearby>;

/** All the games that a command can mean, in one round trip. */
export async function gamesNear(
  db: Db,
  scope: string,
  venueId: string,
  userId: string,
  { withDay = false } = {},
): Promise<Nearby> {
  const inChannel = sql`select id from ${games} where guild_id = ${scope} and channel_id = ${venueId}`;
  const ofUser = sql`
    select id from ${games} join ${players} on game_id = id
    where guild_id = ${scope} and user_id = ${userId} and not ${IS_DAY}`;
  const last = sql`finished_at is not null order by finished_at desc limit 1`;
  const [row] = await queryRows(
    db,
    sql`select id as here,
      to_json(array(${ofUser} and finished_at is null)) as own,
      coalesce(id, (${inChannel} and ${last}), (${ofUser} and ${last})) as latest,
      ${withDay ? dayShownLastIn(db, scope, venueId) : sql`null`} as day
    from (select (select id from ${games} where channel_id = ${venueId} and finished_at is null)) live`,
  );
  return nearby.parse(row);
}

export async function liveGamesOn(db: Db, scope: string): Promise<string[]> {
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, scope), isLive, not(IS_DAY)));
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

/** The games that Play again has made of one that ended at `since`, the newest first. */
export async function gamesFollowing(
  db: Db,
  before: { id: string; scope: string },
  since: number,
): Promise<string[]> {
  const isLater = or(isLive, gte(games.finishedAt, new Date(since)));
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, before.scope), isLater, sql`${games.state}->>'follows' = ${before.id}`))
    .orderBy(desc(games.createdAt));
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

export async function hasOpenedGame(db: Db, requestNumber: string): Promise<boolean> {
  return (await db.$count(games, eq(games.requestNumber, requestNumber))) > 0;
}

export async function lastScoredGameIn(db: Db, scope: string, venueId: string): Promise<string | undefined> {
  const hasEntries = exists(
    db.select({ round: entries.round }).from(entries).where(eq(entries.gameId, games.id)),
  );
  const [row] = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, scope), eq(games.venueId, venueId), hasEntries))
    .orderBy(desc(games.finishedAt))
    .limit(1);
  return row?.id;
}

/** A day `canWait` when it is due to close or to become final, but not when a player's clock runs out. */
export async function dueGames(
  db: Db,
  now: number,
  shards: Shards | undefined,
  taken: readonly Shards[],
): Promise<{ id: string; canWait: boolean }[]> {
  const closesLater = db
    .select()
    .from(schedules)
    .where(
      and(
        eq(schedules.scope, games.scope),
        eq(schedules.gameId, games.id),
        gt(schedules.closesAt, games.dueAt),
      ),
    );
  return db
    .select({ id: games.id, canWait: sql<boolean>`${IS_DAY} and ${notExists(closesLater)}` })
    .from(games)
    .where(and(lte(games.dueAt, new Date(now)), isKnownFormat, onShards(games.scope, shards, taken)))
    .orderBy(games.dueAt);
}

export interface Undelivered {
  id: string;
  isFinished: boolean;
}

/** Of the finished games, the latest come first: someone may be waiting for their standings. */
export async function undeliveredGames(
  db: Db,
  shards: Shards | undefined,
  taken: readonly Shards[],
): Promise<Undelivered[]> {
  const rows = await db
    .select({ id: games.id, finishedAt: games.finishedAt })
    .from(games)
    .where(
      and(
        gt(games.version, games.shownVersion),
        not(IS_DAY),
        isKnownFormat,
        onShards(games.scope, shards, taken),
      ),
    )
    .orderBy(desc(games.finishedAt));
  return rows.map(({ id, finishedAt }) => ({ id, isFinished: finishedAt !== null }));
}
