import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Allowance } from '../../app/allowance.ts';
import type { Clock } from '../../app/clock.ts';
import { repeatEvery } from '../../app/timeouts.ts';
import { HttpRefusal } from '../../http/guard.ts';
import { Connection, type Listener } from './connection.ts';
import { cookieOf } from './cookie.ts';
import { allowanceOf, DOOR } from './limits.ts';
import { senderOf } from './source.ts';

/** How long a browser has to confirm a close. */
const CLOSE_MS = 1000;

export type Welcome = (connection: Connection) => Listener;

/** All open WebSockets, and the limits on how many there are. */
export class Sockets {
  /** Unset while the bot is starting or stopping. */
  welcome: Welcome | undefined;
  readonly #clock: Clock;
  readonly #server: WebSocketServer;
  /** The oldest comes first. */
  readonly #all = new Set<Connection>();
  readonly #byAddress = new Map<string, Set<Connection>>();
  readonly #cookies = new WeakMap<IncomingMessage, string>();
  readonly #opened: Allowance;
  readonly #messages: Allowance;
  readonly #stopPinging: () => Promise<void>;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#opened = allowanceOf(clock, DOOR.socketsOpenedPerAddress);
    this.#messages = allowanceOf(clock, DOOR.messagesPerAddress);
    const options = {
      noServer: true,
      clientTracking: false,
      maxPayload: DOOR.messageBytes,
      autoPong: false,
      closeTimeout: CLOSE_MS,
      // One message of a connection in each turn of the event loop, so that Discord's events get theirs.
      allowSynchronousEvents: false,
    };
    this.#server = new WebSocketServer(options);
    this.#server.on('headers', (lines, request) => lines.push(`Set-Cookie: ${this.#cookies.get(request)}`));
    this.#stopPinging = repeatEvery(clock, DOOR.pingEveryMs, async () => {
      for (const connection of this.#all) connection.ping();
    });
  }

  /** Throws an HttpRefusal if the handshake is not to be answered. */
  open(request: IncomingMessage, stream: Duplex, head: Buffer, publicUrl: URL): void {
    const { welcome } = this;
    const address = senderOf(request, publicUrl);
    if (!this.#opened.take(address)) throw new HttpRefusal(429, 'Too many connections.');
    if (!welcome) throw new HttpRefusal(503, 'The bot is starting or stopping.');
    const neighbours = this.#byAddress.get(address) ?? new Set();
    this.#makeRoom(neighbours, DOOR.sockets.perAddress);
    this.#makeRoom(this.#all, DOOR.sockets.inAll);
    const { browser, header } = cookieOf(request, publicUrl);
    if (!browser) throw new Error('A new secret was malformed.');
    this.#cookies.set(request, header);
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const addressAllows = (): boolean => this.#messages.take(address);
      const connection = new Connection({
        socket,
        stream,
        clock: this.#clock,
        browser,
        address,
        addressAllows,
      });
      this.#all.add(connection);
      this.#byAddress.set(address, neighbours.add(connection));
      socket.on('close', () => this.#remove(connection));
      connection.listen(welcome(connection));
    });
  }

  async close(): Promise<void> {
    await this.#stopPinging();
    for (const connection of this.#all) connection.cut();
  }

  /** Strangers who hold connections open must not keep players out. */
  #makeRoom(connections: Set<Connection>, most: number): void {
    if (connections.size < most) return;
    const stranger = [...connections].find(({ isInvited }) => !isInvited);
    if (!stranger) throw new HttpRefusal(503, 'Too many connections.');
    stranger.cut();
    this.#remove(stranger);
  }

  #remove(connection: Connection): void {
    this.#all.delete(connection);
    const neighbours = this.#byAddress.get(connection.address);
    neighbours?.delete(connection);
    if (neighbours?.size === 0) this.#byAddress.delete(connection.address);
  }
}
