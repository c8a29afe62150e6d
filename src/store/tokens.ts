import { and, desc, eq, gt, inArray, isNotNull, lte, or, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { tokens } from './schema.ts';

export type Token = typeof tokens.$inferSelect;

/** More than the posts of one pass can use up. */
const NEWEST = 10;

export async function saveToken(db: Db, token: Token): Promise<void> {
  await db.insert(tokens).values(token).onConflictDoNothing();
}

/** Newest first: the latest few, and all that reach a board. */
export function liveTokens(db: Db, gameId: string, now: number): Promise<Token[]> {
  const isLive = and(eq(tokens.gameId, gameId), gt(tokens.expiresAt, new Date(now)));
  const newestFirst = [desc(tokens.expiresAt), desc(tokens.serial)];
  const newest = db
    .select({ serial: tokens.serial })
    .from(tokens)
    .where(isLive)
    .orderBy(...newestFirst)
    .limit(NEWEST);
  return db
    .select()
    .from(tokens)
    .where(
      and(
        isLive,
        or(isNotNull(tokens.pressed), sql`${tokens.posted} <> '{}'`, inArray(tokens.serial, newest)),
      ),
    )
    .orderBy(...newestFirst);
}

export async function savePosted(db: Db, { serial, posted }: Token): Promise<void> {
  await db.update(tokens).set({ posted }).where(eq(tokens.serial, serial));
}

export async function deleteExpiredTokens(db: Db, now: number): Promise<void> {
  await db.delete(tokens).where(lte(tokens.expiresAt, new Date(now)));
}
