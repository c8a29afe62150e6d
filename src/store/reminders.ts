import { and, eq, inArray, lte, type SQL, sql } from 'drizzle-orm';
import { SCHEDULE } from '../game/schedule.ts';
import { makePostsDue } from './daily-posts.ts';
import type { Db } from './database.ts';
import { reminders } from './schema.ts';

const isOwn = (scope: string, userId: string): SQL | undefined =>
  and(eq(reminders.scope, scope), eq(reminders.userId, userId));

export async function hasReminder(db: Db, scope: string, userId: string): Promise<boolean> {
  return (await db.$count(reminders, isOwn(scope, userId))) > 0;
}

export function countReminders(db: Db, scope: string): Promise<number> {
  return db.$count(reminders, eq(reminders.scope, scope));
}

export async function saveReminder(db: Db, scope: string, userId: string, now: number): Promise<void> {
  const activeAt = new Date(now);
  await db
    .insert(reminders)
    .values({ scope, userId, activeAt })
    .onConflictDoUpdate({ target: [reminders.scope, reminders.userId], set: { activeAt } });
}

export async function renewReminders(tx: Db, scope: string, userIds: string[], now: number): Promise<void> {
  await tx
    .update(reminders)
    .set({ activeAt: new Date(now) })
    .where(and(eq(reminders.scope, scope), inArray(reminders.userId, userIds)));
}

/** Settles whom a post mentions and in which message, so that a second attempt mentions the same people. */
export async function assignReminders(tx: Db, scope: string, postId: string): Promise<void> {
  const isHere = eq(reminders.scope, scope);
  const row = sql`row_number() over (order by ${reminders.userId})`.as('row');
  const ranked = tx.select({ userId: reminders.userId, row }).from(reminders).where(isHere).as('ranked');
  await tx
    .update(reminders)
    .set({ postId, batch: sql`(${ranked.row} - 1) / ${SCHEDULE.mentionsPerMessage}` })
    .from(ranked)
    .where(and(isHere, eq(reminders.userId, ranked.userId)));
}

/** The people whom each of a post's messages mentions. */
export async function mentionsOf(db: Db, post: { id: string; scope: string }): Promise<string[][]> {
  const rows = await db
    .select({ userId: reminders.userId, batch: reminders.batch })
    .from(reminders)
    .where(and(eq(reminders.scope, post.scope), eq(reminders.postId, post.id)))
    .orderBy(reminders.userId);
  const length = Math.max(0, ...rows.map(({ batch }) => (batch ?? 0) + 1));
  return Array.from({ length }, (_, index) => rows.flatMap((row) => (row.batch === index ? row.userId : [])));
}

export function remindersOf(db: Db, userId: string): Promise<object[]> {
  const { scope, activeAt } = reminders;
  return db.select({ server: scope, activeAt }).from(reminders).where(eq(reminders.userId, userId));
}

export function deleteReminder(db: Db, scope: string, userId: string): Promise<number> {
  return erase(db, isOwn(scope, userId));
}

export function eraseRemindersOf(db: Db, userId: string): Promise<number> {
  return erase(db, eq(reminders.userId, userId));
}

export function eraseIdleReminders(db: Db, before: number): Promise<number> {
  return erase(db, lte(reminders.activeAt, new Date(before)));
}

/** The mentions come off their posts too. */
function erase(db: Db, which: SQL | undefined): Promise<number> {
  return db.transaction(async (tx) => {
    const gone = await tx.delete(reminders).where(which).returning({ postId: reminders.postId });
    await makePostsDue(tx, [...new Set(gone.flatMap(({ postId }) => postId ?? []))]);
    return gone.length;
  });
}
