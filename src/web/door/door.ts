import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Logger } from 'pino';
import type { Clock } from '../../app/clock.ts';
import { HttpRefusal, pathOf, SECURITY_HEADERS } from '../../http/guard.ts';
import { closeServer, type Reply, refusalReply, refuseUpgrade } from '../../http/server.ts';
import { cookieOf } from './cookie.ts';
import { loadFiles } from './files.ts';
import { allowanceOf, DOOR } from './limits.ts';
import { Peers } from './peers.ts';
import { Sockets } from './sockets.ts';
import { checkSource, isProxy, senderOf } from './source.ts';

const SOCKET_PATH = '/live';
const HEADERS = { ...SECURITY_HEADERS, 'x-robots-tag': 'noindex' };

export interface DoorOptions {
  /** What links begin with. It has no slash at its end. */
  publicUrl(): string;
  /** Answers /healthz, on a port that is the platform's. */
  health?: (() => Promise<Reply>) | undefined;
  clock: Clock;
  log: Logger;
}

/** The HTTP server. It serves the page's files and takes WebSockets, and knows nothing of games. */
export interface Door {
  /** It does not listen yet. */
  server: Server;
  sockets: Sockets;
  /** Has each request and handshake wait for `other` first. */
  giveWayTo(other: () => Promise<unknown>): void;
  publicUrl(): string;
  close(): Promise<void>;
}

export async function createDoor({ publicUrl, health, clock, log }: DoorOptions): Promise<Door> {
  const files = await loadFiles();
  const sockets = new Sockets(clock);
  const requests = allowanceOf(clock, DOOR.requestsPerAddress);
  const server = createServer({
    headersTimeout: DOOR.requestMs,
    requestTimeout: DOOR.requestMs,
    connectionsCheckingInterval: DOOR.requestMs / 2,
  });
  // This ends a connection whose answer is not being read. ws lifts it for a WebSocket.
  server.timeout = 2 * DOOR.requestMs;
  const peers = new Peers(server, clock, (peer) => isProxy(peer, new URL(publicUrl())));

  let giveWay = async (): Promise<unknown> => undefined;

  async function answer(request: IncomingMessage): Promise<Reply> {
    const url = new URL(publicUrl());
    if (!requests.take(senderOf(request, url)))
      throw new HttpRefusal(429, 'Too many requests. Wait a moment.');
    const { method, headers } = request;
    if (method !== 'GET' && method !== 'HEAD') throw new HttpRefusal(405, 'Use GET.');
    if (headers['transfer-encoding'] || Number(headers['content-length']) > 0)
      throw new HttpRefusal(413, 'A request has no body here.');
    // A platform's check comes under a name of its own.
    if (health && /^\/healthz\/?$/.test(pathOf(request))) return health();
    const origins = checkSource(request, url);
    const path = pathOf(request);
    if (path === SOCKET_PATH)
      throw new HttpRefusal(426, 'This takes a WebSocket, which a proxy must pass on.');
    const file = files(path, request);
    if (!file) throw new HttpRefusal(404, 'There is nothing at this address.');
    if (path !== '/') return file;
    const own = {
      'set-cookie': cookieOf(request, url).header,
      'content-security-policy': policyFor(origins),
    };
    return { ...file, headers: { ...file.headers, ...own } };
  }

  /** Refusals are not logged, so that a flood cannot fill the disk. */
  function asRefusal(err: unknown): HttpRefusal {
    if (err instanceof HttpRefusal) return err;
    log.error({ err }, 'could not answer a browser');
    return new HttpRefusal(500, 'The log has the details.');
  }

  server.on('request', async (request, response) => {
    if (!peers.admits(request, response)) return;
    await giveWay();
    if (request.socket.destroyed) return;
    const reply = await answer(request).catch((error: unknown) => refusalReply(asRefusal(error)));
    response.writeHead(reply.status ?? 200, { ...HEADERS, ...reply.headers }).end(reply.body);
  });
  server.on('upgrade', async (request, stream, head) => {
    // Node no longer watches this socket, and ws does not yet.
    stream.on('error', () => stream.destroy());
    await giveWay();
    try {
      const url = new URL(publicUrl());
      checkSource(request, url);
      if (pathOf(request) !== SOCKET_PATH) throw new HttpRefusal(404, 'There is no such socket.');
      sockets.open(request, stream, head, url);
    } catch (error) {
      refuseUpgrade(stream, asRefusal(error).status);
    }
  });
  // A failure to listen is the caller's. Later ones, such as running out of file handles, must not end the bot.
  server.once('listening', () => server.on('error', (err) => log.warn({ err }, 'web server error')));

  return {
    server,
    sockets,
    giveWayTo(other) {
      giveWay = other;
    },
    publicUrl,
    close: () => Promise.all([sockets.close(), closeServer(server)]).then(() => {}),
  };
}

/** Safari 15 does not count a WebSocket as 'self', so the policy names it. A policy cannot name an IPv6 address. */
function policyFor(origins: string[]): string {
  const sockets = origins
    .filter((origin) => !origin.includes('['))
    .map((origin) => origin.replace('http', 'ws'));
  const own = "connect-src 'self'";
  return SECURITY_HEADERS['content-security-policy'].replace(own, [own, ...sockets].join(' '));
}
