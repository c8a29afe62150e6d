import { randomBytes } from 'node:crypto';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import {
  findPostgresPrograms,
  type PostgresServer,
  startPostgres,
} from '../../test/support/postgres-server.ts';
import { cpuMs, parentOf } from './usage.ts';

export interface Postgres {
  description: string;
  /** Returns the URL of an empty database. */
  createDatabase(): Promise<string>;
  /** NaN for a server that the benchmark did not start. */
  cpuMs(): number;
  close(): Promise<void>;
}

export function connect(url: string): postgres.Sql {
  return postgres(url, { max: 2, onnotice: () => {} });
}

export async function openPostgres(folder: string, isSmoke: boolean): Promise<Postgres> {
  const given = process.env.BENCH_DATABASE_URL;
  const server = given ? { url: given, stop: async () => {} } : await startOwn(folder, isSmoke);
  const sql = connect(server.url);
  const [facts] = await sql`
    select current_setting('server_version') as version, current_setting('fsync') as fsync, pg_backend_pid() as pid`;
  const pid = given ? undefined : parentOf(facts.pid);
  const created: string[] = [];
  return {
    description: `Postgres ${facts.version.split(' ')[0]} with fsync ${facts.fsync}`,
    async createDatabase() {
      const name = `slf_bench_${randomBytes(6).toString('hex')}`;
      await sql`create database ${sql(name)}`;
      created.push(name);
      return Object.assign(new URL(server.url), { pathname: name }).href;
    },
    cpuMs: () => (pid ? cpuMs(pid) : Number.NaN),
    async close() {
      if (given) for (const name of created) await sql`drop database ${sql(name)} with (force)`;
      await sql.end();
      await server.stop();
    },
  };
}

/** The tests' server runs without fsync. Of two settings on its command line, the later holds. */
function startOwn(folder: string, isSmoke: boolean): Promise<PostgresServer> {
  const programs = findPostgresPrograms();
  if (!programs) throw new Error('No Postgres server was found: install Postgres or set BENCH_DATABASE_URL.');
  // Another program's writing can hold a commit up for seconds, and the smoke run measures none.
  if (isSmoke) return startPostgres(programs);
  const durable = join(folder, 'postgres');
  mkdirSync(durable);
  symlinkSync(join(programs, 'initdb'), join(durable, 'initdb'));
  const script = `#!/bin/sh\nexec '${programs}/postgres' "$@" -c fsync=on\n`;
  writeFileSync(join(durable, 'postgres'), script, { mode: 0o755 });
  return startPostgres(durable);
}
