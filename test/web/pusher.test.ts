import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pusher } from '../../src/web/pusher.ts';
import { fakeClock } from '../support/clock.ts';

/** Each view takes a millisecond, and all else takes `othersMs` in each turn of the event loop. */
function room(othersMs: number, answers: Promise<void>[] = []) {
  const clock = fakeClock();
  const letOthersRun = () => setImmediate().then(() => clock.advance(othersMs));
  const pusher = new Pusher({ ...clock, letOthersRun }, () => answers);
  const shown: number[] = [];
  const viewers = Array.from({ length: 300 }, (_, index) => ({
    async show() {
      clock.advance(1);
      shown.push(index);
    },
  }));
  return { clock, pusher, viewers, shown };
}

test('Stop reaches a room in well under its grace, also when typing fills the bot’s time', async () => {
  const { clock, pusher, viewers, shown } = room(200);
  for (const viewer of viewers) pusher.ask(viewer, 'turn');
  await pusher.idle();
  expect(shown).toHaveLength(300);
  expect(clock.elapsed()).toBeLessThan(1000);
});

test('news waits for Discord’s answers, and a new phase goes ahead of both', async () => {
  let answer = () => {};
  const answering = new Promise<void>((resolve) => {
    answer = resolve;
  });
  const { pusher, viewers, shown } = room(0, [answering]);
  for (const viewer of viewers) pusher.ask(viewer, 'news');
  for (let turns = 0; turns < 5; turns++) await setImmediate();
  expect(shown).toEqual([]);
  pusher.ask(viewers[299], 'turn');
  await expect.poll(() => shown[0]).toBe(299);
  expect(shown.length).toBeLessThan(10);
  answer();
  await pusher.idle();
  expect(shown).toHaveLength(300);
});
