import type { App } from '../../../app/app.ts';
import { type DailyJob, dailyJobs, takePost } from '../../../app/schedule/posts.ts';
import { turnDay } from '../../../app/schedule/turn.ts';
import type { Load } from '../requests/load.ts';
import type { Messenger } from '../requests/messenger.ts';
import { showPost } from './show-post.ts';

/**
 * Servers that are taken up in one sweep. Six are eight a second, whose posts leave two thirds of Discord's limit to
 * live games. Three still serve 1,000 servers in five minutes.
 */
const PER_SWEEP = { usual: 6, tight: 3, busy: 1 };
/** A few slow channels must not hold up the rest. */
const AT_ONCE = 18;

/** Turns each server's day when it is due, and keeps the posts up to date, at a pace that lets live games go first. */
export class DailyRounds {
  readonly #app: App;
  readonly #messenger: Messenger;
  readonly #load: Load;
  /** By server, so that each post has one writer. */
  readonly #underWay = new Map<string, Promise<void>>();

  constructor(app: App, messenger: Messenger, load: Load) {
    this.#app = app;
    this.#messenger = messenger;
    this.#load = load;
  }

  get isDone(): boolean {
    return this.#underWay.size === 0;
  }

  /** Never waits for Discord. */
  async sweep(): Promise<void> {
    const pace = this.#load.isBusy ? 'busy' : this.#messenger.budget.isTight ? 'tight' : 'usual';
    const room = Math.min(PER_SWEEP[pace], AT_ONCE - this.#underWay.size);
    if (room <= 0) return;
    const due = await dailyJobs(this.#app, room + this.#underWay.size);
    const jobs = due.filter(({ scope }) => !this.#underWay.has(scope)).slice(0, room);
    for (const scope of new Set(jobs.map((job) => job.scope))) {
      const work = this.#run(jobs.filter((job) => job.scope === scope))
        .catch((err: unknown) => this.#app.log.warn({ err }, 'could not post a daily round, will try again'))
        .finally(() => this.#underWay.delete(scope));
      this.#underWay.set(scope, work);
    }
  }

  async idle(): Promise<void> {
    await Promise.all(this.#underWay.values());
  }

  async #run(jobs: DailyJob[]): Promise<void> {
    const app = this.#app;
    for (const job of jobs) {
      const id = job.postId ?? (await turnDay(app, job.scope));
      const owed = id === undefined ? undefined : await takePost(app, id);
      if (owed) await showPost(app, this.#messenger, owed);
    }
  }
}
