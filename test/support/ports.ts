import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';

/** Starts a server on a port of the system's choice on loopback, and returns the port. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** These are below the ports that systems hand out by themselves, so no other test's server or connection gets one. */
const FREE_PORTS = { from: 11_000, until: 16_000 };

/**
 * A loopback port on which nothing listens, and which no other test is given, not even in another process. Whoever
 * listens on the port above it owns it, and this process does so until it ends.
 */
export async function freePort(): Promise<number> {
  for (let port = FREE_PORTS.from; port < FREE_PORTS.until; port += 2) {
    if (!(await tryToListen(port + 1))) continue;
    const probe = await tryToListen(port);
    if (!probe) continue;
    await once(probe.close(), 'close');
    return port;
  }
  throw new Error(`No port from ${FREE_PORTS.from} to ${FREE_PORTS.until} is free.`);
}

function tryToListen(port: number): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  return once(server.listen(port, '127.0.0.1'), 'listening').then(
    () => server,
    () => undefined,
  );
}
