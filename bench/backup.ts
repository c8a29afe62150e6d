// Backup and restore of 10,000 finished games on both databases. Each step runs the built code in a process of
// its own, so that its peak memory is its own.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { sql } from 'drizzle-orm';
import { createLogger } from '../src/cli/log.ts';
import { type DatabaseLocation, openDatabase } from '../src/store/database.ts';
import { findPostgresPrograms, startPostgres } from '../test/support/postgres-server.ts';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 10_000];

/** Backs up as a running bot does, beside a player who writes every 20 ms. */
const STEP = `
  import { setTimeout } from 'node:timers/promises';
  import { backupCommand, restoreCommand } from './dist/store/backup/commands.js';
  import { serveHolder } from './dist/store/backup/holder.js';
  import { createLogger } from './dist/cli/log.js';
  import { openDatabase } from './dist/store/database.js';
  const [step, location, file] = JSON.parse(process.argv[1]);
  const options = { force: true, log: createLogger('silent') };
  const bot = step === 'backup' && (await openDatabase(location, options.log, { onConnection: serveHolder(options.log) }));
  const play = () => bot.db.execute("update games set version = version + 1 where id = 'g1'");
  if (bot) await play();
  const began = performance.now();
  let ended, stall = 0;
  const work = (bot ? backupCommand : restoreCommand)(location, file, options).then(() => (ended = performance.now()));
  while (bot && !ended) {
    const due = performance.now() + 20;
    await setTimeout(20).then(play);
    stall = Math.max(stall, performance.now() - due);
  }
  await work;
  if (bot) await bot.close();
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(JSON.stringify({ s: Math.round((ended - began) / 100) / 10, 'peak MB': peak, 'stall ms': bot ? Math.round(stall) : '' }));`;

async function measure(step: string, location: DatabaseLocation, file: string, games: number) {
  const args = ['--input-type=module', '-e', STEP, JSON.stringify([step, location, file])];
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });
  const size = Math.round(statSync(file).size / 1e5) / 10;
  return { games, database: location.kind, step, ...JSON.parse(stdout), 'file MB': size };
}

/** 4 players, 5 rounds and 6 categories, with 2 kB of state a game. */
async function seed(location: DatabaseLocation, games: number) {
  const database = await openDatabase(location, createLogger('silent'));
  const statements = [
    'truncate games cascade',
    `insert into games (id, guild_id, channel_id, created_at, finished_at, version, format, settings, state, shown)
      select 'g' || n, n % 50, n, now(), now(), 1, 1, '{}',
        (select jsonb_agg(md5(n || '-' || k)) from generate_series(1, 60) k), '{}'
      from generate_series(1, ${games}) n`,
    `insert into players (game_id, seat, user_id, name)
      select id, seat, seat, left(md5(id || seat), 8) from games, generate_series(0, 3) seat`,
    `insert into entries (game_id, round, seat, category, letter, text, mark, points)
      select game_id, round, seat, category, 'A', left(md5(name || round || category), 9), 'unique', 10
      from players, generate_series(1, 5) round, generate_series(0, 5) category`,
  ];
  await database.longTransaction(async (tx) => {
    for (const statement of statements) await tx.execute(sql.raw(statement));
  });
  await database.close();
}

const programs = findPostgresPrograms();
if (!programs) throw new Error('This benchmark needs Postgres installed.');
const postgres = await startPostgres(programs);
const folder = mkdtempSync(join(tmpdir(), 'slf-bench-'));
try {
  const server = { kind: 'server', url: postgres.url } as const;
  const results = [];
  for (const games of SIZES) {
    const embedded = { kind: 'embedded', folder: join(folder, `data-${games}`) } as const;
    const file = join(folder, 'backup.slf.gz');
    await seed(server, games);
    results.push(await measure('backup', server, file, games));
    results.push(await measure('restore', embedded, file, games));
    results.push(await measure('backup', embedded, file, games));
    results.push(await measure('restore', server, file, games));
  }
  console.table(results);
  console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[1]}`);
} finally {
  await postgres.stop();
  rmSync(folder, { recursive: true, force: true });
}
