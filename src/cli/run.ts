import { startBot } from '../bot.ts';
import { systemClock } from '../runtime/clock.ts';
import { type Config, loadConfig } from '../runtime/config.ts';
import { StartFailure } from '../runtime/failure.ts';
import { createLogger, type Logger } from '../runtime/log.ts';
import { openDatabase } from '../store/database.ts';

const STOP_TIMEOUT_MS = 4_500;

/** Runs the bot until it is told to stop, and returns the exit code. */
export async function run(env: NodeJS.ProcessEnv, cwd: string): Promise<number> {
  const log = createLogger('info');
  logStrayErrors(log);
  try {
    const config = loadConfig(env, cwd);
    log.level = config.logLevel;
    await serve(config, log);
    return 0;
  } catch (err) {
    if (err instanceof StartFailure) {
      log.debug({ err }, 'could not start');
      console.error(err.message);
      return err.exitCode;
    }
    log.fatal({ err }, 'unexpected error');
    console.error('slf-bot stopped on an unexpected error. The log has the details.');
    return 1;
  }
}

async function serve({ token, apiUrl, database: location }: Config, log: Logger): Promise<void> {
  const stopRequested = stopSignal(log);
  const database = await openDatabase(location, log);
  try {
    const starting = startBot({ token, apiUrl, database, log, clock: systemClock });
    const bot = await Promise.race([starting, stopRequested]);
    if (bot === undefined) return;
    console.log(`slf-bot is running. Add it to a server: ${bot.inviteUrl}`);
    await stopRequested;
    await bot.stop();
  } finally {
    await database.close();
  }
}

/** The listeners stay, since Ctrl+C under `npm start` arrives twice and the second must not cut the stop short. */
async function stopSignal(log: Logger): Promise<undefined> {
  const signal = await new Promise<NodeJS.Signals>((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });
  log.info({ signal }, 'stopping');
  systemClock.after(STOP_TIMEOUT_MS, () => {
    log.error('did not stop in time');
    process.exit(1);
  });
  return undefined;
}

/** Node's own report would print every field of the error, tokens and entries included. */
function logStrayErrors(log: Logger): void {
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'uncaught exception');
    process.exit(1);
  });
}
