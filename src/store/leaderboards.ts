import { and, eq, lte, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { PERIODS } from '../game/statistics.ts';
import { LANGUAGES } from '../locales/index.ts';
import type { Db } from './database.ts';
import { leaderboards, results } from './schema.ts';
import { onShards, type Shards } from './shards.ts';

const rank = z.object({
  userId: z.string(),
  place: z.int(),
  games: z.int(),
  wins: z.int(),
  rounds: z.int(),
  points: z.int(),
  solos: z.int(),
});

const stored = z.object({
  messageId: z.string(),
  scope: z.string(),
  channelId: z.string(),
  heading: z.object({
    language: z.enum(LANGUAGES),
    period: z.enum(PERIODS),
    since: z.number().optional(),
    zone: z.string().optional(),
    index: z.int(),
    count: z.int(),
  }),
  ranks: z.array(rank),
  version: z.int(),
});
export type SharedLeaderboard = z.infer<typeof stored>;

const asJson = (value: object): SQL => sql`${JSON.stringify(value)}::text::jsonb`;
const names = (userId: string): SQL => sql`${leaderboards.ranks} @> ${asJson([{ userId }])}`;
const isUnchanged = ({ messageId, version }: SharedLeaderboard): SQL | undefined =>
  and(eq(leaderboards.messageId, messageId), eq(leaderboards.version, version));

export async function insertLeaderboard(db: Db, shared: SharedLeaderboard, now: number): Promise<void> {
  await db.insert(leaderboards).values({
    ...shared,
    heading: asJson(shared.heading),
    ranks: asJson(shared.ranks),
    dueAt: new Date(now),
  });
}

/** The latest come first, since someone is looking at one that has just been shared. */
export async function dueLeaderboards(
  db: Db,
  now: number,
  shards: Shards | undefined,
  taken: readonly Shards[],
  limit: number,
): Promise<SharedLeaderboard[]> {
  const rows = await db
    .select()
    .from(leaderboards)
    .where(and(lte(leaderboards.dueAt, new Date(now)), onShards(leaderboards.scope, shards, taken)))
    .orderBy(sql`${leaderboards.dueAt} desc`)
    .limit(limit);
  return stored.array().parse(rows);
}

/** One that has changed since it was read stays due. */
export async function setLeaderboardDue(db: Db, shared: SharedLeaderboard, at: number | null): Promise<void> {
  await db
    .update(leaderboards)
    .set({ dueAt: at === null ? null : new Date(at) })
    .where(isUnchanged(shared));
}

export async function deleteLeaderboard(db: Db, messageId: string): Promise<void> {
  await db.delete(leaderboards).where(eq(leaderboards.messageId, messageId));
}

export async function leaderboardsNaming(db: Db, userId: string): Promise<SharedLeaderboard[]> {
  return stored.array().parse(await db.select().from(leaderboards).where(names(userId)));
}

export function eraseRanksOf(db: Db, userId: string, now: number): Promise<void> {
  return eraseRanks(db, sql`rank->>'userId' = ${userId}`, now, names(userId));
}

/** Erases those who have no game left on the leaderboard's server. */
export function eraseRanksWithoutGames(db: Db, now: number): Promise<void> {
  const isGone = sql`not exists (select from ${results}
    where ${results.scope} = ${leaderboards.scope} and ${results.userId} = rank->>'userId')`;
  return eraseRanks(
    db,
    isGone,
    now,
    sql`exists (select from jsonb_array_elements(ranks) rank where ${isGone})`,
  );
}

/** `isGone` is asked of each `rank` of the leaderboards that `which` selects. */
async function eraseRanks(db: Db, isGone: SQL, now: number, which: SQL): Promise<void> {
  await db
    .update(leaderboards)
    .set({
      ranks: sql`to_jsonb(array(select rank from jsonb_array_elements(ranks) rank where not (${isGone})))`,
      version: sql`${leaderboards.version} + 1`,
      dueAt: new Date(now),
    })
    .where(which);
}
