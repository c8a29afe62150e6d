import { StartFailure } from '../store/failure.ts';
import { createLogger, type Logger, type LogLevel } from './log.ts';

/** Runs a subcommand and returns its exit code. A failure becomes one line on standard error. */
export async function runCommand(level: LogLevel, work: (log: Logger) => Promise<number>): Promise<number> {
  const log = createLogger(level);
  logStrayErrors(log);
  try {
    return await work(log);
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

/** Node's own report would print every field of the error, tokens and entries included. */
function logStrayErrors(log: Logger): void {
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'uncaught exception');
    process.exit(1);
  });
}
