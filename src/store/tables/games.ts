import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { MARKS, SCORED_MARKS } from '../../game/judging/verdict.ts';
import { KINDS, type MemberId, type Seat, type SideId } from '../../game/state.ts';
import { moment } from './moment.ts';

export const games = pgTable(
  'games',
  {
    id: text('id').primaryKey(),
    scope: text('guild_id').notNull(),
    venueId: text('channel_id').notNull(),
    /** The interaction that opened it, which must not open a second. */
    requestNumber: text('serial').unique(),
    createdAt: moment('created_at').notNull(),
    finishedAt: moment('finished_at'),
    /** When time alone next changes the game. */
    dueAt: moment('due_at'),
    version: integer('version').notNull(),
    /** The version that Discord is known to show. */
    shownVersion: integer('shown_version').notNull().default(0),
    /** The layout of the JSON columns. */
    format: smallint('format').notNull(),
    settings: jsonb('settings').notNull(),
    state: jsonb('state').notNull(),
    /** The messages posted for this game. */
    shown: jsonb('shown').notNull(),
  },
  (table) => [
    uniqueIndex('games_one_live_per_channel').on(table.venueId).where(sql`${table.finishedAt} is null`),
    index('games_by_guild').on(table.scope, table.finishedAt),
    index('games_finished').on(table.finishedAt).where(sql`${table.finishedAt} is not null`),
    index('games_due').on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index('games_undelivered').on(table.id).where(sql`${table.version} > ${table.shownVersion}`),
  ],
);

export const gameId = () =>
  text('game_id')
    .notNull()
    .references(() => games.id, { onDelete: 'cascade' });

/** Pieces of the long lists in a large game's `state`. See `store/parts.ts`. */
export const gameParts = pgTable(
  'game_parts',
  { gameId: gameId(), name: text('name').notNull(), items: jsonb('items').notNull() },
  (table) => [primaryKey({ columns: [table.gameId, table.name] })],
);

/** Who sat in a seat. The JSON columns and `entries` name only seats. */
export const players = pgTable(
  'players',
  {
    gameId: gameId(),
    seat: smallint('seat').$type<Seat>().notNull(),
    userId: text('user_id'),
    name: text('name').notNull(),
    kind: text('kind', { enum: KINDS }).notNull().default('person'),
    /** The seat of a member's team. */
    team: smallint('team').$type<SideId>(),
    /** The seat of whoever added a guest. */
    sponsor: smallint('sponsor'),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.seat] }), index('players_by_user').on(table.userId)],
);

/** Scored rounds: a row per player and category, also where nothing was written. */
export const entries = pgTable(
  'entries',
  {
    gameId: gameId(),
    round: smallint('round').notNull(),
    seat: smallint('seat').$type<SideId>().notNull(),
    category: smallint('category').notNull(),
    letter: text('letter').notNull(),
    text: text('text').notNull(),
    /** The seat of the member who wrote a team's entry. Games of format 2 did not store it. */
    author: smallint('author').$type<MemberId>(),
    mark: text('mark', { enum: SCORED_MARKS }),
    points: smallint('points').notNull(),
    /** What house rules did to it. All three are counted in `points`. */
    isDoubled: boolean('is_doubled').notNull().default(false),
    isFavourite: boolean('is_favourite').notNull().default(false),
    penalty: smallint('penalty').notNull().default(0),
    wasDisputed: boolean('was_disputed').notNull().default(false),
    /** The initiator ruled on this entry of their own. */
    ownRuling: boolean('own_ruling').notNull().default(false),
    correctedFrom: text('corrected_from', { enum: MARKS }),
    /** Its text is erased then. */
    hidden: boolean('hidden').notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.round, table.seat, table.category] })],
);

/** Who was invited by mention, and so may join even a game that is closed to others. */
export const invitations = pgTable(
  'invitations',
  { gameId: gameId(), userId: text('user_id').notNull() },
  (table) => [
    primaryKey({ columns: [table.gameId, table.userId] }),
    index('invitations_by_user').on(table.userId),
  ],
);
