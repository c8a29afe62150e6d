import { StartFailure } from '../failure.ts';

/** A failure that the host has to mend. */
export function refusal(message: string, cause?: unknown): StartFailure {
  return new StartFailure(message, { restartMayHelp: false, cause });
}
