import { LIMITS } from '../game/limits.ts';
import { refuse } from '../game/refusal.ts';
import { Allowance } from './allowance.ts';
import type { Clock } from './clock.ts';
import { Queue } from './queue.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** Turns floods away before they cost a query. Each process keeps its own counts. */
export class Throttle {
  readonly #actions: Allowance;
  readonly #saves: Allowance;
  readonly #invitations: Allowance;
  readonly #shares: Allowance;
  readonly #files: Allowance;
  readonly #fileQueue = new Queue();
  readonly #pictureQueue = new Queue();

  constructor(clock: Clock) {
    this.#actions = new Allowance(clock, LIMITS.actionsPerMinute, MINUTE_MS);
    this.#saves = new Allowance(clock, LIMITS.savesPerMinute, MINUTE_MS);
    this.#invitations = new Allowance(clock, LIMITS.invitationsPerHour, HOUR_MS);
    this.#shares = new Allowance(clock, LIMITS.sharesPerHour, HOUR_MS);
    this.#files = new Allowance(clock, LIMITS.filesPerHour, HOUR_MS);
  }

  countAction(userId: string): void {
    if (!this.#actions.take(userId)) refuse({ code: 'tooFast' });
  }

  countSave(userId: string): void {
    if (!this.#saves.take(userId)) refuse({ code: 'tooFast' });
  }

  countInvitations(userId: string, people: number): void {
    if (!this.#invitations.take(userId, people)) refuse({ code: 'tooManyInvitations' });
  }

  countShare(userId: string): void {
    if (!this.#shares.take(userId)) refuse({ code: 'tooManyShares' });
  }

  queueFile<File>(userId: string, make: () => Promise<File>): Promise<File> {
    if (!this.#files.take(userId)) refuse({ code: 'tooManyFiles' });
    return this.#fileQueue.add(userId, make);
  }

  queuePicture<Picture>(userId: string, draw: () => Promise<Picture>): Promise<Picture> {
    return this.#pictureQueue.add(userId, draw);
  }
}
