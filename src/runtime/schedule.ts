import cron from 'node-cron';
import type { Logger } from './log.ts';

/** Runs a task that never rejects until the returned function is called. */
export type Schedule = (task: () => Promise<void>) => () => Promise<void>;

/** A tick that finds the last one still running is skipped; the next finds whatever that left due. */
export function everySecond(log: Logger): Schedule {
  const quiet = (message: string | Error): void => log.debug({ source: 'node-cron' }, String(message));
  const logger = { info: quiet, warn: quiet, debug: quiet, error: quiet };
  return (task) => {
    const job = cron.schedule('* * * * * *', task, { noOverlap: true, logger });
    return async () => {
      await job.destroy();
    };
  };
}
