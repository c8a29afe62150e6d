import { once } from 'node:events';
import type { Server } from 'node:net';
import { errorCode, StartFailure } from '../store/failure.ts';
import type { Address } from './settings/config.ts';

/** Throws a StartFailure that names the variable to change. */
export async function listenAt(
  server: Server,
  { host, port, fromPlatform }: Address,
  variables = { port: fromPlatform ? 'PORT' : 'HTTP_PORT', host: 'HTTP_HOST' },
): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const code = errorCode(cause);
    // A restart may help here, since the program that has the port may be about to stop.
    const isBusy = code === 'EADDRINUSE';
    const message = isBusy
      ? `Port ${port} is in use. Stop the program that has it, or change ${variables.port}.`
      : `Cannot listen on port ${port} (${code}). ${variables.host} must be an address of this machine, and ${variables.port} one that this user may open.`;
    throw new StartFailure(message, { restartMayHelp: isBusy, cause });
  }
}
