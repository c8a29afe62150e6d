import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../../app/clock.ts';
import { DOOR } from './limits.ts';
import { networkOf } from './source.ts';

/** Limits the TCP connections of each address, before anything is read from them. WebSockets are not counted here. */
export class Peers {
  readonly #clock: Clock;
  /** By network. A proxy's connections are not listed, since they are everybody's. */
  readonly #open = new Map<string, Set<Duplex>>();
  readonly #shutOutUntil = new LRUCache<string, number>({ max: DOOR.connections.inAll });
  readonly #unanswered = new WeakMap<Socket, number>();

  constructor(server: Server, clock: Clock, isProxy: (peer: string) => boolean) {
    this.#clock = clock;
    server.maxConnections = DOOR.connections.inAll;
    server.on('connection', (socket) => {
      if (!isProxy(socket.remoteAddress ?? '')) this.#add(socket);
    });
    server.on('upgrade', ({ socket }) => this.#open.get(peerOf(socket))?.delete(socket));
  }

  /**
   * Whether the request is to be answered. Node parses all that a connection has sent in one go, so thousands of
   * requests in a row would hold everything else up. Whoever sends those loses their connections for a while.
   */
  admits({ socket }: IncomingMessage, response: ServerResponse): boolean {
    if (socket.destroyed) return false;
    const count = (step: number): number => {
      const unanswered = (this.#unanswered.get(socket) ?? 0) + step;
      this.#unanswered.set(socket, unanswered);
      return unanswered;
    };
    response.once('close', () => count(-1));
    if (count(1) <= DOOR.unansweredRequests) return true;
    const peer = peerOf(socket);
    this.#shutOutUntil.set(peer, this.#clock.elapsed() + DOOR.shutOutMs);
    for (const each of [socket, ...(this.#open.get(peer) ?? [])]) each.destroy();
    return false;
  }

  #add(socket: Socket): void {
    const peer = peerOf(socket);
    const open = this.#open.get(peer) ?? new Set();
    const isShutOut = this.#clock.elapsed() < (this.#shutOutUntil.get(peer) ?? 0);
    if (isShutOut || open.size >= DOOR.connections.perAddress) {
      socket.destroy();
      return;
    }
    this.#open.set(peer, open.add(socket));
    socket.once('close', () => {
      open.delete(socket);
      if (this.#open.get(peer)?.size === 0) this.#open.delete(peer);
    });
  }
}

function peerOf(socket: Socket): string {
  return networkOf(socket.remoteAddress ?? '');
}
