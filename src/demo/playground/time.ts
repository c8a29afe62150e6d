import type { Clock } from '../../app/clock.ts';

const SHORTEST_STEP_MS = 1000;

/** What it takes to lead a bot through a stretch of time. */
export interface Sleeper {
  /** The next moment at which it has something to do. */
  dueAt(): Promise<number | null>;
  /** Does all that is due, and resolves when that is delivered. */
  catchUp(): Promise<void>;
}

/** The time that the bot, the stand-in and the page share. It runs like another clock, and can be moved ahead of it. */
export class MovableTime {
  readonly clock: Clock;
  #ahead = 0;
  #moves: Promise<unknown> = Promise.resolve();
  readonly #acting = new Set<Promise<unknown>>();
  #sleeper: Sleeper | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(base: Clock) {
    this.clock = {
      ...base,
      now: () => base.now() + this.#ahead,
      elapsed: () => base.elapsed() + this.#ahead,
    };
  }

  /** How far it has been moved in all, in milliseconds. */
  get ahead(): number {
    return this.#ahead;
  }

  lead(sleeper: Sleeper): void {
    this.#sleeper = sleeper;
  }

  onMove(listener: () => void): void {
    this.#listeners.add(listener);
  }

  /** Runs `action` between two moves, since an interaction that a move overtakes would miss its three seconds. */
  async whileStill<Value>(action: () => Promise<Value>): Promise<Value> {
    const acted = this.#moves.then(action);
    this.#acting.add(acted);
    return acted.finally(() => this.#acting.delete(acted));
  }

  forward(ms: number): Promise<void> {
    const moved = Promise.allSettled([this.#moves, ...this.#acting]).then(() => this.#move(ms));
    this.#moves = moved.catch(() => {});
    return moved;
  }

  /** Stops at everything that falls due, since the bot takes a deadline that it has missed for an outage. */
  async #move(ms: number): Promise<void> {
    const goal = this.#ahead + ms;
    await this.#sleeper?.catchUp();
    for (let least = SHORTEST_STEP_MS; this.#ahead < goal; ) {
      const wait = ((await this.#sleeper?.dueAt()) ?? Number.POSITIVE_INFINITY) - this.clock.now();
      // What stays overdue must not turn a day into a step for each second.
      least = wait > 0 ? SHORTEST_STEP_MS : 2 * least;
      this.#ahead = Math.min(goal, this.#ahead + Math.max(Math.ceil(wait), least));
      await this.#sleeper?.catchUp();
    }
    for (const listener of this.#listeners) listener();
  }
}
