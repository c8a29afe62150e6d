import type { MessageSnapshot, Person, Server, StandIn, TextChannel } from '../../src/demo/stand-in/index.ts';

const BOARD_PATIENCE_MS = 120_000;

/** A server with one channel, in which one game follows another. */
export class Venue {
  readonly server: Server;
  readonly channel: TextChannel;
  /** The ids of the messages that `clear` has deleted. */
  readonly cleared = new Set<string>();
  #earlier = new Set<string>();
  #watcher: (() => void) | undefined;

  constructor(discord: StandIn) {
    this.server = discord.createServer();
    this.channel = this.server.createChannel('games');
  }

  /** Sets the last game's messages aside and deletes older ones, so that looking stays cheap. */
  clear(): void {
    for (const message of this.channel.messages.filter(({ id }) => this.#earlier.has(id))) {
      this.channel.deleteMessage(message);
      this.cleared.add(message.id);
    }
    this.#earlier = new Set(this.channel.messages.map(({ id }) => id));
  }

  noteChange(): void {
    this.#watcher?.();
  }

  /** Resolves as soon as a public message of this game is as wanted. */
  until(isWanted: (message: MessageSnapshot) => boolean, watcher: Person): Promise<MessageSnapshot> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`The next board did not come. ${watcher.name} sees:\n${watcher.screen}`));
      }, BOARD_PATIENCE_MS);
      this.#watcher = () => {
        const board = this.channel.messages.findLast((each) => !this.#earlier.has(each.id) && isWanted(each));
        if (!board) return;
        clearTimeout(timer);
        this.#watcher = undefined;
        resolve(board);
      };
      this.#watcher();
    });
  }
}

/** Wakes only the venue whose message changed: `discord.until` would ask every waiting game at every request. */
export class Venues {
  readonly #discord: StandIn;
  readonly #byServer = new Map<string | undefined, Venue>();
  readonly #free: Venue[];

  constructor(discord: StandIn, count: number) {
    this.#discord = discord;
    this.#free = Array.from({ length: count }, () => this.#create());
    discord.onEvent(({ name, guildId }) => {
      if (name === 'MESSAGE_CREATE' || name === 'MESSAGE_UPDATE') this.#byServer.get(guildId)?.noteChange();
    });
  }

  get all(): Venue[] {
    return [...this.#byServer.values()];
  }

  take(): Venue {
    const venue = this.#free.shift() ?? this.#create();
    venue.clear();
    return venue;
  }

  giveBack(venue: Venue): void {
    this.#free.push(venue);
  }

  #create(): Venue {
    const venue = new Venue(this.#discord);
    this.#byServer.set(venue.server.id, venue);
    return venue;
  }
}
