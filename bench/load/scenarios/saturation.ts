import { againstBaseline, cpuFigures, lostFigure } from '../compare.ts';
import type { Options } from '../options.ts';
import { type Figure, figure, ratios } from '../report.ts';
import type { Rig } from '../rig.ts';

/** Whole games on Postgres as fast as they go, with rate limits off. */
export async function saturation(rig: Rig, options: Options): Promise<Figure[]> {
  const { bot, baseline, lost } = await againstBaseline(rig, options, 'postgres', (traffic) =>
    traffic.flatOut(options.seconds),
  );
  const [ours, bare] = [bot, baseline].map((side) => side.map(({ perSecond }) => perSecond));
  const percent = ratios(ours, bare).map((ratio) => 100 * ratio);
  const [ourCpu, bareCpu] = [bot, baseline].map((side) => side.map(({ cpu }) => cpu.program + cpu.postgres));
  return [
    figure('bot: interactions', ours, '/s'),
    figure('baseline: interactions', bare, '/s'),
    figure('bot against baseline', percent, '%', { atLeast: 50 }),
    figure('CPU with Postgres, bot against baseline', ratios(ourCpu, bareCpu), '×', { atMost: 2 }),
    lostFigure(lost),
    ...cpuFigures('bot', bot),
    ...cpuFigures('baseline', baseline),
  ];
}
