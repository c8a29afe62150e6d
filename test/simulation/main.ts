import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { createLogger } from '../../src/cli/log.ts';
import { type Database, openDatabase } from '../../src/store/database.ts';
import { findPostgresPrograms, startPostgres } from '../support/postgres-server.ts';
import { type Batch, runBatch } from './batch.ts';
import { playBot, WAYS } from './bot/ways.ts';
import { playRules } from './rules/play.ts';

const USAGE = `Usage: npm run simulate -- <rules | embedded | server> [--way W] [--seed N] [--games N] [--races] [--trace]

  rules      the rules alone
  embedded   the whole bot on the embedded database
  server     the whole bot as two processes on a throw-away Postgres server
  --way      what the whole bot plays: ${Object.keys(WAYS).join(', ')} (live)
  --seed     the first seed (1)
  --games    how many seeds to play (1)
  --races    on a server, let statements race instead of taking turns, so that no seed replays
  --trace    print every step`;

const options = z.object({
  positionals: z.tuple([z.enum(['rules', 'embedded', 'server'])]),
  values: z.object({
    way: z.enum(Object.keys(WAYS) as (keyof typeof WAYS)[]).default('live'),
    seed: z.coerce.number().int().default(1),
    games: z.coerce.number().int().positive().default(1),
    races: z.boolean().default(false),
    trace: z.boolean().default(false),
  }),
});

function readOptions() {
  try {
    const known = {
      way: { type: 'string' },
      seed: { type: 'string' },
      games: { type: 'string' },
      races: { type: 'boolean' },
      trace: { type: 'boolean' },
    } as const;
    return options.parse(parseArgs({ allowPositionals: true, options: known }));
  } catch {
    console.error(USAGE);
    return process.exit(2);
  }
}

async function simulate(play: Batch['play']) {
  const began = performance.now();
  const { coverage, failures } = await runBatch({
    level: [level, values.way !== 'live' && `--way ${values.way}`, races && '--races']
      .filter(Boolean)
      .join(' '),
    firstSeed: values.seed,
    seeds: values.games,
    play,
    trace: values.trace ? console.log : undefined,
    tell: console.error,
  });
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`${coverage}\n${values.games} seeds in ${seconds} s, ${failures.length} failed`);
  if (failures.length > 0) process.exitCode = 1;
}

async function simulateOn(database: Database) {
  try {
    await simulate(async (seed, observer) => {
      if (seed % 200 === 0) await database.maintain();
      await playBot(seed, database, observer, { way: values.way, races });
    });
  } finally {
    await database.close();
  }
}

const {
  positionals: [level],
  values,
} = readOptions();
const races = values.races && level === 'server';
const log = createLogger('silent');
// Every refusal is an Error, and a replay shows the stack.
if (!values.trace) Error.stackTraceLimit = 0;

if (level === 'rules') await simulate(playRules);
else if (level === 'embedded') {
  const folder = mkdtempSync(join(tmpdir(), 'slf-simulation-'));
  await openDatabase({ kind: 'embedded', folder }, log)
    .then(simulateOn)
    .finally(() => rmSync(folder, { recursive: true }));
} else {
  const programs = findPostgresPrograms();
  if (!programs) throw new Error('Install Postgres to simulate on a server.');
  // Leaving this way also ends the Postgres server.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  const server = await startPostgres(programs);
  await openDatabase({ kind: 'server', url: server.url }, log).then(simulateOn).finally(server.stop);
}
