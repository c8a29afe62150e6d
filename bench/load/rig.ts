import { chmodSync, cpSync, existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { DatabaseKind, Options } from './options.ts';
import { openPostgres, type Postgres } from './postgres.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A database, as the variables that name it. */
export type Place = { DATABASE_URL: string } | { DATA_DIR: string };

/** What all scenarios of a run share. */
export interface Rig {
  options: Options;
  isSmoke: boolean;
  /** Holds no .env, so the bot never meets a real token. */
  folder: string;
  dist: string;
  /** Where profiles go. It outlasts the run. */
  profiles: string | undefined;
  postgres: Postgres;
  newPlace(kind: DatabaseKind): Promise<Place>;
  close(): Promise<void>;
}

export async function openRig(options: Options, isSmoke: boolean): Promise<Rig> {
  if (!existsSync('/proc/self/stat')) throw new Error('The benchmark reads /proc, so it runs on Linux only.');
  if (!existsSync(join(options.dist, 'cli/main.js')))
    throw new Error(`There is no build in ${options.dist}. Run npm run build first.`);
  const folder = mkdtempSync(join(tmpdir(), 'slf-bench-'));
  // Under root, Postgres is started from here as another user.
  chmodSync(folder, 0o711);
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  const dist = copyBuild(options.dist, join(folder, 'package'));
  const postgres = await openPostgres(folder, isSmoke);
  return {
    options,
    isSmoke,
    folder,
    dist,
    profiles: options['cpu-prof'] ? mkdtempSync(join(tmpdir(), 'slf-profiles-')) : undefined,
    postgres,
    newPlace: async (kind) =>
      kind === 'postgres'
        ? { DATABASE_URL: await postgres.createDatabase() }
        : { DATA_DIR: mkdtempSync(join(folder, 'data-')) },
    close: postgres.close,
  };
}

/** So that a build during the run does not change what is measured. */
function copyBuild(dist: string, to: string): string {
  cpSync(dist, join(to, 'dist'), { recursive: true });
  const beside = resolve(dist, '../drizzle');
  cpSync(existsSync(beside) ? beside : join(ROOT, 'drizzle'), join(to, 'drizzle'), { recursive: true });
  for (const name of readdirSync(ROOT)) {
    if (!name.startsWith('.') && !existsSync(join(to, name))) symlinkSync(join(ROOT, name), join(to, name));
  }
  return join(to, 'dist');
}
