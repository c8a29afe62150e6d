import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort } from './ports.ts';

export type DatabaseProxy = Awaited<ReturnType<typeof startProxy>>;

/** A loopback TCP proxy in front of the tests' Postgres server, with the faults of a network. */
export async function startProxy(serverUrl: string) {
  const target = new URL(serverUrl);
  const links = new Set<{ ends: Socket[]; silent: boolean }>();
  let swallowing = false;
  let lastWords: string | undefined;

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true });
    const link = { ends: [client, upstream], silent: swallowing };
    links.add(link);
    const forward = (from: Socket, to: Socket) => {
      from.on('error', () => {});
      from.on('close', () => link.silent || to.end());
      from.on('data', (data) => {
        if (link.silent) return;
        to.write(data);
        if (from === client && lastWords !== undefined && data.includes(lastWords)) swallow();
      });
    };
    forward(client, upstream);
    forward(upstream, client);
  });
  // The port must stay free while the proxy refuses.
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');

  function swallow() {
    swallowing = true;
    lastWords = undefined;
    for (const link of links) link.silent = true;
  }
  function cut() {
    for (const { ends } of links) for (const end of ends) end.destroy();
    links.clear();
  }
  async function refuse() {
    const closed = server.listening && once(server.close(), 'close');
    cut();
    await closed;
  }

  return {
    url: Object.assign(new URL(serverUrl), { host: `127.0.0.1:${port}` }).href,
    /** Closes the open connections. New ones work. */
    cut,
    /** Closes the open connections and refuses new ones, as a stopped server does. */
    refuse,
    /** A black hole: nothing passes, and neither side learns that the other has hung up. */
    swallow,
    /** Swallows everything after the next request that contains `text` has reached the server. */
    swallowAfter(text: string) {
      lastWords = text;
    },
    /** New connections work again. Swallowed ones stay silent, as behind a firewall that forgot them. */
    async restore() {
      swallowing = false;
      if (!server.listening) await once(server.listen(port, '127.0.0.1'), 'listening');
    },
    close: refuse,
  };
}
