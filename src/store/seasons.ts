import { and, eq, isNotNull, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import type { Language } from '../game/language.ts';
import type { Db } from './database.ts';
import { seasonDays, seasons, servers } from './schema.ts';
import { onShards, type Shards } from './shards.ts';

export type Season = typeof seasons.$inferSelect;
export type SeasonKey = Pick<Season, 'scope' | 'month'>;

/** Where a season is announced, and the role for its winners. */
export interface SeasonPlace {
  channelId: string;
  language: Language;
  roleId: string | null;
}

const AT_ONCE = new Date(0);
/** Has the next sweep look at a season. */
export const MADE_DUE = { dueAt: AT_ONCE, version: sql`${seasons.version} + 1` };

export const isSeason = ({ scope, month }: SeasonKey): SQL | undefined =>
  and(eq(seasons.scope, scope), eq(seasons.month, month));

/** Keeps a server's seasons from being frozen or given a day by anybody else until the transaction ends. */
export async function lockSeasons(tx: Db, scope: string): Promise<void> {
  await tx
    .select({ scope: servers.scope })
    .from(servers)
    .where(eq(servers.scope, scope))
    .for('no key update');
}

/**
 * Gives a daily game to the season of its date. After a change of zone or a downtime that season may be frozen
 * already, and the day then counts for the one after the last that is.
 */
export async function noteSeasonDay(
  tx: Db,
  { scope, date, gameId, ...place }: SeasonPlace & { scope: string; date: string; gameId: string },
): Promise<void> {
  await lockSeasons(tx, scope);
  const [open] = await tx
    .select({
      from: sql<
        string | null
      >`to_char(to_date(max(${seasons.month}), 'YYYY-MM') + interval '1 month', 'YYYY-MM')`,
    })
    .from(seasons)
    .where(and(eq(seasons.scope, scope), isNotNull(seasons.frozenAt)));
  const month = open?.from && open.from > date ? open.from : date.slice(0, 'yyyy-mm'.length);
  await openSeason(tx, { scope, month }, place);
  await setSeasonPlace(tx, scope, place);
  await tx.insert(seasonDays).values({ gameId, scope, month }).onConflictDoNothing();
}

export async function openSeason(
  tx: Db,
  { scope, month }: SeasonKey,
  { channelId, language, roleId }: SeasonPlace,
): Promise<void> {
  await tx
    .insert(seasons)
    .values({ scope, month, channelId, language, roleId, dueAt: AT_ONCE })
    .onConflictDoNothing();
}

/** An announcement that has found no way into its channel moves too. */
export async function setSeasonPlace(
  tx: Db,
  scope: string,
  { channelId, language, roleId }: SeasonPlace,
): Promise<void> {
  const isRunning = isNull(seasons.frozenAt);
  await tx
    .update(seasons)
    .set({
      channelId,
      language,
      roleId: sql`case when ${isRunning} then ${roleId} else ${seasons.roleId} end`,
      dueAt: sql`case when ${isRunning} then ${seasons.dueAt} else 'epoch' end`,
    })
    .where(and(eq(seasons.scope, scope), or(isRunning, seasons.awaitsAnnouncement)));
}

/** Oldest first. */
export function seasonsOf(db: Db, scope: string): Promise<Season[]> {
  return db.select().from(seasons).where(eq(seasons.scope, scope)).orderBy(seasons.month);
}

export function dueSeasons(
  db: Db,
  now: number,
  shards: Shards | undefined,
  taken: readonly Shards[],
  limit: number,
): Promise<Season[]> {
  return db
    .select()
    .from(seasons)
    .where(and(lte(seasons.dueAt, new Date(now)), onShards(seasons.scope, shards, taken)))
    .orderBy(seasons.dueAt, seasons.month)
    .limit(limit);
}

/** Sets the next attempt in advance. Of two processes that have read the same version, only one gets the season. */
export async function claimSeason(db: Db, season: Season, retryAt: number): Promise<Season | undefined> {
  const [claimed] = await db
    .update(seasons)
    .set({ dueAt: new Date(retryAt), version: season.version + 1 })
    .where(and(isSeason(season), eq(seasons.version, season.version)))
    .returning();
  return claimed;
}

/** One that has changed since it was claimed stays due. */
export async function setSeasonDue(db: Db, season: Season, at: number | null): Promise<void> {
  await db
    .update(seasons)
    .set({ dueAt: at === null ? null : new Date(at) })
    .where(and(isSeason(season), eq(seasons.version, season.version)));
}

export async function updateSeason(db: Db, season: SeasonKey, change: Partial<Season>): Promise<void> {
  await db.update(seasons).set(change).where(isSeason(season));
}

export async function makeSeasonsDue(db: Db, which: SQL | undefined): Promise<void> {
  await db.update(seasons).set(MADE_DUE).where(which);
}

export function makeRunningSeasonsDue(db: Db, scope: string): Promise<void> {
  return makeSeasonsDue(db, and(eq(seasons.scope, scope), isNull(seasons.frozenAt)));
}
