import { Allowance } from '../app/allowance.ts';
import type { Clock } from '../app/clock.ts';
import { Recent } from '../discord/recent.ts';
import { LIMITS } from '../game/limits.ts';
import { refuse } from '../game/refusal.ts';

const MINUTE_MS = 60_000;
/** Far more than arrive within the three seconds in which a second answer could still be given. */
const REMEMBERED_IDS = 10_000;

/** Turns away repeated events and floods before they cost a query. */
export class Doorman {
  readonly #actions: Allowance;
  readonly #invitations: Allowance;
  readonly #seen = new Recent(REMEMBERED_IDS);

  constructor(clock: Clock) {
    this.#actions = new Allowance(clock, LIMITS.actionsPerMinute, MINUTE_MS);
    this.#invitations = new Allowance(clock, LIMITS.invitationsPerHour, 60 * MINUTE_MS);
  }

  isNew(interactionId: string): boolean {
    if (this.#seen.has(interactionId)) return false;
    this.#seen.add(interactionId);
    return true;
  }

  countAction(userId: string): void {
    if (!this.#actions.take(userId)) refuse({ code: 'tooFast' });
  }

  countInvitations(userId: string, people: number): void {
    if (!this.#invitations.take(userId, people)) refuse({ code: 'tooManyInvitations' });
  }
}
