import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { openDatabase } from '../../src/store/database.ts';
import { freshLocation } from '../support/databases.ts';
import { listen } from '../support/ports.ts';

/** A database without tables on the tests' server. */
export async function freshUrl() {
  const location = await freshLocation('server');
  return location.kind === 'server' ? location.url : '';
}

/** Opens it as a bot does, until the test ends. */
export async function openUrl(url: string, { log = createLogger('silent'), asTool = false } = {}) {
  const database = await openDatabase({ kind: 'server', url }, log, { asTool });
  onTestFinished(database.close);
  return database;
}

export const needsChange = (words: RegExp) => ({ exitCode: 78, message: expect.stringMatching(words) });

/** A loopback proxy that counts how often a client speaks after the server has, or as the first. */
export async function countRoundTrips(url: string) {
  const target = new URL(url);
  let count = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true });
    let answered = true;
    client.on('data', () => {
      if (answered) count += 1;
      answered = false;
    });
    upstream.on('data', () => {
      answered = true;
    });
    client.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => client.destroy()).pipe(client);
  });
  const port = await listen(server);
  onTestFinished(async () => void (await once(server.close(), 'close')));
  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${port}` }).href,
    async during(work: () => PromiseLike<unknown>) {
      const before = count;
      await work();
      return count - before;
    },
  };
}
