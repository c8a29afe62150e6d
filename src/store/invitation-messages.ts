import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { games, invitations } from './schema.ts';
import type { ShownInvitation } from './shown.ts';

// Each change is one statement, since commands, deliveries and deletions write these at the same time.
const stored = sql`${games.shown}->'invitations'`;

export async function addInvitationMessage(
  db: Db,
  gameId: string,
  messageId: string,
  invitation: ShownInvitation,
): Promise<void> {
  const added = sql`${JSON.stringify({ [messageId]: invitation })}::text::jsonb`;
  const shown = sql`jsonb_set(${games.shown}, '{invitations}', coalesce(${stored}, '{}') || ${added})`;
  await db.update(games).set({ shown }).where(eq(games.id, gameId));
}

export async function saveInvitationFingerprint(
  db: Db,
  gameId: string,
  messageId: string,
  fingerprint: number,
): Promise<void> {
  const path = sql`array['invitations', ${messageId}::text, 'fingerprint']`;
  const shown = sql`jsonb_set(${games.shown}, ${path}, to_jsonb(${fingerprint}::int))`;
  await db.update(games).set({ shown }).where(eq(games.id, gameId));
}

/** Takes a person out of the invitations that mention them. The new version has those messages redrawn. */
export async function eraseMentionsOf(db: Db, userId: string): Promise<void> {
  const invitedTo = db
    .select({ id: invitations.gameId })
    .from(invitations)
    .where(eq(invitations.userId, userId));
  const without = sql`(
    select jsonb_object_agg(key, jsonb_set(value, '{userIds}', (value->'userIds') - ${userId}::text))
    from jsonb_each(${stored}))`;
  await db
    .update(games)
    .set({
      shown: sql`jsonb_set(${games.shown}, '{invitations}', ${without})`,
      version: sql`${games.version} + 1`,
    })
    .where(and(inArray(games.id, invitedTo), sql`${stored} <> '{}'`));
}
