import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { listen } from './ports.ts';

/** A loopback TCP proxy that makes a Postgres server `delayMs` of round trip away, and counts the round trips. */
export async function distantServer(serverUrl: string, delayMs = 0) {
  const target = new URL(serverUrl);
  const sockets = new Set<Socket>();
  let roundTrips = 0;
  let held: (() => void)[] | undefined;

  const travel = (arrive: () => void) => {
    if (held) held.push(arrive);
    else if (delayMs > 0) setTimeout(arrive, delayMs);
    else arrive();
  };

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true });
    let tripsBeforeRequest = 0;
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    }
    client.on('data', (data) => {
      tripsBeforeRequest = roundTrips;
      upstream.write(data);
    });
    upstream.on('data', (data) => {
      const trip = tripsBeforeRequest + 1;
      travel(() => {
        roundTrips = Math.max(roundTrips, trip);
        client.write(data);
      });
    });
    client.on('close', () => upstream.end());
    upstream.on('close', () => travel(() => client.end()));
  });
  const port = await listen(server);

  return {
    url: Object.assign(new URL(serverUrl), { host: `127.0.0.1:${port}` }).href,
    /** How many have followed each other so far. Those that are under way together count as one. */
    get roundTrips() {
      return roundTrips;
    },
    /** Keeps the server's replies back until the returned function is called. */
    hold() {
      const replies: (() => void)[] = [];
      held = replies;
      return () => {
        held = undefined;
        for (const arrive of replies) arrive();
      };
    },
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
