import type { FromPage, ToPage, View } from './protocol.ts';

type Question = Extract<FromPage, { id: number }>;
type WithoutId<Message> = Message extends unknown ? Omit<Message, 'id'> : never;

/** `lost` says only that no answer came. The bot may have done it all the same. */
export type Answer = Extract<ToPage, { id: number }> | { type: 'lost' };

interface Listener {
  view(view: View): void;
  lost(): void;
}

const RETRY_MS = { first: 400, most: 8000, whenBusy: 5000 };
/** How long the bot may be silent before it is pinged, and how long it then has to answer. */
const QUIET_MS = { idle: 20_000, asked: 3000, pinged: 5000 };
const TRY_LATER = 1013;

/** The socket to the bot. A sleeping phone loses it without being told, so silence is always checked. */
export class Connection {
  readonly #listener: Listener;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #socket: WebSocket | undefined;
  #hasView = false;
  #lastId = 0;
  #failures = 0;
  #timer = 0;
  #isChecking = false;
  #clockOffset = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
    const wake = (): void => {
      if (document.hidden) return;
      if (this.#socket) this.#ping();
      else this.connect();
    };
    document.addEventListener('visibilitychange', wake);
    addEventListener('pageshow', wake);
    addEventListener('online', wake);
    this.connect();
  }

  get isOpen(): boolean {
    return this.#hasView;
  }

  /** The bot's time, since a phone's own clock may be wrong. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  ask(question: WithoutId<Question>): Promise<Answer> {
    if (!this.#hasView) return Promise.resolve({ type: 'lost' });
    this.#lastId += 1;
    const id = this.#lastId;
    this.#send({ ...question, id });
    if (this.#waiting.size === 0 && !this.#isChecking) this.#after(QUIET_MS.asked, () => this.#ping());
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  connect(): void {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/live`);
    this.#socket = socket;
    socket.onopen = () =>
      this.#send({ type: 'hello', code: location.hash.slice(1), language: navigator.language });
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => this.#retry(code === TRY_LATER ? RETRY_MS.whenBusy : 0);
    this.#isChecking = true;
    this.#after(QUIET_MS.idle, () => this.#retry());
  }

  #hear(message: ToPage): void {
    if ('now' in message) this.#clockOffset = message.now - Date.now();
    if ('id' in message) {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
    this.#isChecking = false;
    this.#after(this.#waiting.size > 0 ? QUIET_MS.asked : QUIET_MS.idle, () => this.#ping());
    if (message.type === 'view') {
      this.#hasView = true;
      this.#failures = 0;
      this.#listener.view(message.view);
    } else if (message.type === 'moved') {
      history.replaceState(null, '', `#${message.code}`);
      this.connect();
    }
  }

  #ping(): void {
    if (this.#socket?.readyState === WebSocket.CONNECTING) return;
    this.#send({ type: 'ping' });
    this.#isChecking = true;
    this.#after(QUIET_MS.pinged, () => this.#retry());
  }

  /** The wait is spread out, so that a whole room does not come back in the same moment. */
  #retry(leastMs = 0): void {
    this.#drop();
    const wait = Math.max(leastMs, Math.min(RETRY_MS.most, RETRY_MS.first * 2 ** this.#failures));
    this.#failures += 1;
    this.#after(wait * (0.5 + Math.random()), () => this.connect());
    this.#listener.lost();
  }

  #drop(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#hasView = false;
    if (socket) {
      socket.onopen = null;
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
    }
    for (const resolve of this.#waiting.values()) resolve({ type: 'lost' });
    this.#waiting.clear();
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #send(message: FromPage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}
