import { LIMITS } from '../game/limits.ts';
import { refuse } from '../game/refusal.ts';
import { Allowance } from './allowance.ts';
import type { Clock } from './clock.ts';

const MINUTE_MS = 60_000;

/** Turns floods away before they cost a query. Each process keeps its own counts. */
export class Throttle {
  readonly #actions: Allowance;
  readonly #invitations: Allowance;

  constructor(clock: Clock) {
    this.#actions = new Allowance(clock, LIMITS.actionsPerMinute, MINUTE_MS);
    this.#invitations = new Allowance(clock, LIMITS.invitationsPerHour, 60 * MINUTE_MS);
  }

  countAction(userId: string): void {
    if (!this.#actions.take(userId)) refuse({ code: 'tooFast' });
  }

  countInvitations(userId: string, people: number): void {
    if (!this.#invitations.take(userId, people)) refuse({ code: 'tooManyInvitations' });
  }
}
