import { and, eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import { invitations } from './schema.ts';

export async function saveInvitations(db: Db, gameId: string, userIds: readonly string[]): Promise<void> {
  await db
    .insert(invitations)
    .values(userIds.map((userId) => ({ gameId, userId })))
    .onConflictDoNothing();
}

export async function isInvited(db: Db, gameId: string, userId: string): Promise<boolean> {
  return (
    (await db.$count(invitations, and(eq(invitations.gameId, gameId), eq(invitations.userId, userId)))) > 0
  );
}

export async function invitationsOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db.select().from(invitations).where(eq(invitations.userId, userId));
  return rows.map(({ gameId }) => gameId);
}

/** Returns how many there were. */
export async function deleteInvitationsOf(db: Db, userId: string): Promise<number> {
  return (await db.delete(invitations).where(eq(invitations.userId, userId)).returning()).length;
}
