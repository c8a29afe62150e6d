import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import pretty from 'pino-pretty';
import { safeError } from './safe-error.ts';

export type { Logger };

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Log errors as `log.error({ err }, 'what failed')`: only their safe parts are written. */
export function createLogger(level: LogLevel, destination: DestinationStream = standardOutput()): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: safeError, error: safeError },
      hooks: {
        // Given no message, pino would copy the error's own past the serializer.
        logMethod(args, write) {
          const [first, message] = args;
          if (typeof first === 'object' && message === undefined) write.call(this, first, '');
          else write.apply(this, args);
        },
      },
    },
    destination,
  );
}

/** Written synchronously, so that the last lines before an exit are not lost. */
function standardOutput(): DestinationStream {
  return process.stdout.isTTY ? pretty({ sync: true }) : pino.destination({ sync: true });
}
