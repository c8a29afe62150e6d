import type { BuiltInfo } from '../../../src/app/answers/format.ts';
import type { PublicLists } from '../public/index.ts';
import type { Judge } from './judge.ts';
import { Tally } from './tally.ts';

/** A short list holds only the commonest answers, so knowing it is too easy to justify doubt. */
const LEAST_ENTRIES = 100;
const LEAST_PERCENT = { city: 95, others: 98 };

/** How much of the public lists one of ours knows, with its written additions. */
export interface Coverage {
  id: string;
  known: Tally;
  saysUnknown: boolean;
  /** It knows so much that saying "not in our lists" keeps within the goals, or its source is complete. */
  mayDoubt: boolean;
}

/** Cities are measured on the complete list of towns, and all others on every public list of their category. */
export function coverageOf(judge: Judge, lists: PublicLists, id: string, info: BuiltInfo): Coverage {
  const known = new Tally();
  const pool = id === 'city' ? lists.towns : [...lists.solutions, ...lists.reference];
  for (const entry of pool.flatMap((list) => (list.id === id ? list.entries : []))) {
    const found = judge.alone(id, entry);
    // A near miss gets its sign whether or not the list may doubt what it does not know.
    if (found) known.add(found.isKnown || found.sign === 'near');
  }
  const least = LEAST_PERCENT[id === 'city' ? id : 'others'];
  const knowsEnough = known.trials >= LEAST_ENTRIES && 100 * known.hits >= least * known.trials;
  return { id, known, saysUnknown: info.isNearlyComplete, mayDoubt: knowsEnough || info.isComplete };
}
