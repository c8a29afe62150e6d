import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { errorCode, StartFailure } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import { type Database, MIGRATIONS } from '../connection.ts';
import * as schema from '../schema.ts';

const CONNECT_TIMEOUT_SECONDS = 5;
const CLOSE_TIMEOUT_SECONDS = 2;

/** What no restart mends, by SQLSTATE or Node's code. The server's own words could repeat a part of the URL. */
const LASTING_FAULTS: Readonly<Record<string, string>> = {
  '28P01': 'The Postgres server refused the user or password in DATABASE_URL.',
  '28000':
    'The Postgres server does not admit the user in DATABASE_URL. Check the name, and whether the server needs ?sslmode=require.',
  '3D000': 'The database named in DATABASE_URL does not exist. Create it first, for example with createdb.',
  '42501': "The user in DATABASE_URL lacks a privilege. Make that user the database's owner.",
  '42P07': 'The database in DATABASE_URL has tables of another program. Give the bot a database of its own.',
  '42704': 'The Postgres server does not know a parameter after the ? in DATABASE_URL.',
  '25006': 'The database in DATABASE_URL is read-only.',
};

export async function openServer(url: string, log: Logger): Promise<Database> {
  const client = createPool(url, log);
  const db = drizzle(client, { schema });
  const close = (): Promise<void> => client.end({ timeout: CLOSE_TIMEOUT_SECONDS });
  let reached = false;
  try {
    await client`select 1`;
    reached = true;
    await migrate(db, MIGRATIONS);
  } catch (error) {
    await close();
    throw lastingFault(error) ?? (reached ? error : unreachable(error));
  }
  return { db, kind: 'server', close };
}

function createPool(url: string, log: Logger): postgres.Sql {
  try {
    return postgres(url, {
      connect_timeout: CONNECT_TIMEOUT_SECONDS,
      connection: { application_name: 'slf-bot' },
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

function lastingFault(cause: unknown): StartFailure | undefined {
  const message = LASTING_FAULTS[errorCode(cause) ?? ''];
  return message === undefined ? undefined : new StartFailure(message, { restartMayHelp: false, cause });
}

function unreachable(cause: unknown): StartFailure {
  return new StartFailure(
    `Cannot connect to the Postgres server (${errorCode(cause) ?? 'unexpected answer'}). Check that it is running, and DATABASE_URL.`,
    { restartMayHelp: true, cause },
  );
}
