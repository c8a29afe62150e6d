import { drizzle, type PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import type { Logger } from 'pino';
import postgres from 'postgres';
import { FREQUENT } from '../connection.ts';
import { StartFailure } from '../failure.ts';
import * as schema from '../schema.ts';

export interface Limits {
  /** Kept by the client, in seconds. They hold when the server says nothing at all. */
  client: postgres.Options<Record<string, never>>;
  /** Kept by the server within each transaction. They free its locks when the client says nothing at all. */
  server: Readonly<Record<string, string>>;
}

export interface Pool {
  db: PostgresJsDatabase<typeof schema>;
  close(timeoutSeconds: number): Promise<void>;
}

export const SHORT: Limits = {
  client: { connect_timeout: 3, queue_timeout: 4, query_timeout: 4, cancel_timeout: 1, idle_timeout: 60 },
  server: { lock_timeout: '3s', statement_timeout: '4s', idle_in_transaction_session_timeout: '5s' },
};

export const LONG: Limits = {
  client: { max: 1, connect_timeout: 5, query_timeout: 0, keep_alive: 5 },
  server: {
    lock_timeout: '0',
    statement_timeout: '0',
    idle_in_transaction_session_timeout: '0',
    // Without a time limit, only these tell the server that a client has vanished.
    tcp_keepalives_idle: '5',
    tcp_keepalives_interval: '2',
    tcp_keepalives_count: '5',
  },
};

/** The default grows to 20 seconds, which a bot would stay deaf for after the server's return. */
const RECONNECT_SECONDS = 0.25;
/** Postgres's type `unknown`: the server infers the type, as it does for a quoted literal. */
const UNKNOWN = 705;

export function createPool(url: string, limits: Limits, log: Logger, application: string): Pool {
  const client = createClient(url, limits, log, application);
  // Set per transaction, because PgBouncer refuses them at login and shares sessions between clients.
  const settings = Object.entries(limits.server).map(([name, value]) => `set local ${name} = '${value}'`);
  return {
    db: drizzle(guarded(client, settings.join('; ')), { schema }),
    close: (timeout) => client.end({ timeout }),
  };
}

function createClient(url: string, limits: Limits, log: Logger, application: string): postgres.Sql {
  try {
    return postgres(url, {
      ...limits.client,
      backoff: () => RECONNECT_SECONDS,
      // No query queues on a connection behind one that waits for a lock.
      max_pipeline: 1,
      connection: { application_name: application },
      onnotice: ({ code }) => log.debug({ code }, 'notice from Postgres'),
    });
  } catch (cause) {
    throw new StartFailure(
      'DATABASE_URL has an unsupported option or names a certificate that cannot be read.',
      {
        restartMayHelp: false,
        cause,
      },
    );
  }
}

type Work = (sql: postgres.TransactionSql) => Promise<unknown>;
type Scope = Pick<postgres.Sql, 'unsafe' | 'typed'> & { begin(work: Work): Promise<unknown> };

/** Wraps the three methods that drizzle calls. */
function guarded<S extends Scope>(sql: S, settings: string): S {
  const methods = {
    // Given an untyped parameter, postgres.js stops in mid-statement to ask for its type. None of the server's
    // timeouts ends that wait, so a client that was cut off in it would keep its row locks.
    unsafe(query: string, values: unknown[] = [], options?: postgres.UnsafeQueryOptions): unknown {
      const typed = values.map((value) => (isScalar(value) ? sql.typed(value, UNKNOWN) : value));
      return Reflect.apply(sql.unsafe, sql, [
        query,
        typed,
        { ...options, prepare: query.startsWith(FREQUENT) },
      ]);
    },
    begin: (work: Work): unknown =>
      sql.begin(async (tx) => {
        // Sent together with the first statement. If it fails, so does the transaction.
        tx.unsafe(settings).catch(() => {});
        return work(guarded(tx, settings));
      }),
    savepoint: (work: Work): unknown => sql.begin((tx) => work(guarded(tx, settings))),
  };
  return new Proxy(sql, {
    get: (target, name) => Reflect.get(Object.hasOwn(methods, name) ? methods : target, name),
  });
}

function isScalar(value: unknown): boolean {
  return value === null || ['string', 'number', 'boolean', 'bigint'].includes(typeof value);
}
