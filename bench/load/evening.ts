import { EventEmitter, once } from 'node:events';
import type { Sql } from 'postgres';
import type { Options } from './options.ts';
import { type Pace, pause, sharing, sleepUntil } from './pace.ts';
import { below, forked, type Random } from './random.ts';
import type { Session } from './session.ts';
import { type AwaitDeadline, Table } from './table.ts';
import type { Tally } from './tally.ts';

const STEPS = { lobby: 4, untilStop: 7, round: 18 };
const GRACE_EVERY = 4;
const MOST_ROUNDS = 20;
const POLL_SECONDS = 0.05;

/** Each game hurries to a random step of its first round, waits for the others, and goes on at a human pace. */
class Evening {
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #begun = once(this.#events, 'begin');
  readonly #over = once(this.#events, 'over');
  readonly #hurry: Pace;
  readonly #stepMs: number;
  seated = 0;
  isOver = false;

  constructor({ tables, round }: Options) {
    this.#hurry = sharing(tables);
    this.#stepMs = (round * 1000) / STEPS.round;
  }

  begin(): void {
    this.#events.emit('begin');
  }

  end(): void {
    this.isOver = true;
    this.#events.emit('over');
  }

  /** A game keeps to its own timetable, and falls behind it only while there is nothing to press. */
  paceAfter(headStart: number, random: Random): Pace {
    let [steps, planned] = [0, 0];
    return async (step, followsOn) => {
      if (steps++ < headStart) return this.#hurry(step, followsOn);
      if (planned === 0) {
        this.seated += 1;
        await this.#begun;
        planned = performance.now() + random() * this.#stepMs;
      } else planned += (0.5 + random()) * this.#stepMs;
      const due = Math.max(planned, performance.now());
      await Promise.race([sleepUntil(due), this.#over]);
      return this.isOver ? this.#hurry(step, followsOn) : step(due);
    };
  }
}

/** Runs `work` while so many games are played at a human pace, under Discord's limits. Then they end, and are checked. */
export async function amidLiveGames<T>(
  session: Session,
  sql: Sql,
  options: Options,
  count: number,
  work: () => Promise<T>,
): Promise<T> {
  const { tally } = session;
  const evening = new Evening(options);
  const games = Array.from({ length: count }, (_, index) =>
    tally.follow(play(session, options, evening, index, deadlineWatcher(sql, tally, options.grace * 1000))),
  );
  while (evening.seated + tally.lost < count) await pause(0.05);
  while ((await sql`select from games where version > shown_version limit 1`).length > 0) await pause(0.05);
  await session.limit(true);
  evening.begin();
  const result = await work();
  await session.limit(false);
  evening.end();
  await Promise.all(games);
  return result;
}

async function play(
  session: Session,
  { grace }: Options,
  evening: Evening,
  index: number,
  watch: AwaitDeadline,
): Promise<void> {
  const random = forked(session.random);
  const into = below(STEPS.round, random);
  const shape = { players: 4, categories: 6, rounds: MOST_ROUNDS, grace };
  const table = new Table(session, shape, evening.paceAfter(STEPS.lobby + into, random));
  await table.openLobby();
  do {
    // No grace runs out during the set-up.
    const isSlow = (index + table.round) % GRACE_EVERY === 0 && (table.round > 0 || into <= STEPS.untilStop);
    await table.playRound(isSlow ? watch : undefined);
  } while (!evening.isOver && table.round < MOST_ROUNDS);
  await table.end();
}

/** Asks the database, since a board gives its deadline in whole seconds and shows the firing only later. */
function deadlineWatcher(sql: Sql, tally: Tally, graceMs: number): AwaitDeadline {
  return async ({ channel }, setAt) => {
    const read = async (): Promise<number> => {
      const [game] =
        await sql`select due_at from games where channel_id = ${channel.id} and finished_at is null`;
      return Number(game?.due_at);
    };
    const deadline = await read();
    const left = deadline - Date.now();
    // After a very late answer it has already fired, and the earliest time that it can have had stands in.
    const isRunning = left <= graceMs;
    const due = isRunning ? performance.now() + left : setAt + graceMs;
    await sleepUntil(due);
    while (isRunning && (await read()) === deadline) await pause(POLL_SECONDS);
    tally.deadlines.push({ due, ms: performance.now() - due });
    return due;
  };
}
