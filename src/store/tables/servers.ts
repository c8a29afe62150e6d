import { boolean, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment } from './moment.ts';

/** Every scope of which anything is stored: a server, or a DM or group. */
export const servers = pgTable('servers', {
  scope: text('guild_id').primaryKey(),
  /** Since when the bot is no longer on it. */
  removedAt: moment('removed_at'),
  /** It is played in through someone's own install, so the bot's absence is no removal. */
  isWithoutBot: boolean('is_without_bot').notNull().default(false),
  /** The settings that its new games begin with. */
  defaults: jsonb('defaults'),
  /** As it was last given for the daily round. */
  zone: text('zone'),
  usesPrecedents: boolean('uses_precedents').notNull().default(true),
});

export const scope = () =>
  text('guild_id')
    .notNull()
    .references(() => servers.scope, { onDelete: 'cascade' });

export const packs = pgTable(
  'packs',
  {
    scope: scope(),
    /** Stands for the name, however it is spelt. */
    hash: text('print').notNull(),
    name: text('name').notNull(),
    categories: jsonb('categories').notNull(),
    /** As they were pasted, so that they can be edited in the same layout. */
    answers: text('answers').notNull().default(''),
  },
  (table) => [primaryKey({ columns: [table.scope, table.hash] })],
);
