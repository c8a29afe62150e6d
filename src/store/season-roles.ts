import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { seasonRoles } from './schema.ts';
import { isSeason, makeSeasonsDue, type Season, type SeasonKey } from './seasons.ts';

export type RoleHolder = typeof seasonRoles.$inferSelect;

const { scope, roleId, userId, month, state } = seasonRoles;

const isUnchanged = (holder: RoleHolder): SQL | undefined =>
  and(eq(scope, holder.scope), eq(roleId, holder.roleId), eq(userId, holder.userId), eq(state, holder.state));

/** Notes that the last winners lose their role, and that these get the season's. */
export async function passRoleOn(tx: Db, season: Season, winners: readonly string[]): Promise<void> {
  await tx
    .update(seasonRoles)
    .set({ month: season.month, state: sql`case ${state} when 'toForget' then ${state} else 'toTake' end` })
    .where(eq(scope, season.scope));
  const role = season.roleId;
  if (role === null || winners.length === 0) return;
  const given = { scope: season.scope, month: season.month, roleId: role, state: 'toGive' } as const;
  await tx
    .insert(seasonRoles)
    .values(winners.map((winner) => ({ ...given, userId: winner })))
    .onConflictDoUpdate({ target: [scope, roleId, userId], set: { state: 'toGive' } });
}

export function roleHoldersOf(db: Db, season: SeasonKey): Promise<RoleHolder[]> {
  return db
    .select()
    .from(seasonRoles)
    .where(and(eq(scope, season.scope), eq(month, season.month)));
}

export async function setRoleHeld(db: Db, holder: RoleHolder): Promise<void> {
  await db.update(seasonRoles).set({ state: 'held' }).where(isUnchanged(holder));
}

export async function deleteRoleHolder(db: Db, holder: RoleHolder): Promise<void> {
  await db.delete(seasonRoles).where(isUnchanged(holder));
}

export function seasonRolesOf(db: Db, person: string): Promise<object[]> {
  return db.select({ server: scope, role: roleId, month }).from(seasonRoles).where(eq(userId, person));
}

/** The ID stays until the role is taken back, which nobody could do later. */
export async function eraseSeasonRolesOf(db: Db, person: string): Promise<void> {
  await db.transaction(async (tx) => {
    const held = await tx
      .update(seasonRoles)
      .set({ state: 'toForget' })
      .where(eq(userId, person))
      .returning();
    for (const holder of held) await makeSeasonsDue(tx, isSeason(holder));
  });
}
