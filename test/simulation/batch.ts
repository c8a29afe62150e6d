import { Coverage, type Observer } from './findings.ts';

export interface Batch {
  /** The arguments of `npm run simulate` that choose this level and database. */
  level: string;
  firstSeed: number;
  seeds: number;
  play(seed: number, observer: Observer): void | Promise<void>;
  trace?: Observer['trace'];
  /** Told of each failure at once, and of each tenth of the batch. */
  tell?(news: string): void;
}

/** Plays every seed, and reports each failure with the command that replays it. */
export async function runBatch({ level, firstSeed, seeds, play, trace, tell }: Batch) {
  const coverage = new Coverage();
  const failures: string[] = [];
  for (let seed = firstSeed; seed < firstSeed + seeds; seed += 1) {
    try {
      await play(seed, { coverage, trace });
    } catch (error) {
      const cause = error instanceof Error && !('check' in error) ? error.stack : String(error);
      const report = `Seed ${seed} failed. ${cause}\nReplay: npm run simulate -- ${level} --seed ${seed} --trace`;
      failures.push(report);
      tell?.(report);
    }
    const played = seed - firstSeed + 1;
    if (seeds >= 100 && played % Math.ceil(seeds / 10) === 0)
      tell?.(`${played} played, ${failures.length} failed`);
  }
  return { coverage, failures };
}
