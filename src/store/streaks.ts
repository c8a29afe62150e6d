import { and, eq, inArray, notInArray, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { players, streaks } from './schema.ts';

export async function endStreaksExcept(tx: Db, scope: string, userIds: string[]): Promise<void> {
  await tx.delete(streaks).where(and(eq(streaks.scope, scope), notInArray(streaks.userId, userIds)));
}

/** Adds a day for those who have played this game. */
export async function extendStreaks(tx: Db, scope: string, gameId: string, userIds: string[]): Promise<void> {
  // The seats are read again under a lock, so that nobody comes back who is deleting their data just now.
  const seated = tx
    .select({
      scope: sql<string>`${scope}`.as('guild_id'),
      userId: sql<string>`${players.userId}`.as('user_id'),
      days: sql<number>`1`.as('days'),
    })
    .from(players)
    .where(and(eq(players.gameId, gameId), inArray(players.userId, userIds)))
    .for('share');
  await tx
    .insert(streaks)
    .select(seated)
    .onConflictDoUpdate({ target: [streaks.scope, streaks.userId], set: { days: sql`${streaks.days} + 1` } });
}

export async function streakOf(db: Db, scope: string, userId: string): Promise<number> {
  const [row] = await db
    .select({ days: streaks.days })
    .from(streaks)
    .where(and(eq(streaks.scope, scope), eq(streaks.userId, userId)));
  return row?.days ?? 0;
}

export function streaksOf(db: Db, userId: string): Promise<object[]> {
  return db
    .select({ server: streaks.scope, days: streaks.days })
    .from(streaks)
    .where(eq(streaks.userId, userId));
}

export async function eraseStreaksOf(db: Db, userId: string): Promise<void> {
  await db.delete(streaks).where(eq(streaks.userId, userId));
}
