import { setTimeout } from 'node:timers/promises';
import { systemClock } from '../../../src/app/clock.ts';
import { type DemoOptions, startDemo } from '../../../src/cli/demo.ts';
import { Random } from '../../simulation/random.ts';
import { fakeClock } from '../../support/clock.ts';

const STEP_MS = 50;

/**
 * The demo at 11:00 UTC on 5 January 2026, with the same letters in every run, for visitors who press faster than a
 * human. Its clock runs at a tenth of its speed while the bot works. On a busy machine, the bot would otherwise find
 * itself slow, and put off panels and pictures.
 */
export async function startSite(options: DemoOptions = {}) {
  const clock = { ...fakeClock(Date.parse('2026-01-05T11:00Z')), letOthersRun: systemClock.letOthersRun };
  const demo = await startDemo({ random: new Random(1).next, ...options, clock });
  demo.room.discord.answerTimeoutMs = 30_000;
  let isOpen = true;
  void (async () => {
    while (isOpen) {
      await setTimeout(STEP_MS);
      await Promise.race([demo.idle(), setTimeout(9 * STEP_MS)]);
      clock.advance(STEP_MS);
    }
  })();
  const close = () =>
    demo.close().finally(() => {
      isOpen = false;
    });
  return { ...demo, close, linger: clock.linger };
}
