import { once } from 'node:events';
import type { Server } from 'node:net';
import { errorCode, StartFailure } from '../store/failure.ts';
import type { Address } from './settings/config.ts';

/** Listens at HTTP_HOST and HTTP_PORT, or throws a StartFailure. */
export async function listenAt(server: Server, { host, port }: Address): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const code = errorCode(cause);
    // A restart may help here, since the program that has the port may be about to stop.
    const isBusy = code === 'EADDRINUSE';
    const message = isBusy
      ? `Port ${port} is in use. Stop the program that has it, or change HTTP_PORT.`
      : `Cannot listen on port ${port} (${code}). HTTP_HOST must be an address of this machine, and HTTP_PORT one that this user may open.`;
    throw new StartFailure(message, { restartMayHelp: isBusy, cause });
  }
}
