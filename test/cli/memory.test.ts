import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { NODE } from './program.ts';

/** Keeps allocating objects that survive, with the module's timers run by hand. Prints the young generation's highest MB. */
const SCRIPT = `
  const timers = [];
  globalThis.setTimeout = globalThis.setInterval = (run) => (timers.push(run), { unref() {} });
  const { keepHeapSmall, youngGenerationBytes } = await import('./dist/cli/memory.js');
  const kept = [];
  function allocate(between) {
    let most = 0;
    for (let i = 0; i < 3e6; i++) {
      kept[i % 2e4] = { list: [i, i] };
      if (i % 1e4 !== 0) continue;
      between();
      most = Math.max(most, youngGenerationBytes());
    }
    return Math.round(most / 2 ** 20);
  }
  keepHeapSmall();
  const loading = allocate(() => {});
  timers.pop()();
  console.log(JSON.stringify({ loading, running: allocate(timers.pop()) }));
`;

it("holds V8's young generation back while the program loads, and at 16 MB after that", async () => {
  // Node 24's own limit, so that the test means the same on every version.
  const args = ['--max-semi-space-size=64', '--input-type=module', '--eval', SCRIPT];
  const { loading, running } = JSON.parse((await promisify(execFile)(NODE, args)).stdout);
  // Node 24 overshoots by a few megabytes before it collects. Without the module, both would be 64.
  expect(loading).toBeLessThan(16);
  expect(running).toBeGreaterThanOrEqual(16);
  expect(running).toBeLessThan(32);
});

it('changes V8’s flags from 400 games on, and V8 knows them', async () => {
  // V8 derives this tag from its flags.
  const script = `
    import { cachedDataVersionTag } from 'node:v8';
    let check, games;
    globalThis.setInterval = (run) => ((check = run), { unref() {} });
    (await import('./dist/cli/memory.js')).compactHeapWhenCrowded(() => games);
    console.log(JSON.stringify([0, 399, 400, 10].map((count) => ((games = count), check(), cachedDataVersionTag()))));
  `;
  const { stdout, stderr } = await promisify(execFile)(NODE, ['--input-type=module', '--eval', script]);
  const [none, few, many, fewAgain] = JSON.parse(stdout);
  expect([stderr, few === none, many === few, fewAgain === many]).toEqual(['', true, false, false]);
});
