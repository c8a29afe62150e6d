import type { Refusal } from '../../game/refusal.ts';
import { Refused } from '../../game/refusal.ts';
import type { Answer } from '../answer.ts';
import type { Seen, Visit } from '../visit.ts';

/** Gives `instead` the answer if the action is refused for this one reason, which is no fault of the player's. */
export async function unless(
  visit: Visit,
  code: Refusal['code'],
  instead: (seen: Seen) => Answer,
  attempt: () => Promise<Answer>,
): Promise<Answer> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof Refused && error.refusal.code === code && visit.seen) return instead(visit.seen);
    throw error;
  }
}
