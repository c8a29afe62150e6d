// What one more player costs in a daily round of 100 and in one of 1,000: Write, the start of their clock and their sheet,
// through app/ and a real database. Fails if the processor time or the bytes grow tenfold.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { type App, createApp } from '../src/app/app.ts';
import { act } from '../src/app/change.ts';
import { systemClock } from '../src/app/clock.ts';
import { closeDay, finaliseDay } from '../src/app/daily/close.ts';
import { enterDay } from '../src/app/daily/play.ts';
import { dateAt } from '../src/app/time/calendar.ts';
import { createLogger } from '../src/cli/log.ts';
import { newDay } from '../src/game/daily/course.ts';
import { DAILY } from '../src/game/limits.ts';
import { defaultSettings } from '../src/game/settings.ts';
import { makeGameId } from '../src/game/text/game-id.ts';
import { rulesOf } from '../src/locales/index.ts';
import { insertDay } from '../src/store/daily-games.ts';
import { type DatabaseLocation, openDatabase } from '../src/store/database.ts';
import { queryRows } from '../src/store/statement.ts';
import { accepted, callerOf, seatsUpTo } from '../test/support/crowd.ts';
import { findPostgresPrograms, startPostgres } from '../test/support/postgres-server.ts';

const [SMALL, LARGE] = [100, DAILY.players];
/** The last players of each game are measured, one at a time, so that no two share a commit. */
const MEASURED = 40;
const REPEATS = 3;
const SCOPE = 'crowd';
const CATEGORIES = ['City', 'Country', 'River', 'Name', 'Animal'];
const OPEN_MS = 3_600_000;

/** How far the clock is ahead, so that each day closes at its own hour. */
let skippedMs = 0;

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

async function openDay({ db, clock }: App): Promise<string> {
  const [id, now] = [makeGameId(Math.random), clock.now()];
  const plan = { date: dateAt(now, 'UTC'), closesAt: now + OPEN_MS, previousId: null };
  const settings = { ...defaultSettings('en', rulesOf), categories: CATEGORIES };
  assert(await insertDay(db, newDay({ id, scope: SCOPE }, plan, settings, 'M', { now, rulesOf })));
  return id;
}

async function write(app: App, id: string, person: number): Promise<void> {
  const caller = () => callerOf(app, person, SCOPE, 'hall');
  const form = { size: CATEGORIES.length, fields: entriesOf(person), box: '' };
  accepted(await enterDay(app, caller(), id));
  accepted(await act(app, caller(), id, { type: 'formShown', round: 1, lettersDrawn: 1 }));
  accepted(await act(app, caller(), id, { type: 'submit', round: 1, form }));
}

async function play(app: App, size: number) {
  const id = await openDay(app);
  const people = seatsUpTo(size);
  await Promise.all(people.slice(0, -MEASURED).map((person) => write(app, id, person)));
  const writing = await costOf(app, async () => {
    for (const person of people.slice(-MEASURED)) await write(app, id, person);
  });
  skippedMs += OPEN_MS;
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  const closing = await costOf(app, async () => assert.equal((await closeDay(app, id))?.players, size));
  delays.disable();
  const ending = await costOf(app, async () => assert.equal((await finaliseDay(app, id))?.state, 'final'));
  return {
    'sheet, ms': writing.cpuMs / MEASURED,
    'sheet, kB': writing.bytes / MEASURED / 1000,
    'closing, ms': closing.cpuMs,
    'its longest step, ms': delays.max / 1e6,
    'making it final, ms': ending.cpuMs,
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
      clock: { ...systemClock, now: () => systemClock.now() + skippedMs },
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
