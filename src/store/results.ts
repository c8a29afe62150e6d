import {
  and,
  arrayContains,
  count,
  desc,
  eq,
  gte,
  isNotNull,
  isNull,
  lt,
  max,
  not,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { Level } from '../game/settings.ts';
import type { BestCategory, Contender, Stats } from '../game/statistics.ts';
import { ROUNDS_FOR_BEST_CATEGORY } from '../game/statistics.ts';
import type { Db } from './database.ts';
import { players, results } from './schema.ts';

const isOrdinary = not(results.isDaily);
const withOthers = not(results.alone);
const total = (value: SQL): SQL<number> => sql`coalesce(sum(${value}), 0)`.mapWith(Number);

const FIGURES = {
  games: count(),
  wins: total(sql`${results.won}::int`),
  rounds: total(sql`${results.rounds}`),
  points: total(sql`${results.points}`),
  solos: total(sql`${results.solos}`),
};
/** As in a season, nobody wins a day that they played alone. */
const DAILY_FIGURES = { ...FIGURES, wins: total(sql`(${results.won} and ${withOthers})::int`) };
const NO_FIGURES = { games: 0, wins: 0, rounds: 0, points: 0, solos: 0 };

export function ofPerson(scope: string, userId: string): SQL | undefined {
  return and(eq(results.scope, scope), eq(results.userId, userId));
}

export async function readStats(db: Db, scope: string, userId: string): Promise<Omit<Stats, 'openDays'>> {
  const own = and(ofPerson(scope, userId), isOrdinary);
  const sums = await db
    .select({ alone: results.alone, figures: FIGURES })
    .from(results)
    .where(and(own, or(withOthers, isNull(results.level))))
    .groupBy(results.alone);
  const [daily = NO_FIGURES] = await db
    .select(DAILY_FIGURES)
    .from(results)
    .where(and(ofPerson(scope, userId), results.isDaily));
  return {
    ...(sums.find(({ alone }) => !alone)?.figures ?? NO_FIGURES),
    daily,
    gamesAlone: sums.find(({ alone }) => alone)?.figures.games ?? 0,
    againstComputers: await db
      .select({
        level: sql<Level>`${results.level}`,
        games: count(),
        wins: total(sql`${results.beatComputers}::int`),
        best: max(results.contestScore),
      })
      .from(results)
      .where(and(own, isNotNull(results.level)))
      .groupBy(results.level),
    bestCategory: await bestCategory(db, and(own, withOthers)),
  };
}

/** A person's best game against each level, in every scope. Of equal games, the first counts. */
export function personalBestsOf(db: Db, userId: string): Promise<object[]> {
  const { scope, level, contestScore, gameId, seat, finishedAt } = results;
  // The seats are found through `players`, since `results` has no index on the person alone.
  return db
    .selectDistinctOn([scope, level], {
      server: scope,
      level,
      points: contestScore,
      game: gameId,
      finishedAt,
    })
    .from(results)
    .innerJoin(players, and(eq(players.gameId, gameId), eq(players.seat, seat)))
    .where(and(eq(players.userId, userId), isNotNull(contestScore)))
    .orderBy(scope, level, desc(contestScore), finishedAt);
}

async function bestCategory(db: Db, which: SQL | undefined): Promise<BestCategory | undefined> {
  const played = db
    .select({
      key: sql<string>`unnest(${results.categoryKeys})`.as('key'),
      points: sql`unnest(${results.categoryPoints})`.as('points'),
      rounds: sql`unnest(${results.categoryRounds})`.as('rounds'),
    })
    .from(results)
    .where(which)
    .as('played');
  const points = total(sql`${played.points}`);
  const rounds = total(sql`${played.rounds}`);
  const [best] = await db
    .select({ key: played.key, points, rounds })
    .from(played)
    .groupBy(sql`${played.key}`)
    .having(sql`${points} > 0`)
    .orderBy(
      desc(sql`${rounds} >= ${ROUNDS_FOR_BEST_CATEGORY}`),
      desc(sql`${points}::float / ${rounds}`),
      desc(rounds),
      sql`${played.key} collate "C"`,
    )
    .limit(1);
  if (!best) return undefined;
  const name = await latestSpelling(db, which, best.key);
  return { name: name ?? best.key, points: best.points, rounds: best.rounds };
}

async function latestSpelling(db: Db, which: SQL | undefined, key: string): Promise<string | undefined> {
  const [row] = await db
    .select({ name: sql<string>`${results.categoryNames}[array_position(${results.categoryKeys}, ${key})]` })
    .from(results)
    .where(and(which, arrayContains(results.categoryKeys, [key])))
    .orderBy(desc(results.finishedAt))
    .limit(1);
  return row?.name;
}

/** Everyone who has finished a game with others on this server, in no order. */
export async function readContenders(
  db: Db,
  scope: string,
  span?: { since: number; until: number },
): Promise<Contender[]> {
  const inPeriod =
    span && and(gte(results.finishedAt, new Date(span.since)), lt(results.finishedAt, new Date(span.until)));
  return db
    .select({ userId: sql<string>`${results.userId}`, ...FIGURES })
    .from(results)
    .where(and(eq(results.scope, scope), isNotNull(results.userId), isOrdinary, withOthers, inPeriod))
    .groupBy(results.userId);
}

/** The name that each of these people had in their last game on this server. */
export async function latestNames(db: Db, scope: string, userIds: string[]): Promise<Map<string, string>> {
  if (userIds.length === 0) return new Map();
  const wanted = sql<string>`wanted.id`;
  const latest = db
    .select({ gameId: results.gameId, seat: results.seat })
    .from(results)
    .where(and(eq(results.scope, scope), eq(results.userId, wanted)))
    .orderBy(desc(results.finishedAt))
    .limit(1)
    .as('latest');
  const rows = await db
    .select({ userId: wanted, name: players.name })
    .from(
      sql`unnest(array[${sql.join(
        userIds.map((id) => sql`${id}`),
        sql`, `,
      )}]) wanted (id)`,
    )
    .crossJoinLateral(latest)
    .innerJoin(players, and(eq(players.gameId, latest.gameId), eq(players.seat, latest.seat)));
  return new Map(rows.map(({ userId, name }) => [userId, name]));
}
