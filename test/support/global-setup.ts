import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import postgres from 'postgres';
import type { TestProject } from 'vitest/node';
import { findPostgresPrograms, type PostgresServer, startPostgres } from './postgres-server.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    /** Removed after the run. */
    scratchFolder: string;
    /** A PGlite folder without tables. */
    embeddedTemplate: string;
    serverUrl: string | undefined;
    /** Databases on the server whose names begin with this are dropped after the run. */
    databasePrefix: string;
  }
}

const NO_SERVER = 'No Postgres server was found: install Postgres or set TEST_DATABASE_URL.';
const EMBEDDED_ONLY = `\n${NO_SERVER}\nThis run tests the embedded database only, which cannot show races.\n`;

export default async function setup(project: TestProject) {
  const { root } = project.config;
  const [embeddedTemplate] = await Promise.all([prepareEmbeddedTemplate(root), build(root)]);
  const databasePrefix = `slf_test_${randomBytes(4).toString('hex')}_`;
  const server = await findServer(databasePrefix);
  if (!server && process.env.REQUIRE_POSTGRES === '1')
    throw new Error(`REQUIRE_POSTGRES is set. ${NO_SERVER}`);
  if (!server) console.warn(EMBEDDED_ONLY);

  const scratchFolder = mkdtempSync(join(tmpdir(), 'slf-test-'));
  project.provide('scratchFolder', scratchFolder);
  project.provide('embeddedTemplate', embeddedTemplate);
  project.provide('serverUrl', server?.url);
  project.provide('databasePrefix', databasePrefix);

  return async () => {
    // Blocking for this long would make vitest take its last worker for hung.
    await rm(scratchFolder, { recursive: true, force: true });
    if (server) await server.stop();
    else console.warn(EMBEDDED_ONLY);
  };
}

/** Brings `dist` up to date. Types are left to `npm run typecheck`, so that tests can run in mid-change. */
async function build(root: string) {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '--noCheck'], { cwd: root }).catch((error) => {
    if (process.env.CI) throw error;
    console.warn(`The build failed, so tests of the built program may too:\n${error.stdout}${error.stderr}`);
  });
}

/** PGlite takes seconds to create a folder and far less to open a copy, so one is kept between runs. */
async function prepareEmbeddedTemplate(root: string) {
  const manifest = readFileSync(join(root, 'node_modules/@electric-sql/pglite/package.json'), 'utf8');
  const template = join(root, 'node_modules/.cache', `slf-pglite-${JSON.parse(manifest).version}`);
  if (existsSync(template)) return template;
  mkdirSync(dirname(template), { recursive: true });
  const draft = mkdtempSync(`${template}-`);
  const { PGlite } = await import('@electric-sql/pglite');
  await (await PGlite.create(draft)).close();
  // A run beside this one may have been quicker.
  if (existsSync(template)) rmSync(draft, { recursive: true });
  else renameSync(draft, template);
  return template;
}

async function findServer(databasePrefix: string): Promise<PostgresServer | undefined> {
  const url = process.env.TEST_DATABASE_URL;
  if (url) return borrowServer(url, databasePrefix);
  const programs = findPostgresPrograms();
  return programs === undefined ? undefined : startPostgres(programs);
}

async function borrowServer(url: string, databasePrefix: string): Promise<PostgresServer> {
  const sql = postgres(url, { max: 1, connect_timeout: 5 });
  await sql`select 1`.catch(async (error) => {
    await sql.end();
    throw new Error(`Cannot connect to TEST_DATABASE_URL (${error.code}).`);
  });
  return {
    url,
    async stop() {
      const ours = await sql`select datname from pg_database where starts_with(datname, ${databasePrefix})`;
      for (const { datname } of ours) await sql`drop database ${sql(datname)} with (force)`;
      await sql.end();
    },
  };
}
