import { and, eq, inArray, isNotNull, notExists, type SQL, sql } from 'drizzle-orm';
import { type SeasonRank, seasonRanking, talliesOfDay } from '../game/season.ts';
import type { Db } from './database.ts';
import { games, results, seasonDays, seasonRanks, seasons } from './schema.ts';
import { isSeason, lockSeasons, MADE_DUE, makeSeasonsDue, type SeasonKey } from './seasons.ts';
import { onShards, type Shards } from './shards.ts';

type SeasonDay = typeof seasonDays.$inferSelect;

const inSeason = ({ scope, month }: SeasonKey): SQL | undefined =>
  and(eq(seasonRanks.scope, scope), eq(seasonRanks.month, month));

/** Some days whose game is finished, and which their season has yet to count. */
export function finalDays(db: Db, shards: Shards | undefined, limit: number): Promise<SeasonDay[]> {
  const { gameId, scope, month } = seasonDays;
  return db
    .select({ gameId, scope, month })
    .from(seasonDays)
    .innerJoin(games, eq(games.id, gameId))
    .where(and(isNotNull(games.finishedAt), onShards(scope, shards)))
    .limit(limit);
}

export async function hasOpenDays(db: Db, { scope, month }: SeasonKey): Promise<boolean> {
  return (await db.$count(seasonDays, and(eq(seasonDays.scope, scope), eq(seasonDays.month, month)))) > 0;
}

/** Adds a final day to its season, once. */
export async function countDay(db: Db, day: SeasonDay): Promise<void> {
  const { gameId, scope, month } = day;
  await db.transaction(async (tx) => {
    await lockSeasons(tx, scope);
    const taken = await tx.delete(seasonDays).where(eq(seasonDays.gameId, gameId)).returning();
    if (taken.length === 0) return;
    // The lock makes somebody who is deleting their data wait, so that they find the sums made here.
    const tallies = talliesOfDay(
      await tx
        .select({ userId: results.userId, place: results.place, score: results.score })
        .from(results)
        .where(eq(results.gameId, gameId))
        .for('share'),
    );
    if (tallies)
      await tx
        .update(seasons)
        .set({ days: sql`${seasons.days} + 1` })
        .where(isSeason(day));
    if (tallies?.length)
      await tx
        .insert(seasonRanks)
        .values(tallies.map((tally) => ({ scope, month, ...tally })))
        .onConflictDoUpdate({
          target: [seasonRanks.scope, seasonRanks.month, seasonRanks.userId],
          set: {
            points: sql`${seasonRanks.points} + excluded.points`,
            wins: sql`${seasonRanks.wins} + excluded.wins`,
            days: sql`${seasonRanks.days} + excluded.days`,
          },
        });
    if (!(await hasOpenDays(tx, day))) await makeSeasonsDue(tx, isSeason(day));
  });
}

/** Best first. In a frozen season the places stay as they were, whoever has gone since. */
export async function ranksOf(db: Db, season: SeasonKey): Promise<SeasonRank[]> {
  const { userId, points, wins, days, place } = seasonRanks;
  const rows = await db
    .select({ userId, points, wins, days, place })
    .from(seasonRanks)
    .where(inSeason(season));
  const frozen = new Map(rows.map((row) => [row.userId, row.place]));
  return seasonRanking(rows).map((rank) => ({ ...rank, place: frozen.get(rank.userId) ?? rank.place }));
}

/** Stores the places in the order of `seasonRanking`, and returns the winners. */
export async function freezeRanks(tx: Db, season: SeasonKey): Promise<string[]> {
  const { userId, points, wins } = seasonRanks;
  const ranked = tx
    .select({ userId, rank: sql`rank() over (order by ${points} desc, ${wins} desc)`.as('rank') })
    .from(seasonRanks)
    .where(inSeason(season))
    .as('ranked');
  const rows = await tx
    .update(seasonRanks)
    .set({ place: sql`${ranked.rank}` })
    .from(ranked)
    .where(and(inSeason(season), eq(userId, ranked.userId)))
    .returning({ userId, place: seasonRanks.place });
  return rows.filter(({ place }) => place === 1).map((row) => row.userId);
}

export function seasonRanksOf(db: Db, userId: string): Promise<object[]> {
  const { scope, month, points, wins, days, place } = seasonRanks;
  return db
    .select({ server: scope, month, points, wins, days, place })
    .from(seasonRanks)
    .where(eq(seasonRanks.userId, userId))
    .orderBy(month);
}

export function eraseSeasonRanksOf(db: Db, userId: string): Promise<void> {
  return eraseRanks(db, eq(seasonRanks.userId, userId));
}

/** Erases those who have no game left on the season's server. */
export function eraseSeasonRanksWithoutGames(db: Db): Promise<void> {
  const isTheirs = and(eq(results.scope, seasonRanks.scope), eq(results.userId, seasonRanks.userId));
  return eraseRanks(db, notExists(db.select({ seat: results.seat }).from(results).where(isTheirs)));
}

async function eraseRanks(db: Db, which: SQL): Promise<void> {
  const { scope, month } = seasonRanks;
  const gone = db.$with('gone').as(db.delete(seasonRanks).where(which).returning({ scope, month }));
  await db
    .with(gone)
    .update(seasons)
    .set(MADE_DUE)
    .where(inArray(sql`(${seasons.scope}, ${seasons.month})`, db.select().from(gone)));
}
