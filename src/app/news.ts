import type { Logger } from 'pino';
import { isUnavailable } from '../store/database.ts';

/** Follows Discord's news of servers and channels in order, and keeps it while the database is away. */
export class News {
  readonly #log: Logger;
  readonly #waiting: (() => Promise<void>)[] = [];
  #work: Promise<void> | undefined;

  constructor(log: Logger) {
    this.#log = log;
  }

  /** `follow` is called again if the database was away. */
  add(follow: () => Promise<void>): void {
    this.#waiting.push(follow);
  }

  /** Resolves when all is followed, or when the database has turned out to be away. It never rejects. */
  async catchUp(): Promise<void> {
    if (this.#waiting.length > 0) this.#work ??= this.#followAll();
    await this.#work;
  }

  async #followAll(): Promise<void> {
    try {
      for (let follow = this.#waiting[0]; follow; follow = this.#waiting[0]) {
        await follow().catch((err: unknown) => {
          if (isUnavailable(err)) throw err;
          this.#log.error({ err }, 'could not follow news of a server');
        });
        this.#waiting.shift();
      }
    } catch (err) {
      this.#log.error({ err }, 'could not follow news of a server, will try again');
    } finally {
      this.#work = undefined;
    }
  }
}
