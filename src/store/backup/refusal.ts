import { StartFailure } from '../failure.ts';

/** A failure that lasts until the host changes something. */
export function refusal(message: string, cause?: unknown): StartFailure {
  return new StartFailure(message, { restartMayHelp: false, cause });
}
