import type { Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { HttpRefusal } from '../../../http/guard.ts';
import { refuseUpgrade } from '../../../http/server.ts';
import { updateOf } from '../view/seat.ts';
import { checkSource } from './guard.ts';
import { type Site, seatOf } from './routes.ts';

/**
 * Sends each seat its view whenever that changes, and returns how to stop. Over WebSockets, because a
 * browser opens only six event streams to one host.
 */
export function serveLive(http: Server, { room, time }: Site): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 128 });
  const senders = new Set<() => void>();
  let pending: NodeJS.Immediate | undefined;
  const changed = (): void => {
    pending ??= setImmediate(() => {
      pending = undefined;
      for (const send of senders) send();
    });
  };
  const unsubscribe = room.discord.onChange(changed);
  room.mailbox?.onChange(changed);
  time.onMove(changed);

  http.on('upgrade', (request, socket, head) => {
    try {
      checkSource(request);
      const seat = seatOf(room, request);
      if (!seat) throw new HttpRefusal(404, 'No such seat.');
      sockets.handleUpgrade(request, socket, head, (client) => {
        let sent: string | undefined;
        const send = (): void => {
          const update = updateOf(room, seat, time);
          if (update.version !== sent) client.send(JSON.stringify(update));
          sent = update.version;
        };
        senders.add(send);
        client.on('close', () => senders.delete(send)).on('error', () => client.terminate());
        send();
      });
    } catch (error) {
      refuseUpgrade(socket, error instanceof HttpRefusal ? error.status : 500);
    }
  });

  return () => {
    unsubscribe();
    clearImmediate(pending);
    for (const client of sockets.clients) client.terminate();
  };
}
