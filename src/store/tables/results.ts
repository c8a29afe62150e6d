import { boolean, index, integer, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { LEVELS } from '../../game/settings.ts';
import { gameId } from './games.ts';
import { moment } from './moment.ts';

/** Finished games summed up from `entries`: a row per side that had a scored sheet, and per member of a team. */
export const results = pgTable(
  'results',
  {
    gameId: gameId(),
    seat: smallint('seat').notNull(),
    /** Copies from `games` and `players`, so that a server's figures need no join. */
    scope: text('guild_id').notNull(),
    finishedAt: moment('finished_at').notNull(),
    userId: text('user_id'),
    /** Null for a player who was kicked. */
    place: smallint('place'),
    won: boolean('won').notNull().default(false),
    /** Of a daily round. It counts for a season, and for no other figure. */
    isDaily: boolean('is_daily').notNull().default(false),
    alone: boolean('alone').notNull(),
    /** Of the computers that played. */
    level: text('level', { enum: LEVELS }),
    beatComputers: boolean('beat_computers').notNull().default(false),
    /** What the game counts towards a personal best against that level. Null if it can set none. */
    contestScore: smallint('contest_score'),
    rounds: smallint('rounds').notNull(),
    /** The total in the game's own standings. */
    score: integer('score').notNull(),
    /** By the standard points, without bonuses and penalties. */
    points: integer('points').notNull(),
    solos: smallint('solos').notNull(),
    /** These four are in the same order. */
    categoryKeys: text('category_keys').array().notNull(),
    categoryNames: text('category_names').array().notNull(),
    categoryRounds: smallint('category_rounds').array().notNull(),
    categoryPoints: smallint('category_points').array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.seat] }),
    index('results_by_person').on(table.scope, table.userId, table.finishedAt),
  ],
);
