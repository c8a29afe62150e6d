import { once } from 'node:events';
import { type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { HttpRefusal } from './guard.ts';

export interface Reply {
  status?: number;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

/** The connection is closed, since the request's body may not have been read. */
export function refusalReply({ status, message }: Pick<HttpRefusal, 'status' | 'message'>): Reply {
  const headers = { 'content-type': 'text/plain; charset=utf-8', connection: 'close' };
  return { status, headers, body: message };
}

export function jsonReply(value: unknown, status = 200): Reply {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

/** Node hands over the bare socket of a WebSocket's handshake, and no longer watches it. */
export function refuseUpgrade(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}

/** WebSockets have to be ended first. */
export async function closeServer(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
