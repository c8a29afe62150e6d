import { setTimeout } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { PgTransactionConfig } from 'drizzle-orm/pg-core';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import type { Logger } from 'pino';
import {
  APPLICATION_NAME,
  advisoryLock,
  type Database,
  type Db,
  MIGRATIONS,
  type OpenOptions,
} from '../connection.ts';
import { errorCode, StartFailure } from '../failure.ts';
import { refuseNewer } from './newer.ts';
import { createPool, LONG, type Pool, SHORT } from './server-pool.ts';
import { isUnavailable } from './unavailable.ts';

const CLOSE_TIMEOUT_SECONDS = 2;
const PING_INTERVAL_MS = 1_000;
const MAX_MISSED_PINGS = 2;

/** What no restart mends, by SQLSTATE or Node's code. The server's own words could repeat a part of the URL. */
const SETUP_ERRORS: Readonly<Record<string, string>> = {
  '28P01': 'The Postgres server refused the user or password in DATABASE_URL.',
  '28000':
    'The Postgres server does not admit the user in DATABASE_URL. Check the name, and whether the server needs ?sslmode=require.',
  '3D000': 'The database named in DATABASE_URL does not exist. Create it first, for example with createdb.',
  '42501': "The user in DATABASE_URL lacks a privilege. Make that user the database's owner.",
  '42P07': 'The database in DATABASE_URL has tables of another program. Give the bot a database of its own.',
  '42704': 'The Postgres server does not know a parameter after the ? in DATABASE_URL.',
  '25006': 'The database in DATABASE_URL is read-only.',
};

export async function openServer(url: string, log: Logger, options: OpenOptions = {}): Promise<Database> {
  const application = options.asTool ? `${APPLICATION_NAME} tool` : APPLICATION_NAME;
  const pool = createPool(url, SHORT, log, application);
  const pools = new Set([pool]);
  const close = async (): Promise<void> => {
    await Promise.all([...pools].map((each) => each.close(CLOSE_TIMEOUT_SECONDS)));
  };

  /** On a connection of its own, so that it takes no slot from the players. */
  async function longTransaction<T>(
    work: (tx: Pool['db']) => Promise<T>,
    config?: PgTransactionConfig,
  ): Promise<T> {
    const own = createPool(url, LONG, log, application);
    const done = new AbortController();
    pools.add(own);
    whenServerIsLost(pool.db, done.signal)
      .then(() => own.close(0))
      .catch(() => {});
    try {
      return await own.db.transaction(work, config);
    } finally {
      done.abort();
      pools.delete(own);
      await own.close(CLOSE_TIMEOUT_SECONDS);
    }
  }

  function locked<T>(name: string, work: (tx: Pool['db']) => Promise<T>): Promise<T> {
    // At a stricter level, whoever waited would not see what the last holder wrote.
    return longTransaction((tx) => tx.execute(advisoryLock(name)).then(() => work(tx)), {
      isolationLevel: 'read committed',
    });
  }

  let reached = false;
  try {
    await locked('migrations', async (tx) => {
      reached = true;
      if (options.asTool) return;
      await refuseNewer(tx);
      await migrate(tx, MIGRATIONS);
    });
  } catch (error) {
    await close();
    throw setupError(error) ?? (reached && !isUnavailable(error) ? error : unreachable(error));
  }
  return {
    db: pool.db,
    kind: 'server',
    longTransaction,
    exclusively: (name, work) => locked(`work ${name}`, () => work()),
    maintain: async () => {},
    close,
  };
}

/** Tells a silent server from a slow statement by asking beside it. Rejects when `signal` aborts. */
async function whenServerIsLost(db: Db, signal: AbortSignal): Promise<void> {
  for (let missed = 0; missed < MAX_MISSED_PINGS; ) {
    await setTimeout(PING_INTERVAL_MS, undefined, { signal });
    missed = (await db.execute(sql`select 1`).then(() => false, isUnavailable)) ? missed + 1 : 0;
  }
}

function setupError(cause: unknown): StartFailure | undefined {
  const message = SETUP_ERRORS[errorCode(cause) ?? ''];
  return message === undefined ? undefined : new StartFailure(message, { restartMayHelp: false, cause });
}

function unreachable(cause: unknown): StartFailure {
  return new StartFailure(
    `Cannot connect to the Postgres server (${errorCode(cause) ?? 'unexpected answer'}). Check that it is running, and DATABASE_URL.`,
    { restartMayHelp: true, cause },
  );
}
