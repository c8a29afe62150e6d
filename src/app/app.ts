import type { Logger } from 'pino';
import type { Scope } from '../game/state.ts';
import type { Db } from '../store/database.ts';
import type { StoredGame } from '../store/format.ts';
import type { Clock } from './clock.ts';
import type { Batch } from './games/batch.ts';
import { LiveGames } from './games/live-games.ts';
import { ShardLease } from './lease.ts';
import { createLocks, type Locks } from './locks.ts';
import type { Shards } from './shards.ts';
import { Throttle } from './throttle.ts';

/** All that a use case needs from outside. */
export interface App {
  db: Db;
  clock: Clock;
  log: Logger;
  /** Gives a random number from 0 up to 1. */
  random: () => number;
  /** Undefined if this is the only process. */
  shards: Shards | undefined;
  lease: ShardLease;
  games: LiveGames;
  /** Is told of each new game, and of each batch once the database has checked it. The simulation audits these. */
  onCommit?(stored: StoredGame, batch?: Batch): void;
  locks: Locks;
  throttle: Throttle;
  host: Host;
  /** Keys the hashes of user IDs. The same in every process, and in no backup. */
  secret?: string;
}

export type AppDependencies = Omit<App, 'lease' | 'games' | 'locks' | 'throttle' | 'host'> & {
  host?: Host;
  /** Names this process's lease. Without it, none is taken. */
  holder?: string | undefined;
};

export function createApp({ host = {}, holder, ...dependencies }: AppDependencies): App {
  return {
    ...dependencies,
    host,
    lease: new ShardLease(dependencies, holder),
    games: new LiveGames(dependencies),
    locks: createLocks(),
    throttle: new Throttle(dependencies.clock),
  };
}

/** What whoever runs the bot has decided, as far as players need to know. */
export interface Host {
  /** Where to report problems and abuse. */
  contact?: string;
  /** Finished games are deleted after this long. Unset, they stay. */
  retentionDays?: number;
  /** How long backups keep what was deleted, if that is known. */
  backupDays?: number;
  /** Where browsers reach the bot, without a slash at the end. Unset, there are no browser seats. */
  webUrl?: () => string;
}

/** How long a server's data is kept after it has removed the bot, in case that was a mistake. */
export const DAYS_AFTER_REMOVAL = 30;

/** Who asks, and from where. To `app/`, every id here is only a name that the front end has chosen. */
export interface Caller {
  /** The same for every request of one person. */
  userId: string;
  name: string;
  scope: Scope;
  venueId: string;
  /** The caller is in a private place from which they may act in all of their games. */
  reachesOwnGames: boolean;
  /** Nobody will report that this scope is gone, so its data is deleted with its last game. */
  scopeEndsWithGames: boolean;
  /** May end games and hide entries where they are. */
  moderates: boolean;
  /** May manage the scope's precedents. */
  manages: boolean;
  /** A decimal number that no other request has, and that is higher for each later request of the person. */
  requestNumber: string;
  /** Set if the request comes from a browser: the hash of its secret. Its `requestNumber` is then empty. */
  holder?: string;
  /** When the request reached the program. */
  receivedAt: number;
}
