import {
  and,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  lte,
  notExists,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import { z } from 'zod';
import { IS_DAY } from './daily-games.ts';
import type { Db } from './database.ts';
import { dailyPosts, games, schedules } from './schema.ts';
import { onShards, type Shards } from './shards.ts';
import { queryRows } from './statement.ts';

const overflow = z.array(z.object({ messageId: z.string().nullable(), fingerprint: z.number() }));

export type NewPost = typeof dailyPosts.$inferInsert;
export type DailyPost = Omit<typeof dailyPosts.$inferSelect, 'overflow'> & {
  overflow: z.infer<typeof overflow>;
};

/** Puts a post before all that a set hour has made due. */
export const AT_ONCE = new Date(0);

export async function insertPost(tx: Db, post: NewPost): Promise<void> {
  await tx.insert(dailyPosts).values(post);
}

export async function updatePost(db: Db, id: string, change: Partial<DailyPost>): Promise<void> {
  await db.update(dailyPosts).set(change).where(eq(dailyPosts.id, id));
}

export async function deletePost(db: Db, id: string): Promise<void> {
  await db.delete(dailyPosts).where(eq(dailyPosts.id, id));
}

const MADE_DUE = { dueAt: AT_ONCE, version: sql`${dailyPosts.version} + 1` };

export async function makePostsDue(db: Db, ids: readonly string[]): Promise<void> {
  if (ids.length > 0)
    await db
      .update(dailyPosts)
      .set(MADE_DUE)
      .where(inArray(dailyPosts.id, [...ids]));
}

/** Makes the posts due whose game has changed in a way that may show, and notes those games as shown. */
export async function followChangedDays(db: Db, shards: Shards | undefined): Promise<void> {
  const isChanged = and(gt(games.version, games.shownVersion), IS_DAY, onShards(games.scope, shards));
  // A game that is being saved is taken next time, so that this never waits for it while holding others.
  const free = db
    .select({ id: games.id })
    .from(games)
    .where(isChanged)
    .for('no key update', { skipLocked: true });
  const changed = db.$with('changed').as(
    db
      .update(games)
      .set({ shownVersion: sql`${games.version}` })
      .where(inArray(games.id, free))
      .returning({ id: games.id }),
  );
  await db
    .with(changed)
    .update(dailyPosts)
    .set(MADE_DUE)
    .where(inArray(dailyPosts.closedId, db.select().from(changed)));
}

const job = z.object({ scope: z.string(), postId: z.string().nullable() });
/** A post to make or to edit or, without one, a round to close. */
export type DailyJob = z.infer<typeof job>;

/** New posts come first, then the rounds to close, and edits last. */
export async function dueDailyJobs(
  db: Db,
  now: number,
  shards: Shards | undefined,
  taken: readonly Shards[],
  limit: number,
): Promise<DailyJob[]> {
  const isDue = (table: typeof schedules | typeof dailyPosts): SQL | undefined =>
    and(lte(table.dueAt, new Date(now)), onShards(table.scope, shards, taken));
  const rows = await queryRows(
    db,
    sql`select guild_id as scope, id as "postId", due_at, case when message_id is null then 0 else 2 end as rank
      from ${dailyPosts} where ${isDue(dailyPosts)}
      union all select guild_id, null, due_at, 1 from ${schedules} where ${isDue(schedules)}
      order by rank, due_at limit ${limit}`,
  );
  return z.array(job).parse(rows);
}

/** Sets the next attempt in advance, so that of two processes only one gets the post. */
export async function claimPost(
  db: Db,
  id: string,
  now: number,
  retryAt: number,
): Promise<DailyPost | undefined> {
  const [row] = await db
    .update(dailyPosts)
    .set({ dueAt: new Date(retryAt), version: MADE_DUE.version })
    .where(and(eq(dailyPosts.id, id), lte(dailyPosts.dueAt, new Date(now))))
    .returning();
  return row && { ...row, overflow: overflow.parse(row.overflow) };
}

/** One that has changed since it was claimed stays due. */
export async function setPostDue(db: Db, { id, version }: DailyPost, at: number | null): Promise<void> {
  await db
    .update(dailyPosts)
    .set({ dueAt: at === null ? null : new Date(at) })
    .where(and(eq(dailyPosts.id, id), eq(dailyPosts.version, version)));
}

/** The round whose result was posted last in this channel, unless another game has been played there since. */
export function dayShownLastIn(db: Db, scope: string, channelId: string): SQL {
  const isUnderWay = and(isNull(games.finishedAt), sql`${games.state}->'stage'->>'phase' <> 'lobby'`);
  const playedSince = db
    .select({ id: games.id })
    .from(games)
    .where(
      and(
        eq(games.scope, scope),
        eq(games.venueId, channelId),
        or(isUnderWay, gt(games.finishedAt, dailyPosts.createdAt)),
      ),
    );
  const isHere = and(eq(dailyPosts.scope, scope), eq(dailyPosts.channelId, channelId));
  const post = db
    .select({ closedId: dailyPosts.closedId })
    .from(dailyPosts)
    .where(and(isHere, isNotNull(dailyPosts.closedId), notExists(playedSince)))
    .orderBy(desc(dailyPosts.createdAt))
    .limit(1);
  return sql`${post}`;
}
