import { and, eq, like, or, sql } from 'drizzle-orm';
import { BROWSER_ID_PREFIX } from '../game/browser/names.ts';
import type { Db } from './database.ts';
import { games, players } from './schema.ts';

/** The browser players of a game, by the ID that its players know it by. */
export function browserPlayersOf(db: Db, id: string): Promise<{ userId: string | null; name: string }[]> {
  const isMeant = or(eq(games.id, id), sql`${games.state}->>'secretId' = ${id}`);
  return db
    .select({ userId: players.userId, name: players.name })
    .from(players)
    .innerJoin(games, eq(games.id, players.gameId))
    .where(and(isMeant, like(players.userId, `${BROWSER_ID_PREFIX}%`)))
    .orderBy(players.gameId, players.seat);
}
