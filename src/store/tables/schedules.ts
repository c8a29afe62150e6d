import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { POST_TROUBLES } from '../../game/schedule.ts';
import { games } from './games.ts';
import { moment } from './moment.ts';
import { scope } from './servers.ts';

/** A server's standing order for a daily round. Its time zone is the server's. */
export const schedules = pgTable(
  'schedules',
  {
    scope: scope().primaryKey(),
    channelId: text('channel_id').notNull(),
    language: text('language').notNull(),
    /** Minutes after midnight. */
    time: smallint('time').notNull(),
    pack: text('pack'),
    roleId: text('role_id'),
    /** The open round. Null while the schedule is paused. */
    gameId: text('game_id'),
    /** The round before it, while its result is provisional. */
    previousId: text('previous_id'),
    postId: text('post_id').notNull(),
    openedAt: moment('opened_at').notNull(),
    closesAt: moment('closes_at').notNull(),
    /** The date of a round that the set hour has opened. Null for one that a person has. */
    turnedOn: text('turned_on'),
    streak: integer('streak').notNull().default(0),
    quietDays: smallint('quiet_days').notNull().default(0),
    trouble: text('trouble', { enum: POST_TROUBLES }),
    version: integer('version').notNull(),
    /** The same as `closesAt`, but later after a failure, and null while paused. */
    dueAt: moment('due_at'),
  },
  (table) => [index('schedules_due').on(table.dueAt).where(sql`${table.dueAt} is not null`)],
);

/** One that shows a result is kept as long as that game, so that a name can be taken off it. They hold no names. */
export const dailyPosts = pgTable(
  'daily_posts',
  {
    /** Also its nonce. */
    id: text('id').primaryKey(),
    scope: scope(),
    channelId: text('channel_id').notNull(),
    language: text('language').notNull(),
    kind: text('kind', { enum: ['opens', 'pauses', 'ends'] }).notNull(),
    /** The round that it opens, or else the one that it closes, and that round's date. */
    gameId: text('game_id').notNull(),
    date: text('date').notNull(),
    /** The round whose result it shows. */
    closedId: text('closed_id').references(() => games.id, { onDelete: 'cascade' }),
    streak: integer('streak').notNull(),
    createdAt: moment('created_at').notNull(),
    /** Since when Discord may have it, although no `messageId` is known. */
    sentAt: moment('sent_at'),
    messageId: text('message_id'),
    fingerprint: integer('fingerprint'),
    /** The further messages for the mentions that do not fit into it. */
    overflow: jsonb('overflow').notNull().default([]),
    /** Rises with each change that makes it due, so that work on an older version does not put it to rest. */
    version: integer('version').notNull().default(1),
    dueAt: moment('due_at'),
  },
  (table) => [
    index('daily_posts_due').on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index('daily_posts_by_game').on(table.closedId),
    index('daily_posts_by_guild').on(table.scope, table.createdAt),
  ],
);

const ofSchedule = () =>
  text('guild_id')
    .notNull()
    .references(() => schedules.scope, { onDelete: 'cascade' });

export const reminders = pgTable(
  'reminders',
  {
    scope: ofSchedule(),
    userId: text('user_id').notNull(),
    /** When they last asked for it or played. */
    activeAt: moment('active_at').notNull(),
    /** The last post that mentions them, and in which of its messages. */
    postId: text('post_id'),
    batch: smallint('batch'),
  },
  (table) => [
    primaryKey({ columns: [table.scope, table.userId] }),
    index('reminders_by_person').on(table.userId),
  ],
);

/** How many closed rounds in a row somebody has played. A row goes when its streak ends. */
export const streaks = pgTable(
  'streaks',
  { scope: ofSchedule(), userId: text('user_id').notNull(), days: integer('days').notNull() },
  (table) => [
    primaryKey({ columns: [table.scope, table.userId] }),
    index('streaks_by_person').on(table.userId),
  ],
);
