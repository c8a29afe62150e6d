import { PATIENCE } from '../game/limits.ts';
import { pendingWork } from '../store/pending.ts';
import type { App } from './app.ts';

/** While there is work, asking more often would only add statements. */
const ASK_EVERY_MS = 10_000;

/**
 * The sweep asks the database every second for due deadlines and undelivered games. This pauses it while no game is
 * live, so that a serverless database can go to sleep.
 */
export class SweepPause {
  readonly #app: App;
  readonly #longestMs: number;
  #until = 0;
  #askAt = 0;
  #timesEnded = 0;
  #hasBlockedGames = false;

  /** What another process leaves to this one, such as redrawing old boards, waits for at most `longestMs`. */
  constructor(app: App, longestMs: number) {
    this.#app = app;
    this.#longestMs = longestMs;
  }

  get isOn(): boolean {
    return this.#app.clock.elapsed() < this.#until;
  }

  /** Whether no change to a channel or a role can matter to any game. */
  get ignoresChannels(): boolean {
    return this.isOn && !this.#hasBlockedGames;
  }

  /** Ends the pause. Call it after anything that may have left work for the sweep. */
  end(): void {
    this.#timesEnded += 1;
    this.#until = 0;
    this.#askAt = this.#app.clock.elapsed() + ASK_EVERY_MS;
  }

  /** Begins the pause if nothing is left to do before its end. */
  async beginIfIdle(): Promise<void> {
    const { db, clock, shards } = this.#app;
    if (clock.elapsed() < this.#askAt) return;
    this.#askAt = clock.elapsed() + ASK_EVERY_MS;
    const timesEnded = this.#timesEnded;
    const work = await pendingWork(db, shards, clock.now() - PATIENCE.idleToEnd);
    if (work.isBusy || this.#timesEnded !== timesEnded) return;
    clock.adoptSystemTime();
    this.#hasBlockedGames = work.hasBlockedGames;
    this.#until = clock.elapsed() + Math.min(this.#longestMs, (work.nextDueAt ?? Infinity) - clock.now());
    this.#askAt = this.#until;
  }
}
