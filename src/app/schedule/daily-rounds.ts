import type { App } from '../app.ts';
import { Jobs } from '../jobs.ts';
import { type DailyJob, dailyJobs, type OwedPost, takePost } from './posts.ts';
import { turnDay } from './turn.ts';

/** The front end that shows the daily posts. */
export interface Poster {
  /** It is `tight` while requests are scarce, and `busy` while answers are slow. */
  pace(): 'usual' | 'tight' | 'busy';
  show(owed: OwedPost): Promise<void>;
}

/**
 * Servers that are taken up in one sweep. Six are eight a second, whose posts leave two thirds of Discord's limit to
 * live games. Three still serve 1,000 servers in five minutes.
 */
const PER_SWEEP = { usual: 6, tight: 3, busy: 1 };
/** A few slow channels must not hold up the rest. */
const AT_ONCE = 18;

/** Turns each server's day when it is due, and has its posts shown, at a pace that lets live games go first. */
export class DailyRounds {
  readonly #app: App;
  readonly #poster: Poster;
  /** By server, so that each post has one writer. */
  readonly #underWay: Jobs;

  constructor(app: App, poster: Poster) {
    this.#app = app;
    this.#underWay = new Jobs(app.log, 'could not post a daily round, will try again');
    this.#poster = poster;
  }

  get isDone(): boolean {
    return this.#underWay.size === 0;
  }

  /** Never waits for Discord. */
  async sweep(): Promise<void> {
    const room = Math.min(PER_SWEEP[this.#poster.pace()], AT_ONCE - this.#underWay.size);
    if (room <= 0) return;
    const due = await dailyJobs(this.#app, room + this.#underWay.size);
    const jobs = due.filter(({ scope }) => !this.#underWay.has(scope)).slice(0, room);
    for (const scope of new Set(jobs.map((job) => job.scope)))
      this.#underWay.start(scope, () => this.#run(jobs.filter((job) => job.scope === scope)));
  }

  async idle(): Promise<void> {
    await this.#underWay.idle();
  }

  async #run(jobs: DailyJob[]): Promise<void> {
    const app = this.#app;
    for (const job of jobs) {
      const id = job.postId ?? (await turnDay(app, job.scope));
      const owed = id === undefined ? undefined : await takePost(app, id);
      if (owed) await this.#poster.show(owed);
    }
  }
}
