import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { DAILY_VENUE } from '../game/daily/day.ts';
import type { Game } from '../game/state.ts';
import { dueAt } from '../game/time.ts';
import type { Db } from './database.ts';
import { stateOf } from './format.ts';
import { games, servers } from './schema.ts';
import { NOTHING_SHOWN } from './shown.ts';
import { stateList } from './state-list.ts';
import { FORMAT, withTag } from './upgrades.ts';

/** Holds for a row of `games` that is a day of the daily round. */
export const IS_DAY = sql.raw(`(channel_id like '${DAILY_VENUE}%')`);

/** Returns false if the ID is taken. A day has no boards, so it counts as shown from the start. */
export async function insertDay(db: Db, game: Game): Promise<boolean> {
  const { id, scope, venueId, settings, activeAt } = game;
  await db.insert(servers).values({ scope }).onConflictDoNothing();
  const created = await db
    .insert(games)
    .values({
      id,
      scope,
      venueId,
      createdAt: new Date(activeAt),
      dueAt: new Date(dueAt(game) ?? activeAt),
      version: 1,
      shownVersion: 1,
      format: FORMAT,
      settings,
      state: stateOf(game),
      shown: withTag(NOTHING_SHOWN),
    })
    .onConflictDoNothing()
    .returning({ id: games.id });
  return created.length > 0;
}

/** The letters of a server's latest days. */
export async function recentLetters(db: Db, scope: string, days: number): Promise<string[]> {
  const latest = db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, scope), IS_DAY))
    .orderBy(desc(games.createdAt))
    .limit(days);
  const rows = await db
    .select({ letter: sql<string>`${stateList('usedLetters')}->>0` })
    .from(games)
    .where(sql`${games.id} in ${latest}`);
  return rows.map(({ letter }) => letter);
}

/** The IDs of a server's days that are not final yet. */
export async function openDaysOf(db: Db, scope: string): Promise<string[]> {
  const rows = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, scope), isNull(games.finishedAt), IS_DAY));
  return rows.map(({ id }) => id);
}

/** The day whose players may rate this one, unless it is final itself. */
export async function dayAfter(
  db: Db,
  { id, scope }: Pick<Game, 'id' | 'scope'>,
): Promise<string | undefined> {
  const follows = sql`${games.state}->'daily'->>'previousId' = ${id}`;
  const [row] = await db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.scope, scope), isNull(games.finishedAt), IS_DAY, follows))
    .orderBy(desc(games.createdAt))
    .limit(1);
  return row?.id;
}
