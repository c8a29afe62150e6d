import { cpuFigures, missedFigure } from '../compare.ts';
import { Hall } from '../hall.ts';
import type { Options } from '../options.ts';
import { type Figure, figure, percentile } from '../report.ts';
import { limitFigures, peakOf, type Seen, watchRequests } from '../requests.ts';
import type { Rig } from '../rig.ts';
import { inSession } from '../session.ts';
import { beginMeasuring } from '../traffic.ts';
import { watchPeakMb } from '../usage.ts';

export async function room(rig: Rig, options: Options): Promise<Figure[]> {
  const setup = { program: 'bot', place: await rig.newPlace('postgres'), servers: 1 } as const;
  return inSession(rig, setup, async (session) => {
    const { program, tally } = session;
    await session.limit(true);
    await program.order('watch holds');
    const [requests, endMeasuring, peakMb] = [
      watchRequests(session),
      beginMeasuring(session),
      watchPeakMb(program.pid),
    ];
    await tally.follow(new Hall(session, options).play());
    const measurement = endMeasuring();
    const { holdMs, holdCpuMs } = await program.order('stop watching');
    return [
      missedFigure(measurement.answerMs),
      figure('p99 to answer', percentile(measurement.answerMs, 99), 'ms'),
      figure('the slowest answer', percentile(measurement.answerMs, 100), 'ms'),
      ...limitFigures(session, requests),
      ...channelFigures(requests),
      figure('the longest hold', holdMs, 'ms'),
      figure('the longest hold, in processor time of all threads', holdCpuMs, 'ms'),
      figure('resident memory, at its peak', peakMb(), 'MB'),
      ...cpuFigures('bot', [measurement]),
    ];
  });
}

function channelFigures(requests: readonly Seen[]): Figure[] {
  const limits = [
    { name: 'posts', method: 'POST', path: '/channels/', most: 5, seconds: 5 },
    { name: 'edits', method: 'PATCH', path: '/channels/', most: 5, seconds: 5 },
    { name: 'deletions', method: 'DELETE', path: '/channels/', most: 5, seconds: 5 },
    { name: 'follow-ups', method: 'POST', path: '/webhooks/', most: 30, seconds: 60 },
  ];
  return limits.map(({ name, method, path, most, seconds }) => {
    const these = requests.filter((each) => each.method === method && each.route.startsWith(path));
    const title = `most ${name} in the channel in ${seconds} s, of ${these.length}`;
    return figure(title, peakOf(these, seconds), '', { atMost: most });
  });
}
