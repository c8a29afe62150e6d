import { expect, test } from 'vitest';
import { runBatch } from './batch.ts';
import { ensure } from './findings.ts';

test('a failure is reported with the last steps of its own seed', async () => {
  const { failures } = await runBatch({
    level: 'server',
    firstSeed: 1,
    seeds: 2,
    play(seed, { trace }) {
      for (let step = 1; step <= 1000; step += 1) trace?.(`seed ${seed} step ${step}`);
      ensure(seed === 1, 'kept', () => 'gone');
    },
  });
  const [lines] = failures.map((report) => report.split('\n'));
  expect([lines[0], ...lines.slice(-3)]).toEqual([
    'seed 2 step 701',
    'seed 2 step 1000',
    'Seed 2 failed. Error: kept: gone',
    'Replay: npm run simulate -- server --seed 2 --trace',
  ]);
});
