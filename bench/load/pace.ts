import { setTimeout } from 'node:timers/promises';

/**
 * Decides when a game's next step happens, and tells it when it was due.
 * `followsOn` marks a player's second step in a row, such as sending the form they opened.
 */
export type Pace = <T>(step: (due: number) => Promise<T>, followsOn: boolean) => Promise<T>;

export const atOnce: Pace = (step) => step(performance.now());

/** A timer may fire a little early, which would flatter a latency. */
export async function sleepUntil(time: number): Promise<void> {
  while (performance.now() < time) await setTimeout(Math.ceil(time - performance.now()));
}

export function pause(seconds: number): Promise<void> {
  return sleepUntil(performance.now() + seconds * 1000);
}

/** As fast as the bot goes, with no more than `limit` steps under way among all who share it. */
export function sharing(limit: number): Pace {
  const queue: (() => void)[] = [];
  let free = limit;
  return async (step) => {
    if (free > 0) free -= 1;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      return await step(performance.now());
    } finally {
      const next = queue.shift();
      if (next) next();
      else free += 1;
    }
  };
}
