// What every run through the whole bot is made of: the stage, the faults between two moves, and the passing of time.
import { is, sql } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import type { Database } from '../../../src/store/database.ts';
import { pendingWork } from '../../../src/store/pending.ts';
import * as schema from '../../../src/store/schema.ts';
import type { Observer } from '../findings.ts';
import { auditBooks, auditMessages } from './audit.ts';
import { loadLists } from './lists.ts';
import { mend, type Scene, stirMishaps } from './mishaps.ts';
import { Player } from './player.ts';
import { Stage } from './stage.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How often the bot gets to try again what is due, before time goes on regardless. */
const ATTEMPTS = 3;

/** Runs `play` on an empty database, and audits the books afterwards. */
export async function onStage(
  seed: number,
  database: Database,
  observer: Observer,
  races: boolean,
  play: (stage: Stage) => Promise<void>,
) {
  // `emptyTables` leaves dead rows behind, and after those a seed does not replay step for step.
  const tables = Object.values<unknown>(schema).filter((value) => is(value, PgTable));
  await database.db.execute(sql`truncate ${sql.join(tables, sql`, `)}`);
  await loadLists();
  const stage = new Stage(seed, database, observer, races);
  try {
    await play(stage);
    await auditBooks(stage);
  } catch (error) {
    // What went wrong inside the bot came first, and is the likelier cause.
    stage.fail(error);
  } finally {
    await stage.close();
  }
  stage.throwIfFailed();
}

/** Lets the bot work on the last moves, unless `mayInterrupt` lets the next one come first, and stirs the faults. */
export async function afterMove(scene: Scene, mayInterrupt = true) {
  const { stage } = scene;
  const { random, scheduler } = stage;
  await scheduler.run(random.chance(0.3) && mayInterrupt ? random.int(0, 12) : undefined);
  stage.throwIfFailed();
  stirMishaps(scene);
  if (random.chance(0.3)) stage.discord.gateway.release(1);
  if (stage.isDown && random.chance(0.7)) {
    await scheduler.pass(random.pick([SECOND, SECOND, 20 * SECOND, 5 * MINUTE]));
    stage.revive();
  }
}

/** Lets time pass with a host that restarts the bot, and with a sweep whenever the database says that one is due. */
export async function passAwake(stage: Stage, ms: number) {
  const { clock, scheduler, line } = stage;
  const until = clock.now() + ms;
  for (let attempts = 0; clock.now() < until; ) {
    stage.revive();
    await scheduler.drain();
    stage.throwIfFailed();
    const now = clock.now();
    const { isBusy, dueAt } = await pendingWork(line.db, {
      shards: undefined,
      endedSince: 0,
      withMails: false,
    });
    const isDue = isBusy || (dueAt !== null && dueAt <= now);
    attempts = isDue ? attempts + 1 : 0;
    const next = isDue ? now + SECOND * 4 ** Math.max(0, attempts - ATTEMPTS) : (dueAt ?? until);
    await stage.wait(Math.max(0, Math.min(next, until) - now), !isDue);
  }
  await scheduler.drain();
}

/** The bot is killed, and stays away for so long. */
export async function downtime(stage: Stage, ms: number) {
  stage.observer.coverage.count('fault:downtime');
  stage.observer.trace?.(`  away for ${ms} ms`);
  stage.kill();
  await stage.scheduler.pass(ms);
  stage.revive();
  await stage.wait(SECOND);
}

export async function stopFaults(stage: Stage) {
  stage.observer.trace?.('the faults stop');
  stage.weather = 0;
  for (const name of stage.mishaps.keys()) mend(stage, name);
  stage.revive();
  stage.discord.gateway.release();
  await stage.scheduler.drain();
}

export async function clearUp(scene: Scene) {
  const { stage } = scene;
  await stopFaults(stage);
  // Nothing tells the bot of a deleted board until somebody asks where it is, and in a group it needs a token.
  for (const channel of scene.deleted.size > 0 || stage.group ? stage.channels : []) {
    scene.people[0].goTo(channel);
    new Player(stage, scene.people[0]).type('status');
    await stage.scheduler.drain();
  }
  await catchUp(scene);
}

/** Waits out the longest pause between retries. */
export async function catchUp(scene: Scene) {
  const { stage } = scene;
  for (const ms of [0, MINUTE]) await stage.wait(ms);
  await stage.scheduler.drain();
  stage.throwIfFailed();
  await auditMessages(scene);
}
