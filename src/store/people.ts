import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { ScoredEntry } from '../game/record.ts';
import type { Db } from './database.ts';
import { erasePrecedentsBy } from './precedents.ts';
import { entries, games, players, results } from './schema.ts';

export interface Seated {
  gameId: string;
  scope: string;
  channelId: string;
  createdAt: Date;
  finishedAt: Date | null;
  seat: number;
  name: string;
  /** For the rounds that `categoriesByRound` lacks, as it does in a game of the first release. */
  categories: string[];
  categoriesByRound: string[][];
}

const withCategories = z.object({ categories: z.array(z.string()) });

/** Every seat that a person has, on any server, oldest first. */
export async function seatsOf(db: Db, userId: string): Promise<Seated[]> {
  const { scope, channelId, createdAt, finishedAt, settings } = games;
  const rows = await db
    .select({
      gameId: games.id,
      scope,
      channelId,
      createdAt,
      finishedAt,
      settings,
      byRound: sql`${games.state}->'categoriesByRound'`,
      seat: players.seat,
      name: players.name,
    })
    .from(players)
    .innerJoin(games, eq(games.id, players.gameId))
    .where(eq(players.userId, userId))
    .orderBy(createdAt);
  return rows.map(({ settings: raw, byRound, ...row }) => ({
    ...row,
    categoriesByRound: z.array(z.array(z.string())).catch([]).parse(byRound),
    categories: withCategories.safeParse(raw).data?.categories ?? [],
  }));
}

export async function entriesBy(
  db: Db,
  userId: string,
  gameIds: string[],
): Promise<(ScoredEntry & { gameId: string })[]> {
  const rows = await db
    .select({ entry: entries })
    .from(entries)
    .innerJoin(players, and(eq(players.gameId, entries.gameId), eq(players.seat, entries.seat)))
    .where(and(eq(players.userId, userId), inArray(entries.gameId, gameIds)))
    .orderBy(entries.round, entries.category);
  return rows.map(({ entry }) => entry);
}

/** Erases a person's name and scored texts from one game's rows and its precedents. Marks and points stay with the seat. */
export async function erasePlayer(tx: Db, gameId: string, userId: string): Promise<void> {
  const [player] = await tx
    .update(players)
    .set({ userId: null, name: '' })
    .where(and(eq(players.gameId, gameId), eq(players.userId, userId)))
    .returning({ seat: players.seat });
  if (!player) return;
  await erasePrecedentsBy(tx, { gameId, seat: player.seat, userId });
  await tx
    .update(results)
    .set({ userId: null })
    .where(and(eq(results.gameId, gameId), eq(results.seat, player.seat)));
  await tx
    .update(entries)
    .set({ text: '', hidden: true })
    .where(and(eq(entries.gameId, gameId), eq(entries.seat, player.seat), ne(entries.text, '')));
}
