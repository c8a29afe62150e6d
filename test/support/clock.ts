import type { Clock } from '../../src/app/clock.ts';
import { lingering } from './human-second.ts';

export interface FakeClock extends Clock {
  /** Moves time on, running each timer that falls due at its own moment. Does not await what they start. */
  advance(ms: number): void;
  /** Moves the time of day on while timers and `elapsed` stand still, as on a machine that is suspended. */
  suspend(ms: number): void;
  /** Lets a second elapse, while the time of day stays. */
  linger(): void;
}

export function fakeClock(start = Date.UTC(2026, 0, 1)): FakeClock {
  let now = start;
  let suspended = 0;
  const timers = new Set<{ at: number; run: () => void }>();
  const firstDue = (until: number) =>
    [...timers].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at)[0];
  return lingering({
    now: () => now + suspended,
    elapsed: () => now - start,
    adoptSystemTime() {},
    // A real turn of the event loop would race with whatever the test does next.
    async letOthersRun() {},
    suspend(ms) {
      suspended += ms;
    },
    after(ms, run) {
      const timer = { at: now + Math.max(0, ms), run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      const until = now + ms;
      for (let timer = firstDue(until); timer; timer = firstDue(until)) {
        timers.delete(timer);
        now = timer.at;
        timer.run();
      }
      now = until;
    },
  });
}
