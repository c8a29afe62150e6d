import { cpuFigures, lostFigure, missedFigure } from '../compare.ts';
import { amidLiveGames } from '../evening.ts';
import type { Options } from '../options.ts';
import { pause } from '../pace.ts';
import { connect } from '../postgres.ts';
import { type Figure, figure, percentile } from '../report.ts';
import type { Rig } from '../rig.ts';
import { inSession, rateLimited, type Session } from '../session.ts';
import { within } from '../tally.ts';
import { beginMeasuring } from '../traffic.ts';
import { residentMb } from '../usage.ts';

/** The load outlasts the window by more than any goal allows, so that lifting the limits turns no miss into a hit. */
const AFTERMATH_SECONDS = 4;

export async function crowd(rig: Rig, options: Options): Promise<Figure[]> {
  const url = await rig.postgres.createDatabase();
  const sql = connect(url);
  const setup = { program: 'bot', place: { DATABASE_URL: url }, servers: options.live } as const;
  return inSession(rig, setup, async (session) => {
    const figures = await amidLiveGames(session, sql, options, options.live, () => measure(session, options));
    return figures();
  }).finally(() => sql.end());
}

/** Returns the figures as a function, to be called when all that was due in the window has come. */
async function measure(session: Session, { window }: Options): Promise<() => Figure[]> {
  const { tally, calls, discord, program } = session;
  const [from, before, endMeasuring] = [performance.now(), { ...calls }, beginMeasuring(session)];
  const resident: number[] = [];
  for (let tenth = 0; tenth < 10; tenth++) {
    await pause(window / 10);
    resident.push(residentMb(program.pid));
  }
  const [to, after, refused, measurement] = [
    performance.now(),
    { ...calls },
    rateLimited(discord),
    endMeasuring(),
  ];
  await pause(Math.min(AFTERMATH_SECONDS, window / 2));
  const { heapBytes } = await program.order('collect');
  return () => {
    const [answers, phases, deadlines] = [tally.answers, tally.phases, tally.deadlines].map((samples) =>
      within(samples, from, to),
    );
    return [
      missedFigure(answers),
      figure(`p99 until a deadline fires, of ${deadlines.length}`, percentile(deadlines, 99), 'ms', {
        atMost: 1500,
      }),
      figure('interactions', answers.length / window, '/s'),
      figure('calls under the global limit', (after.global - before.global) / window, '/s'),
      figure('p99 to answer', percentile(answers, 99), 'ms'),
      figure(`p99 to a new phase, of ${phases.length}`, percentile(phases, 99), 'ms'),
      figure('requests that got a 429', (100 * refused) / (after.all - before.all), '%'),
      figure('resident memory, highest reading', Math.max(...resident), 'MB'),
      figure('live heap afterwards', heapBytes / 2 ** 20, 'MB'),
      lostFigure(tally.lost),
      ...cpuFigures('bot', [measurement]),
    ];
  };
}
