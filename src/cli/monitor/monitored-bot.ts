import type { Shards } from '../../app/shards.ts';
import type { Client } from '../../discord/client/client.ts';
import type { Database } from '../../store/database.ts';

/** The parts of the bot that /healthz and /metrics report on. */
export interface MonitoredBot {
  client: Client;
  database: Database;
  shards: Shards | undefined;
}
