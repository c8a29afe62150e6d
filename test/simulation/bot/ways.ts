import type { Database } from '../../../src/store/database.ts';
import type { Observer } from '../findings.ts';
import { onStage } from './course.ts';
import { playDays } from './daily.ts';
import { playOwnTime } from './own-time.ts';
import { playEvening } from './play.ts';
import { playRoom } from './room.ts';

export const WAYS = { live: playEvening, 'own-time': playOwnTime, room: playRoom, daily: playDays };

interface Manner {
  way?: keyof typeof WAYS;
  /** On a server, statements run at once, as they come. The seed then no longer replays. */
  races?: boolean;
}

/** Plays one seed through the whole bot. */
export function playBot(
  seed: number,
  database: Database,
  observer: Observer,
  { way = 'live', races = false }: Manner = {},
) {
  return onStage(seed, database, observer, races, (stage) => WAYS[way](stage, seed));
}
