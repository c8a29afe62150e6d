import type { Logger } from 'pino';

/** Work that a sweep starts and does not wait for, with at most one job under way for each key. */
export class Jobs {
  readonly #log: Logger;
  readonly #failure: string;
  readonly #underWay = new Map<string, Promise<void>>();

  /** `failure` is what the log says of a job that throws. */
  constructor(log: Logger, failure: string) {
    this.#log = log;
    this.#failure = failure;
  }

  get size(): number {
    return this.#underWay.size;
  }

  has(key: string): boolean {
    return this.#underWay.has(key);
  }

  /** Does nothing if a job with this key is under way. */
  start(key: string, job: () => Promise<void>): void {
    if (this.has(key)) return;
    const work = job()
      .catch((err: unknown) => this.#log.warn({ err }, this.#failure))
      .finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, work);
  }

  idle(): Promise<unknown> {
    return Promise.all(this.#underWay.values());
  }
}
