import { setImmediate } from 'node:timers/promises';
import type { FakeClock } from '../../support/clock.ts';
import type { Random } from '../random.ts';

/** Short enough for a stopgap, sent after two seconds, to arrive within Discord's three. */
const SLICE_MS = 400;

interface Waiter {
  at: number;
  mayGo: () => boolean;
  go: () => void;
}

/** Stops the bot at each query and request and wherever it gives way, and lets the seed choose which goes on next. */
export class Scheduler {
  readonly #random: Random;
  readonly #clock: FakeClock;
  readonly #running = new Set<Promise<void>>();
  #waiting: Waiter[] = [];

  constructor(random: Random, clock: FakeClock) {
    this.#random = random;
    this.#clock = clock;
  }

  get isIdle() {
    return this.#waiting.length === 0;
  }

  /** Resolves when chosen, and not before `delayMs` have passed on the fake clock. */
  turn(delayMs = 0, mayGo = () => true) {
    return new Promise<void>((go) => this.#waiting.push({ at: this.#clock.now() + delayMs, mayGo, go }));
  }

  /** Nothing else is chosen until the returned function is called. */
  hold() {
    let release = () => {};
    const running = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.#running.add(running);
    return () => {
      this.#running.delete(running);
      release();
    };
  }

  during<T>(work: Promise<T>) {
    return work.finally(this.hold());
  }

  /** Lets up to `steps` waiters go on, each until the bot has come to rest again. */
  async run(steps = Number.POSITIVE_INFINITY) {
    for (let left = steps; ; left -= 1) {
      do {
        await Promise.all(this.#running);
        await setImmediate();
      } while (this.#running.size > 0);
      const ready = this.#waiting.filter(({ at, mayGo }) => at <= this.#clock.now() && mayGo());
      if (left === 0 || ready.length === 0) return;
      const chosen = this.#random.pick(ready);
      this.#waiting = this.#waiting.filter((waiter) => waiter !== chosen);
      chosen.go();
    }
  }

  async pass(ms: number) {
    await this.run();
    for (let left = ms; left > 0; ) {
      const slice = this.isIdle ? left : Math.min(left, SLICE_MS);
      this.#clock.advance(slice);
      left -= slice;
      await this.run();
    }
  }

  /** Until nothing waits, however slow. */
  async drain() {
    do await this.pass(SLICE_MS);
    while (!this.isIdle);
  }
}
