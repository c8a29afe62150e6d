import type { Database } from '../../../src/store/database.ts';
import type { Observer } from '../findings.ts';
import { onStage } from './course.ts';
import { playDays } from './daily.ts';
import { playOwnTime } from './own-time.ts';
import { playEvening } from './play.ts';
import { playRoom } from './room.ts';

export const WAYS = { live: playEvening, 'own-time': playOwnTime, room: playRoom, daily: playDays };

/** Plays one seed through the whole bot. */
export function playBot(
  seed: number,
  database: Database,
  observer: Observer,
  way: keyof typeof WAYS = 'live',
) {
  return onStage(seed, database, observer, (stage) => WAYS[way](stage, seed));
}
