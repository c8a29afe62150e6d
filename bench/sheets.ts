// What one more player costs in a game of 100 and in one of 1,000: joining, opening the form and submitting it, through
// app/ and a real database. Fails if the processor time or the bytes grow tenfold.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { type App, createApp } from '../src/app/app.ts';
import { systemClock } from '../src/app/clock.ts';
import { createLogger } from '../src/cli/log.ts';
import { LIMITS } from '../src/game/limits.ts';
import { type DatabaseLocation, openDatabase } from '../src/store/database.ts';
import { queryRows } from '../src/store/statement.ts';
import { openCrowd, seatsUpTo } from '../test/support/crowd.ts';
import { findPostgresPrograms, startPostgres } from '../test/support/postgres-server.ts';

const [SMALL, LARGE] = [100, 1000];
/** The last players of each game are measured, one at a time, so that no two share a commit. */
const MEASURED = 40;
const REPEATS = 3;
const CATEGORIES = ['City', 'Country', 'River', 'Name', 'Animal'];

// An ordinary game stands in for the daily round here, so that joining can be measured by itself.
Object.assign(LIMITS, { players: LARGE, seats: LARGE });

/** Every second entry is one that nobody else has, and that no list knows. */
function entriesOf(person: number): string[] {
  const own = [...String(person)].map((digit) => 'bdfgklmnrt'[Number(digit)]).join('o');
  const usual = ['Madrid', 'Mexico', 'Mekong', 'Maria', 'Mouse'];
  return usual.map((entry, category) => ((person + category) % 2 === 0 ? entry : `Ma${own}ia`));
}

async function costOf({ db }: App, work: () => Promise<unknown>) {
  const position = sql`select (pg_current_wal_insert_lsn() - '0/0')::text as bytes`;
  const logged = async () =>
    z.object({ bytes: z.coerce.number() }).parse((await queryRows(db, position))[0]).bytes;
  const bytesBefore = await logged();
  const cpuBefore = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { cpuMs: (user + system) / 1000, bytes: (await logged()) - bytesBefore };
}

async function play(app: App, size: number) {
  const game = await openCrowd(app, { categories: CATEGORIES.join(), letters: 'M' });
  const forAll = async (people: number[], step: (person: number) => Promise<unknown>) => {
    await Promise.all(people.slice(0, -MEASURED).map(step));
    return costOf(app, async () => {
      for (const person of people.slice(-MEASURED)) await step(person);
    });
  };
  const people = seatsUpTo(size);
  const joining = await forAll(people.slice(1), game.join);
  await game.press(0, { type: 'start', draw: 0 });
  const writing = await forAll(people, async (person) => {
    await game.press(person, { type: 'open', round: 1 });
    await game.submit(person, entriesOf(person));
  });
  const closing = await costOf(app, () => game.press(0, { type: 'close', round: 1 }));
  const confirming = await forAll(people.slice(1), (person) =>
    game.press(person, { type: 'confirm', round: 1 }),
  );
  const scoring = await costOf(app, async () => {
    const outcome = await game.press(0, { type: 'finishRating', round: 1 });
    assert.equal(outcome.game.stage.phase, 'finished');
  });
  return {
    'sheet, ms': (joining.cpuMs + writing.cpuMs) / MEASURED,
    'sheet, kB': (joining.bytes + writing.bytes) / MEASURED / 1000,
    'confirm, ms': confirming.cpuMs / MEASURED,
    'confirm, kB': confirming.bytes / MEASURED / 1000,
    'opening the rating, ms': closing.cpuMs,
    'scoring, ms': scoring.cpuMs,
  };
}

type Figures = Record<string, number>;

function medians(runs: Figures[]): Figures {
  const median = (name: string) => runs.map((run) => run[name]).sort((a, b) => a - b)[(REPEATS - 1) / 2];
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, Number(median(name).toFixed(1))]));
}

async function measure(location: DatabaseLocation) {
  const log = createLogger('silent');
  const database = await openDatabase(location, log);
  try {
    const app = createApp({
      db: database.db,
      log,
      clock: systemClock,
      random: Math.random,
      shards: undefined,
    });
    // This game loads the lists of answers and warms the compiler up.
    await play(app, SMALL);
    const runs = [];
    for (let run = 0; run < REPEATS; run += 1) runs.push([await play(app, SMALL), await play(app, LARGE)]);
    const [small, large] = [0, 1].map((index) => medians(runs.map((run) => run[index])));
    console.log(location.kind);
    console.table({ [`${SMALL} players`]: small, [`${LARGE} players`]: large });
    for (const name of ['sheet, ms', 'sheet, kB'])
      assert(large[name] < 10 * small[name], `${name} grew tenfold.`);
  } finally {
    await database.close();
  }
}

const programs = findPostgresPrograms();
if (programs) {
  const postgres = await startPostgres(programs);
  await measure({ kind: 'server', url: postgres.url }).finally(postgres.stop);
}
const folder = await mkdtemp(join(tmpdir(), 'slf-bench-'));
await measure({ kind: 'embedded', folder }).finally(() => rm(folder, { recursive: true }));
console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0]}`);
