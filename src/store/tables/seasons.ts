import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { ROLE_TROUBLES } from '../../game/season.ts';
import { gameId } from './games.ts';
import { moment } from './moment.ts';
import { scope } from './servers.ts';

const month = () => text('month').notNull();

/** A server's month of daily rounds. It outlives the schedule, so it knows for itself where it is announced. */
export const seasons = pgTable(
  'seasons',
  {
    scope: scope(),
    month: month(),
    channelId: text('channel_id').notNull(),
    language: text('language').notNull(),
    roleId: text('role_id'),
    roleOutcome: text('role_outcome', { enum: ['given', ...ROLE_TROUBLES] }),
    /** How many have counted. */
    days: smallint('days').notNull().default(0),
    frozenAt: moment('frozen_at'),
    awaitsAnnouncement: boolean('awaits_announcement').notNull().default(false),
    /** Of the announcement, while that can be edited. */
    messageId: text('message_id'),
    /** Rises with each change that makes it due, so that work on an older version does not put it to rest. */
    version: integer('version').notNull().default(1),
    /** When to freeze it, or to bring Discord up to date with it. */
    dueAt: moment('due_at'),
  },
  (table) => [
    primaryKey({ columns: [table.scope, table.month] }),
    index('seasons_due').on(table.dueAt).where(sql`${table.dueAt} is not null`),
  ],
);

/** The daily games that have yet to be added to their season. */
export const seasonDays = pgTable(
  'season_days',
  { gameId: gameId().primaryKey(), scope: scope(), month: month() },
  (table) => [index('season_days_by_season').on(table.scope, table.month)],
);

/** Sums of their own, since old games may be deleted before their month is over. They hold no names. */
export const seasonRanks = pgTable(
  'season_ranks',
  {
    scope: scope(),
    month: month(),
    userId: text('user_id').notNull(),
    points: smallint('points').notNull(),
    wins: smallint('wins').notNull(),
    days: smallint('days').notNull(),
    /** Set when the season is frozen. */
    place: integer('place'),
  },
  (table) => [
    primaryKey({ columns: [table.scope, table.month, table.userId] }),
    index('season_ranks_by_person').on(table.userId),
  ],
);

/** Who holds a winners' role, since Discord lists a role's members only with a privileged intent. */
export const seasonRoles = pgTable(
  'season_roles',
  {
    scope: scope(),
    roleId: text('role_id').notNull(),
    userId: text('user_id').notNull(),
    /** The season whose end gave the role, or takes it away. */
    month: month(),
    /** With `toForget` the role is taken too, but the row goes even if Discord refuses that. */
    state: text('state', { enum: ['toGive', 'held', 'toTake', 'toForget'] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.scope, table.roleId, table.userId] })],
);
