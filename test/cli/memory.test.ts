import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { NODE } from './program.ts';

/** Keeps allocating objects that survive, with the module's timers run by hand. Prints the young generation's MB. */
const SCRIPT = `
  const timers = [];
  globalThis.setTimeout = globalThis.setInterval = (run) => (timers.push(run), { unref() {} });
  const { keepHeapSmall, youngGenerationBytes } = await import('./dist/cli/memory.js');
  const kept = [];
  function allocate(between) {
    for (let i = 0; i < 3e6; i++) {
      kept[i % 5e5] = { list: [i, i] };
      if (i % 1e4 === 0) between();
    }
    return Math.round(youngGenerationBytes() / 2 ** 20);
  }
  keepHeapSmall();
  const loading = allocate(() => {});
  timers.pop()();
  console.log(JSON.stringify({ loading, running: allocate(timers.pop()) }));
`;

it("holds V8's young generation back while the program loads, and at 32 MB after that", async () => {
  // Node 24's own limit, so that the test means the same on every version.
  const args = ['--max-semi-space-size=64', '--input-type=module', '--eval', SCRIPT];
  const { loading, running } = JSON.parse((await promisify(execFile)(NODE, args)).stdout);
  expect(loading).toBeLessThanOrEqual(8);
  expect(running).toBe(32);
});
