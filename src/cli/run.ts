import { startBot } from '../bot.ts';
import { systemClock } from '../runtime/clock.ts';
import { type Config, loadConfig } from '../runtime/config.ts';
import { StartFailure } from '../runtime/failure.ts';
import { createLogger, type Logger } from '../runtime/log.ts';
import { doneWithin, whenAborted } from '../runtime/within.ts';
import { openDatabase } from '../store/database.ts';

/** Leaves a second of the promised five for a busy machine. */
const STOP_TIMEOUT_MS = 4_000;

/** Runs the bot until it is told to stop, and returns the exit code. */
export async function run(env: NodeJS.ProcessEnv, cwd: string): Promise<number> {
  const log = createLogger('info');
  logStrayErrors(log);
  try {
    const config = loadConfig(env, cwd);
    log.level = config.logLevel;
    const signal = stopSignal(log);
    await untilStopped(serve(config, log, signal), log, signal);
    return 0;
  } catch (err) {
    if (err instanceof StartFailure) {
      log.debug({ err }, 'cannot run');
      console.error(err.message);
      return err.exitCode;
    }
    log.fatal({ err }, 'unexpected error');
    console.error('slf-bot stopped on an unexpected error. The log has the details.');
    return 1;
  }
}

async function serve(
  { token, apiUrl, shards, database: location }: Config,
  log: Logger,
  signal: AbortSignal,
): Promise<void> {
  const stopRequested = whenAborted(signal);
  const database = await openDatabase(location, log);
  try {
    const starting = startBot({ token, apiUrl, shards, database, log, clock: systemClock, signal });
    const bot = await Promise.race([starting, stopRequested]);
    if (bot === undefined) return;
    console.log(`slf-bot is running. Add it to a server: ${bot.inviteUrl}`);
    const failure = await Promise.race([bot.failure, stopRequested]);
    await bot.stop();
    if (failure) throw failure;
  } finally {
    await database.close().catch((err: unknown) => log.warn({ err }, 'could not close the database'));
  }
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

/** Node's own report would print every field of the error, tokens and entries included. */
function logStrayErrors(log: Logger): void {
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'uncaught exception');
    process.exit(1);
  });
}
