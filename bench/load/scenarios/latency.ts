import { againstBaseline, cpuFigures, lostFigure } from '../compare.ts';
import type { DatabaseKind, Options } from '../options.ts';
import { type Figure, figure, percentile, ratios } from '../report.ts';
import type { Rig } from '../rig.ts';
import type { Measurement } from '../traffic.ts';

const GOAL_MS = { postgres: 50, embedded: 100 };

/** The time to answer at a set rate, with rate limits off. */
export async function latency(rig: Rig, options: Options): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const kind of options.databases) figures.push(...(await latencyOn(rig, options, kind)));
  return figures;
}

async function latencyOn(rig: Rig, options: Options, kind: DatabaseKind): Promise<Figure[]> {
  const rate = kind === 'postgres' ? options.rate : options.rate / 2;
  const { bot, baseline, lost } = await againstBaseline(rig, options, kind, (traffic) =>
    traffic.atRate(rate, options.seconds),
  );
  const at = (
    percent: number,
    side: Measurement[],
    of: 'answerMs' | 'delayMs' | 'phaseMs' = 'answerMs',
  ): number[] => side.map((measurement) => percentile(measurement[of], percent));
  return [
    figure('bot: p99 to answer', at(99, bot), 'ms', { atMost: GOAL_MS[kind] }),
    figure('baseline: p99 to answer', at(99, baseline), 'ms'),
    figure('p99, bot against baseline', ratios(at(99, bot), at(99, baseline)), '×', { atMost: 2 }),
    figure('bot: p50 to answer', at(50, bot), 'ms'),
    figure('baseline: p50 to answer', at(50, baseline), 'ms'),
    figure('bot: p99 to a new board', at(99, bot, 'phaseMs'), 'ms'),
    figure("bot: p99 of the generator's own delay", at(99, bot, 'delayMs'), 'ms'),
    lostFigure(lost),
    ...cpuFigures('bot', bot),
    ...cpuFigures('baseline', baseline),
  ].map((each) => ({ ...each, name: `${kind} at ${rate}/s, ${each.name}` }));
}
