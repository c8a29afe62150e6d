import { and, eq, getTableColumns } from 'drizzle-orm';
import type { PostTrouble } from '../game/schedule.ts';
import type { Db } from './database.ts';
import { schedules, servers } from './schema.ts';
import { lockSeasons } from './seasons.ts';

export type ScheduleRow = typeof schedules.$inferSelect;
export type Schedule = ScheduleRow & { zone: string; isRemoved: boolean };

export async function readSchedule(db: Db, scope: string): Promise<Schedule | undefined> {
  const [row] = await db
    .select({ ...getTableColumns(schedules), zone: servers.zone, removedAt: servers.removedAt })
    .from(schedules)
    .innerJoin(servers, eq(servers.scope, schedules.scope))
    .where(eq(schedules.scope, scope));
  if (!row) return undefined;
  const { zone, removedAt, ...schedule } = row;
  return { ...schedule, zone: zone ?? 'UTC', isRemoved: removedAt !== null };
}

/**
 * Takes the lock of the server's seasons, whose days it opens. False if another process has made, changed or deleted
 * the schedule since it was read.
 */
export async function holdSchedule(tx: Db, scope: string, read: Schedule | undefined): Promise<boolean> {
  await lockSeasons(tx, scope);
  const [now] = await tx
    .select({ version: schedules.version, postId: schedules.postId })
    .from(schedules)
    .where(eq(schedules.scope, scope));
  return now?.version === read?.version && now?.postId === read?.postId;
}

export async function saveSchedule(tx: Db, schedule: ScheduleRow): Promise<void> {
  const row = { ...schedule, version: schedule.version + 1 };
  await tx.insert(schedules).values(row).onConflictDoUpdate({ target: schedules.scope, set: row });
}

/** Its reminders and streaks go with it. */
export async function deleteSchedule(tx: Db, scope: string): Promise<void> {
  await tx.delete(schedules).where(eq(schedules.scope, scope));
}

export async function postponeSchedule(db: Db, { scope, version }: Schedule, until: number): Promise<void> {
  await db
    .update(schedules)
    .set({ dueAt: new Date(until) })
    .where(and(eq(schedules.scope, scope), eq(schedules.version, version)));
}

/** Only the latest post says anything about the channel. */
export async function setTrouble(
  db: Db,
  post: { id: string; scope: string },
  trouble: PostTrouble | null,
): Promise<void> {
  await db
    .update(schedules)
    .set({ trouble })
    .where(and(eq(schedules.scope, post.scope), eq(schedules.postId, post.id)));
}
