import type { Clock } from '../runtime/clock.ts';
import type { Logger } from '../runtime/log.ts';
import type { Db } from '../store/database.ts';

/** All that a use case needs from outside. */
export interface App {
  db: Db;
  clock: Clock;
  log: Logger;
  /** From 0 up to 1. */
  random: () => number;
}

/** Who asks, and from where. */
export interface Caller {
  userId: string;
  name: string;
  /** Null in a DM. */
  guildId: string | null;
  channelId: string;
  managesMessages: boolean;
}
