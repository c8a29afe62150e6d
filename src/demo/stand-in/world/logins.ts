const DAILY_LIMIT = 1000;
const DAY_MS = 86_400_000;

export interface SessionStartLimit {
  readonly total: number;
  readonly remaining: number;
  readonly reset_after: number;
  readonly max_concurrency: number;
}

/** Counts the day's gateway logins. As on Discord, exceeding the limit resets the bot's token. */
export class Logins {
  readonly #now: () => number;
  #remaining = DAILY_LIMIT;
  #resetsAt: number;
  identifies = 0;
  resumes = 0;
  tokenWasReset = false;

  constructor(now: () => number) {
    this.#now = now;
    this.#resetsAt = now() + DAY_MS;
  }

  get limit(): SessionStartLimit {
    const now = this.#now();
    if (now >= this.#resetsAt) {
      this.#remaining = DAILY_LIMIT;
      this.#resetsAt = now + DAY_MS;
    }
    const reset_after = Math.ceil(this.#resetsAt - now);
    return { total: DAILY_LIMIT, remaining: this.#remaining, reset_after, max_concurrency: 16 };
  }

  setLimit(change: Partial<Pick<SessionStartLimit, 'remaining' | 'reset_after'>>): void {
    const { remaining, reset_after } = { ...this.limit, ...change };
    this.#remaining = remaining;
    this.#resetsAt = this.#now() + reset_after;
  }

  countIdentify(): void {
    this.identifies++;
    if (this.limit.remaining > 0) this.#remaining--;
    else this.tokenWasReset = true;
  }
}
