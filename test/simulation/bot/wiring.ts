import { setImmediate } from 'node:timers/promises';
import type { Db } from '../../../src/store/database.ts';
import type { Scheduler } from './scheduler.ts';

export interface Taps {
  /** How long the next statement is held up. */
  delay(): number;
  /** Throws if the connection fails at this point. */
  check(point: 'query' | 'commit'): void;
}

/** The way to one database, for all processes. */
export interface Line {
  db: Db;
  scheduler: Scheduler;
  /** Statements run at once, as they come. Otherwise the scheduler orders them, a transaction at a time. */
  races: boolean;
  isTaken: boolean;
  /** Where statements race: settles when all saves and transactions so far have been answered. */
  answered?: Promise<unknown>;
}

/** The real database as one process reaches it: every statement passes the scheduler and the taps. */
export function wire(line: Line, taps: Taps): Db {
  const { db, scheduler, races } = line;
  const turn = async (isInside: boolean, isSave = false) => {
    const delay = races && isInside ? 0 : taps.delay();
    if (delay > 0 || !races) await scheduler.turn(delay, () => races || isInside || !line.isTaken);
    taps.check(isSave ? 'commit' : 'query');
  };
  const tapped = (real: Db, isInside: boolean) =>
    aroundStatements(real, async (execute, text) => {
      const isSave = text.includes('version = version + 1');
      await turn(isInside, isSave);
      return scheduler.during(isSave && !isInside ? answeredInTurn(line, execute()) : execute());
    });

  async function transaction(work: (tx: Db) => Promise<unknown>) {
    await turn(false);
    line.isTaken = true;
    let release = scheduler.hold();
    try {
      const committing = db.transaction(async (tx) => {
        if (!races) release();
        try {
          const value = await work(tapped(tx, true));
          if (!races) await scheduler.turn();
          taps.check('commit');

          return value;
        } finally {
          if (!races) release = scheduler.hold();
        }
      });
      return await answeredInTurn(line, committing);
    } finally {
      line.isTaken = false;
      release();
    }
  }
  return Object.assign(tapped(db, false), { transaction });
}

/**
 * Saves run at once, but their answers come in the order in which they began. One process could otherwise read the
 * other's commit and save the next, before the ledger has heard of the first.
 */
function answeredInTurn<T>(line: Line, save: Promise<T>) {
  if (!line.races) return save;
  const answered = Promise.allSettled([line.answered, save]).then(() => setImmediate());
  line.answered = answered;
  return answered.then(() => save);
}

/** Drizzle prepares every statement through its session, whichever the driver. */
function aroundStatements(
  db: Db,
  around: (execute: () => Promise<unknown>, text: string) => Promise<unknown>,
): Db {
  const real = db._.session;
  const prepareQuery: typeof real.prepareQuery = (...query) => {
    const prepared = real.prepareQuery(...query);
    const execute = prepared.execute.bind(prepared);
    return Object.assign(prepared, {
      execute: (values: never) => around(() => execute(values), query[0].sql),
    }) as never;
  };
  const session = Object.assign(Object.create(real), { prepareQuery });
  return Object.assign(Object.create(db), { session, _: { ...db._, session } });
}
