import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';
import type { Person } from '../../src/demo/stand-in/index.ts';
import type { Block, Button, Request, SheetBlock, ToPage, View } from '../../src/web/page/protocol.ts';

export type Answer = Extract<ToPage, { id: number }>;

export interface PhoneOptions extends ClientOptions {
  /** That of an earlier visit. */
  cookie?: string | undefined;
  /** Where to connect, if a proxy would stand between the link and the bot. */
  via?: string;
}

/** The newest link for a browser that the person has been shown on Discord. */
export function linkShownTo(person: Person): string {
  const link = person.screen.match(/https?:\/\/[\w.:-]+\/#[\w.-]+/g)?.at(-1);
  if (!link) throw new Error(`There is no link on this screen:\n${person.screen}`);
  return link;
}

/** Speaks to the bot as the page does, without a browser. */
export class Phone {
  readonly socket: WebSocket;
  /** Everything that the bot has sent, as it came. */
  readonly received: string[] = [];
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  cookie: string | undefined;
  view: View | undefined;
  /** The code that the bot has told the page to go on with. */
  movedTo: string | undefined;
  readonly #listeners = new Set<(message: ToPage) => void>();
  #lastId = 0;

  /** Connects, and says nothing yet. */
  constructor(link: string, { cookie, via, ...options }: PhoneOptions = {}) {
    const { origin } = new URL(link);
    this.cookie = cookie;
    const headers = { ...(cookie && { cookie }), ...options.headers };
    this.socket = new WebSocket(`${via ?? origin}/live`, { origin, ...options, headers });
    this.socket.on('upgrade', (response) => {
      this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0];
    });
    this.socket.on('error', () => {}).setMaxListeners(0);
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('message', (data) => {
      this.received.push(String(data));
      const message: ToPage = JSON.parse(String(data));
      if (message.type === 'view') this.view = message.view;
      if (message.type === 'moved') this.movedTo = message.code;
      for (const listener of this.#listeners) listener(message);
    });
  }

  /** Resolves when the phone has its first view, or has been sent on. */
  static async open(link: string, options?: PhoneOptions): Promise<Phone> {
    const phone = new Phone(link, options);
    await once(phone.socket, 'open');
    phone.socket.send(JSON.stringify({ type: 'hello', code: new URL(link).hash.slice(1), language: 'en' }));
    await phone.#next(() => true);
    return phone;
  }

  /** The view without the page's own words, for a search. */
  get text(): string {
    return JSON.stringify([this.view?.head, this.view?.blocks]);
  }

  get sheet(): SheetBlock | undefined {
    return this.#blocks.find((block) => block.kind === 'sheet');
  }

  button(label: string): Button | undefined {
    const buttons = this.#blocks.flatMap((block) => ('buttons' in block ? block.buttons : []));
    return [...buttons, ...(this.view?.links ?? [])].find((button) => button.label === label);
  }

  press(label: string): Promise<Answer> {
    const button = this.button(label);
    if (!button) throw new Error(`There is no button "${label}" in ${this.text}`);
    return this.request(button.request);
  }

  join(name: string): Promise<Answer> {
    return this.request({ do: 'join', name });
  }

  request(request: Request): Promise<Answer> {
    return this.#ask({ type: 'press', request });
  }

  /** The answer comes after the commit, for which a test's clock has to move or something else has to happen. */
  type(category: number, text: string): Promise<Answer> {
    const { round, lettersDrawn } = this.sheet ?? {};
    return this.#ask({ type: 'type', round, lettersDrawn, fields: [{ category, text }] });
  }

  /** Resolves when the bot has read all that the phone has sent, and the phone all that the bot has. */
  async sync(): Promise<void> {
    this.socket.send('{"type":"ping"}');
    await this.#next(({ type }) => type === 'pong');
  }

  async until(isReady: () => unknown): Promise<void> {
    if (!isReady()) await this.#next(() => Boolean(isReady()));
  }

  get #blocks(): Block[] {
    return this.view?.blocks ?? [];
  }

  #ask(message: object): Promise<Answer> {
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ ...message, id }));
    return this.#next((answer) => 'id' in answer && answer.id === id) as Promise<Answer>;
  }

  #next(isWanted: (message: ToPage) => boolean): Promise<ToPage> {
    return new Promise((resolve, reject) => {
      const fail = (code: number) => reject(new Error(`The socket was closed with ${code}.`));
      const listener = (message: ToPage) => {
        if (!isWanted(message)) return;
        this.#listeners.delete(listener);
        this.socket.off('close', fail);
        resolve(message);
      };
      this.#listeners.add(listener);
      this.socket.once('close', fail);
    });
  }
}
