import { and, eq, inArray, isNull, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { ScoredEntry } from '../game/record.ts';
import { ownSideOf } from '../game/roster.ts';
import { memberId, type Seat, type SideId, sideId } from '../game/state.ts';
import type { Db } from './database.ts';
import { erasePrecedentsBy } from './precedents.ts';
import { entries, games, players, results } from './schema.ts';
import { storedCategories } from './settings.ts';
import { stateList } from './state-list.ts';

export interface Seated {
  gameId: string;
  scope: string;
  venueId: string;
  createdAt: Date;
  finishedAt: Date | null;
  seat: Seat;
  /** The seat whose entries are theirs: their own, or their team's. */
  side: SideId;
  name: string;
  guests: { seat: SideId; name: string }[];
  /** The names that they have given to teams. */
  teamNames: string[];
  /** How long their side took to call Stop, and their forms to come after the usual grace. */
  stops: Timing[];
  slowForms: Timing[];
  /** In the games that Play again has linked to this one. */
  earlierWins: number | undefined;
  /** For the rounds that `categoriesByRound` lacks, as it does in a game of the first release. */
  categories: string[];
  categoriesByRound: string[][];
}

const timing = z.object({ round: z.int(), seconds: z.int() });
type Timing = z.infer<typeof timing>;

/** Games of earlier releases lack these lists. */
const timings = z.array(timing).catch([]);
const wins = z.array(z.object({ count: z.int() })).catch([]);
const guestList = z.array(z.object({ seat: sideId, name: z.string() })).nullable();

/** The ID of every game in which a person has a seat, on any server, oldest first. */
export async function gamesOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .select({ id: games.id })
    .from(players)
    .innerJoin(games, eq(games.id, players.gameId))
    .where(eq(players.userId, userId))
    .orderBy(games.createdAt);
  return rows.map(({ id }) => id);
}

/** A person's seats in these games, oldest first. */
export async function seatsOf(db: Db, userId: string, gameIds: string[]): Promise<Seated[]> {
  const { scope, venueId, createdAt, finishedAt, settings } = games;
  const side = sql<SideId>`coalesce(${players.team}, ${players.seat})`;
  const ownIn = (list: SQL): SQL => sql`jsonb_path_query_array(${list},
    '$[*] ? (@.seat == $seat || @.seat == $side)', jsonb_build_object('seat', ${players.seat}, 'side', ${side}))`;
  const rows = await db
    .select({
      gameId: games.id,
      scope,
      venueId,
      createdAt,
      finishedAt,
      settings,
      byRound: stateList('categoriesByRound'),
      seat: players.seat,
      side,
      name: players.name,
      teamNames: sql`jsonb_path_query_array(
        ${stateList('seats')}, '$[*].given ? (@.by == $seat).name', jsonb_build_object('seat', ${players.seat}))`,
      stops: ownIn(stateList('stops')),
      slowForms: ownIn(stateList('slowForms')),
      earlierWins: ownIn(stateList('evening.wins')),
      guests: sql`(select json_agg(json_build_object('seat', seat, 'name', name)) from ${players} guest
        where guest.game_id = ${games.id} and guest.sponsor = ${players.seat})`,
    })
    .from(players)
    .innerJoin(games, eq(games.id, players.gameId))
    .where(and(eq(players.userId, userId), inArray(players.gameId, gameIds)))
    .orderBy(createdAt);
  return rows.map(({ settings: raw, byRound, ...row }) => ({
    ...row,
    teamNames: z.array(z.string()).parse(row.teamNames),
    stops: timings.parse(row.stops),
    slowForms: timings.parse(row.slowForms),
    earlierWins: wins.parse(row.earlierWins)[0]?.count,
    guests: guestList.parse(row.guests) ?? [],
    categoriesByRound: z.array(z.array(z.string())).catch([]).parse(byRound),
    categories: storedCategories(raw),
  }));
}

/** A person's scored entries in these games, with those of their teams and their guests. */
export async function entriesBy(
  db: Db,
  userId: string,
  gameIds: string[],
): Promise<(ScoredEntry & { gameId: string })[]> {
  const isOwn = sql`${entries.seat} in (select coalesce(${players.team}, ${players.seat})
    union select seat from ${players} guest where guest.game_id = ${players.gameId} and guest.sponsor = ${players.seat})`;
  const rows = await db
    .select({ entry: entries })
    .from(entries)
    .innerJoin(players, eq(players.gameId, entries.gameId))
    .where(and(eq(players.userId, userId), inArray(entries.gameId, gameIds), isOwn))
    .orderBy(entries.round, entries.category);
  return rows.map(({ entry }) => entry);
}

/**
 * Erases a person's name and scored texts from one game's rows and its precedents, and those of their guests.
 * A team's entry without an author goes if it is from one of `rounds`, or from any round where those are not known.
 * Marks and points stay with the seats.
 */
export async function erasePlayer(tx: Db, gameId: string, userId: string, rounds?: number[]): Promise<void> {
  const ofGame = eq(players.gameId, gameId);
  const [player] = await tx
    .update(players)
    .set({ userId: null, name: '' })
    .where(and(ofGame, eq(players.userId, userId)))
    .returning({ seat: players.seat, team: players.team });
  if (!player) return;
  const guests = await tx
    .update(players)
    .set({ name: '' })
    .where(and(ofGame, eq(players.sponsor, player.seat)))
    .returning({ seat: players.seat });
  const seats = [player.seat, ...guests.map(({ seat }) => seat)].map(ownSideOf);
  const mayBeTheirs =
    player.team === null
      ? undefined
      : and(eq(entries.seat, player.team), isNull(entries.author), rounds && inArray(entries.round, rounds));
  const isTheirs = sql<
    boolean | null
  >`${or(inArray(entries.seat, seats), eq(entries.author, memberId.parse(player.seat)), mayBeTheirs)}`;
  await erasePrecedentsBy(tx, { gameId, userId, seats: [player.team ?? player.seat, ...seats], isTheirs });
  await tx
    .update(results)
    .set({ userId: null })
    .where(and(eq(results.gameId, gameId), eq(results.seat, player.seat)));
  await tx
    .update(entries)
    .set({ text: '', author: null, hidden: sql`${entries.hidden} or ${entries.text} <> ''` })
    .where(and(eq(entries.gameId, gameId), isTheirs));
}
