import type { Clock } from './clock.ts';

/** A rate limit of `uses` per key and period, refilled evenly. It lives in memory, so that a refusal costs no query. */
export class Allowance {
  readonly #clock: Clock;
  readonly #periodMs: number;
  readonly #msPerUse: number;
  /** When each key's allowance is whole again, the longest unused first. */
  readonly #wholeAt = new Map<string, number>();

  constructor(clock: Clock, uses: number, periodMs: number) {
    this.#clock = clock;
    this.#periodMs = periodMs;
    this.#msPerUse = periodMs / uses;
  }

  /** Takes all of `uses`, or none and returns false. */
  take(key: string, uses = 1): boolean {
    const now = this.#clock.elapsed();
    for (const [oldest, wholeAt] of this.#wholeAt) {
      if (wholeAt > now) break;
      this.#wholeAt.delete(oldest);
    }
    const wholeAt = Math.max(now, this.#wholeAt.get(key) ?? now) + uses * this.#msPerUse;
    if (wholeAt - now > this.#periodMs) return false;
    this.#wholeAt.delete(key);
    this.#wholeAt.set(key, wholeAt);
    return true;
  }
}
