import type { Duplex } from 'node:stream';
import type { RawData, WebSocket } from 'ws';
import type { Browser } from '../../app/browser/secrets.ts';
import type { Clock } from '../../app/clock.ts';
import { fromPage, type Message } from '../messages.ts';
import { allowanceOf, DOOR } from './limits.ts';

/** WebSocket's codes. After each of them, the page connects again. */
const CLOSE_CODES = { restart: 1001, badMessage: 1008, busy: 1013 };

export interface Visitor {
  browser: Browser;
  /** What the limits for one address count by. */
  address: string;
}

export interface Listener {
  hear(message: Message): void;
  closed(): void;
}

interface Setup extends Visitor {
  socket: WebSocket;
  /** What the WebSocket runs on. */
  stream: Duplex;
  clock: Clock;
  /** Counts a message against the sender's address, and says whether that allows it. */
  addressAllows(): boolean;
}

/** One browser's WebSocket. It passes on only messages that parse and keep to the limits, beginning with one `hello`. */
export class Connection implements Visitor {
  readonly browser: Browser;
  readonly address: string;
  /** Whether it has shown a link or a seat that works. Others make way when the server is full. */
  isInvited = false;
  readonly #socket: WebSocket;
  readonly #cancelHelloWait: () => void;
  #listener: Listener | undefined;
  #hasGreeted = false;
  #hasAnsweredPing = true;

  constructor({ socket, stream, clock, browser, address, addressAllows }: Setup) {
    this.browser = browser;
    this.address = address;
    this.#socket = socket;
    this.#cancelHelloWait = clock.after(DOOR.helloMs, () => this.close('badMessage'));
    const messages = allowanceOf(clock, DOOR.messagesPerSocket);
    const bytes = allowanceOf(clock, DOOR.bytesPerSocket);
    const ifAllowed = (hear: () => void): void => {
      if (!this.#listener) return;
      if (messages.take('') && addressAllows()) hear();
      else this.close('busy');
    };
    // This also counts frames that never become a message, and what goes on coming after a close.
    stream.on('data', (chunk: Buffer) => {
      if (!bytes.take('', chunk.length)) this.cut();
    });
    socket.on('message', (data) => ifAllowed(() => this.#hear(data)));
    socket.on('ping', (data) => ifAllowed(() => socket.pong(data)));
    socket.on('pong', () =>
      ifAllowed(() => {
        this.#hasAnsweredPing = true;
      }),
    );
    // ws reports a frame that is too large or malformed, and closes the connection by itself.
    socket.on('error', () => this.#end());
    socket.on('close', () => this.#end());
  }

  listen(listener: Listener): void {
    this.#listener = listener;
  }

  /** A browser that has fallen behind is cut off. It gets the whole view when it comes back, and so misses nothing. */
  send(json: string): void {
    if (this.#socket.bufferedAmount > DOOR.unreadBytes) this.cut();
    else if (this.#listener) this.#socket.send(json);
  }

  /** Cuts the connection off if it has not answered the last ping. Browsers answer without running the page. */
  ping(): void {
    if (this.#hasAnsweredPing) this.#socket.ping();
    else this.cut();
    this.#hasAnsweredPing = false;
  }

  close(why: keyof typeof CLOSE_CODES): void {
    this.#socket.close(CLOSE_CODES[why]);
    this.#end();
  }

  cut(): void {
    this.#socket.terminate();
    this.#end();
  }

  #hear(data: RawData): void {
    const message = parse(data);
    const isInTurn = message?.type === 'ping' || (message?.type === 'hello') !== this.#hasGreeted;
    if (!message || !isInTurn) {
      this.close('badMessage');
      return;
    }
    if (message.type === 'hello') {
      this.#hasGreeted = true;
      this.#cancelHelloWait();
    }
    this.#listener?.hear(message);
  }

  #end(): void {
    const listener = this.#listener;
    this.#listener = undefined;
    this.#cancelHelloWait();
    listener?.closed();
  }
}

/** The error is dropped, since it would quote what was sent. */
function parse(data: RawData): Message | undefined {
  try {
    return fromPage.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}
