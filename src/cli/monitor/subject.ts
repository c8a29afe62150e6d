import type { Client } from 'discord.js';
import type { Shards } from '../../app/shards.ts';
import type { Db } from '../../store/database.ts';

/** The bot, as far as it is watched. */
export interface Subject {
  client: Client;
  db: Db;
  shards: Shards | undefined;
}
