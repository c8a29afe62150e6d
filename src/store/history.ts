import { and, desc, eq, exists, inArray, isNotNull, or, type SQL, sql } from 'drizzle-orm';
import { BROWSER_ID_PREFIX } from '../game/browser/names.ts';
import { distinctCategories } from '../game/categories.ts';
import { groupBy } from '../game/lookup.ts';
import { ownSideOf } from '../game/roster.ts';
import type { Seat, SideId } from '../game/state.ts';
import type { PastGame } from '../game/statistics.ts';
import type { Db } from './database.ts';
import { ofPerson } from './results.ts';
import { games, players, results } from './schema.ts';
import { stateList } from './state-list.ts';

/** Who looks back, and from where. */
export interface Reader {
  scope: string;
  venueId: string;
  userId: string;
}

/** The one rule of what a history holds: finished games with a score, of this venue or played or hosted by the reader. */
function inHistoryOf(db: Db, { scope, venueId, userId }: Reader): SQL | undefined {
  const scored = db.select({ seat: results.seat }).from(results).where(eq(results.gameId, games.id));
  const played = db.select({ id: results.gameId }).from(results).where(ofPerson(scope, userId));
  const hosted = db
    .select({ seat: players.seat })
    .from(players)
    .where(
      and(
        eq(players.gameId, games.id),
        eq(players.userId, userId),
        sql`${stateList('seats')} @> jsonb_build_array(jsonb_build_object('seat', ${players.seat}, 'hosts', true))`,
      ),
    );
  return and(
    eq(games.scope, scope),
    isNotNull(games.finishedAt),
    exists(scored),
    or(eq(games.venueId, venueId), inArray(games.id, played), exists(hosted)),
  );
}

export async function countHistory(db: Db, reader: Reader): Promise<number> {
  return db.$count(games, inHistoryOf(db, reader));
}

export async function isInHistory(db: Db, reader: Reader, id: string): Promise<boolean> {
  return (await db.$count(games, and(eq(games.id, id), inHistoryOf(db, reader)))) > 0;
}

/** Newest first. */
export async function readHistory(
  db: Db,
  reader: Reader,
  offset: number,
  limit: number,
): Promise<PastGame[]> {
  const page = await db
    .select({ id: games.id, date: sql<string | null>`${games.state}->'daily'->>'date'` })
    .from(games)
    .where(inHistoryOf(db, reader))
    .orderBy(desc(games.finishedAt), games.id)
    .offset(offset)
    .limit(limit);
  const ids = page.map(({ id }) => id);
  const { seat, userId, place, score: points, finishedAt } = results;
  const rows = await db
    .select({
      game: { id: games.id, venueId: games.venueId, finishedAt },
      played: results.categoryNames,
      seat: {
        seat: players.seat,
        userId,
        place,
        points,
        name: players.name,
        kind: players.kind,
        inBrowser: sql<boolean | null>`starts_with(${players.userId}, ${BROWSER_ID_PREFIX})`,
        team: players.team,
        given: sql<{ name: string } | null>`case when ${players.kind} = 'team' then jsonb_path_query_first(
          ${stateList('seats')}, '$[*] ? (@.seat == $seat).given', jsonb_build_object('seat', ${players.seat})) end`,
      },
    })
    .from(results)
    .innerJoin(games, eq(games.id, results.gameId))
    .innerJoin(players, and(eq(players.gameId, results.gameId), eq(players.seat, seat)))
    .where(inArray(results.gameId, ids))
    .orderBy(place, seat);
  return page.flatMap(({ id, date }) => {
    const ofGame = rows.filter(({ game }) => game.id === id);
    const game = ofGame[0]?.game;
    if (!game) return [];
    return {
      id,
      date,
      venueId: game.venueId,
      finishedAt: game.finishedAt.getTime(),
      categories: distinctCategories(ofGame.flatMap(({ played }) => played)),
      players: ofGame.filter((row) => row.seat.kind !== 'team').length,
      sides: sidesAmong(ofGame.map((row) => row.seat)),
    };
  });
}

type SeatRow = Omit<PastGame['sides'][number], 'userIds' | 'seat'> & {
  seat: Seat;
  userId: string | null;
  team: SideId | null;
};

/** The members of a team have rows of their own, which only repeat the team's. */
function sidesAmong(rows: readonly SeatRow[]): PastGame['sides'] {
  const bySide = groupBy(rows, ({ seat, team }) => team ?? seat);
  return rows
    .filter(({ team }) => team === null)
    .map(({ userId: _userId, team: _team, ...side }) => ({
      ...side,
      seat: ownSideOf(side.seat),
      userIds: (bySide.get(side.seat) ?? []).flatMap(({ userId }) => userId ?? []),
    }));
}
