import { Coverage, type Observer } from './findings.ts';

/** A cause can lie a whole round before the audit that finds its effect. */
const REPORTED_STEPS = 300;
const STEP_LENGTH = 200;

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

/** Plays every seed, and reports each failure with its last steps and the command that replays it. */
export async function runBatch({ level, firstSeed, seeds, play, trace, tell }: Batch) {
  const coverage = new Coverage();
  const failures: string[] = [];
  for (let seed = firstSeed; seed < firstSeed + seeds; seed += 1) {
    const steps: string[] = [];
    try {
      await play(seed, { coverage, trace: trace ?? ((step) => void steps.push(step)) });
    } catch (error) {
      const cause = error instanceof Error && !('check' in error) ? error.stack : String(error);
      const report = [
        ...steps.slice(-REPORTED_STEPS).map((step) => step.slice(0, STEP_LENGTH)),
        `Seed ${seed} failed. ${cause}`,
        `Replay: npm run simulate -- ${level} --seed ${seed} --trace`,
      ].join('\n');
      failures.push(report);
      tell?.(report);
    }
    const played = seed - firstSeed + 1;
    if (seeds >= 100 && played % Math.ceil(seeds / 10) === 0)
      tell?.(`${played} played, ${failures.length} failed`);
  }
  return { coverage, failures };
}
