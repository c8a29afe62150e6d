import cron from 'node-cron';
import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import { doneWithin } from './within.ts';

/** Runs a task that never rejects until the returned function is called. */
export type Schedule = (task: () => Promise<void>) => () => Promise<void>;

/** Longer than any one call to the database may take. */
const HUNG_AFTER_MS = 10_000;

export function everySecond(log: Logger, clock: Clock): Schedule {
  const quiet = (message: string | Error): void => log.debug({ source: 'node-cron' }, String(message));
  const logger = { info: quiet, warn: quiet, debug: quiet, error: quiet };
  return (task) => {
    const job = cron.schedule('* * * * * *', oneAtATime(task, log, clock), { logger });
    return async () => {
      await job.destroy();
    };
  };
}

/**
 * Skips a call while the last is still running, since the next finds whatever that left due.
 * Unlike node-cron's `noOverlap`, it stops waiting for one that hangs.
 */
export function oneAtATime(task: () => Promise<void>, log: Logger, clock: Clock): () => Promise<void> {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    try {
      if (!(await doneWithin(clock, HUNG_AFTER_MS, task()))) log.warn('a sweep is overdue, starting another');
    } finally {
      running = false;
    }
  };
}

/** Pauses for `ms` before each run. Stopping waits for the run under way. */
export function withPauses(clock: Clock, ms: number): Schedule {
  return (task) => {
    let running = Promise.resolve();
    let cancel = clock.after(ms, run);
    function run(): void {
      running = task().then(() => {
        cancel = clock.after(ms, run);
      });
    }
    return async () => {
      cancel();
      await running;
      cancel();
    };
  };
}
