import { systemClock } from '../app/clock.ts';
import { doneWithin, whenAborted } from '../app/within.ts';
import { configOrFirstSteps } from './first-start.ts';
import type { Logger } from './log.ts';
import { reporting } from './reporting.ts';
import { serve } from './serve.ts';
import type { Surroundings } from './surroundings.ts';

/** Leaves a second of the promised five for a busy machine. */
const STOP_TIMEOUT_MS = 4_000;

/** Runs the bot until it is told to stop, and returns the exit code. */
export function start(surroundings: Surroundings): Promise<number> {
  return reporting('info', async (log) => {
    const config = await configOrFirstSteps(surroundings);
    log.level = config.logLevel;
    const signal = stopSignal(log);
    await untilStopped(serve(config, log, signal), log, signal);
    return 0;
  });
}

/** Leaving early is safe, as a crash is: the next start delivers what is left. */
async function untilStopped(serving: Promise<void>, log: Logger, signal: AbortSignal): Promise<void> {
  await Promise.race([serving, whenAborted(signal)]);
  const ending = serving.catch((err: unknown) => log.warn({ err }, 'failed while stopping'));
  if (!(await doneWithin(systemClock, STOP_TIMEOUT_MS, ending))) log.warn('stopping without the database');
}

/** The listeners stay, since Ctrl+C under `npm start` arrives twice and the second must not cut the stop short. */
function stopSignal(log: Logger): AbortSignal {
  const stop = new AbortController();
  const onSignal = (signal: NodeJS.Signals): void => {
    if (!stop.signal.aborted) log.info({ signal }, 'stopping');
    stop.abort();
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  return stop.signal;
}
