import type { Sql } from 'postgres';
import type { MessageSnapshot } from '../../../src/demo/stand-in/index.ts';
import { LANGUAGES, wordsIn } from '../../../src/locales/index.ts';
import { labelsOn } from '../../../test/support/moves.ts';
import { lostFigure, missedFigure } from '../compare.ts';
import { copyModels, type DailyServer, playModels, storeServers } from '../daily-servers.ts';
import { amidLiveGames } from '../evening.ts';
import { PLAYERS } from '../model-server.ts';
import type { Options } from '../options.ts';
import { pause, sleepUntil } from '../pace.ts';
import { connect } from '../postgres.ts';
import { seeded } from '../random.ts';
import { type Figure, figure, percentile } from '../report.ts';
import { limitFigures, watchRequests } from '../requests.ts';
import type { Rig } from '../rig.ts';
import { inSession, type Session } from '../session.ts';
import { type Tally, within } from '../tally.ts';
import { watchPeakMb } from '../usage.ts';

const GOAL_SECONDS = 300;
/** For storing one server, which must be over before the calm is measured. */
const STORING_MS = 5;

export async function daily(rig: Rig, options: Options): Promise<Figure[]> {
  const models = await playModels(rig, LANGUAGES.slice(0, options.languages), seeded(options.seed));
  const url = await rig.postgres.createDatabase();
  const sql = connect(url);
  const servers = options.servers + options.beside;
  return inSession(rig, { program: 'bot', place: { DATABASE_URL: url }, servers }, async (session) => {
    const copies = copyModels(session, models, options.servers);
    const figures = await amidLiveGames(session, sql, options, options.beside, async () => {
      const hour = Date.now() + copies.length * STORING_MS + options.calm * 1000;
      await storeServers(sql, models, copies, hour);
      return measure(session, sql, options, copies, hour);
    });
    return figures();
  }).finally(() => sql.end());
}

/** Returns the figures as a function, to be called when all that was due in the rush has come. */
async function measure(
  session: Session,
  sql: Sql,
  options: Options,
  servers: DailyServer[],
  hour: number,
): Promise<() => Figure[]> {
  const { program, tally, cpu } = session;
  const [stored, from] = [performance.now(), performance.now() + hour - Date.now()];
  const cpuWhenStored = cpu();
  await sleepUntil(from);
  await program.order('watch holds');
  const [requests, peakMb, before] = [watchRequests(session), watchPeakMb(program.pid), cpu()];
  const giveUpAt = from + 2 * GOAL_SECONDS * 1000;
  for (const server of servers)
    while (postsOf(server).length === 0 && performance.now() < giveUpAt) await pause(0.25);
  const [rushEnd, after] = [performance.now(), cpu()];
  await pause(options.after);
  const to = performance.now();
  const { holdMs, holdCpuMs } = await program.order('stop watching');
  const [limits, residentMb] = [limitFigures(session, requests), peakMb()];
  await checkPosts(sql, servers, hour);

  const last = Math.max(...servers.map((server) => postsOf(server)[0].createdAt));
  const edited = servers.filter(({ venue, yesterdaysPost }) => venue.channel.messages[0] !== yesterdaysPost);
  /** Less what the live games would have taken anyway. */
  const perServer = (who: 'program' | 'postgres'): number =>
    (after[who] - before[who] - ((before[who] - cpuWhenStored[who]) * (rushEnd - from)) / (from - stored)) /
    servers.length;
  return () => [
    figure(`until the last of ${servers.length} servers has its one post`, (last - hour) / 1000, 's', {
      atMost: GOAL_SECONDS,
    }),
    figure(`yesterday's posts that were edited ${options.after} s later`, edited.length),
    ...limits,
    ...liveFigures('before the hour: ', tally, stored, from),
    ...liveFigures('in the rush: ', tally, from, to),
    lostFigure(tally.lost),
    figure('the longest hold', holdMs, 'ms'),
    figure('the longest hold, in processor time of all threads', holdCpuMs, 'ms'),
    figure('resident memory, at its peak', residentMb, 'MB'),
    figure("CPU per server until the last post, the bot's process", perServer('program'), 'ms'),
    figure('CPU per server until the last post, Postgres', perServer('postgres'), 'ms'),
  ];
}

/** A season's announcement, which comes on one day of the month, has no such button. */
function postsOf({ venue, language, yesterdaysPost }: DailyServer): MessageSnapshot[] {
  return venue.channel.messages.filter(
    (message) =>
      message.id !== yesterdaysPost.id && labelsOn(message).includes(wordsIn(language).labels.write),
  );
}

async function checkPosts(sql: Sql, servers: DailyServer[], hour: number): Promise<void> {
  for (const server of servers) {
    const posts = postsOf(server);
    const players = wordsIn(server.language).schedule.players(PLAYERS);
    const [post] = posts;
    if (
      posts.length !== 1 ||
      post.createdAt < hour ||
      ![server.closing, players].every((part) => post.text.includes(part))
    )
      throw new Error(
        `A server should have one post with the result of ${server.closing}, and has:\n${posts.join('\n\n')}`,
      );
  }
  const owed = await sql`
    select from daily_posts where message_id is null union all select from schedules where due_at <= now()`;
  if (owed.length > 0) throw new Error(`All servers have their post, and the bot plans ${owed.length} more.`);
}

function liveFigures(prefix: string, tally: Tally, from: number, to: number): Figure[] {
  const [answers, phases, deadlines] = [tally.answers, tally.phases, tally.deadlines].map((samples) =>
    within(samples, from, to),
  );
  const spread = (name: string, values: number[]): Figure[] => [
    figure(`${prefix}median ${name}, of ${values.length}`, percentile(values, 50), 'ms'),
    figure(`${prefix}p99 ${name}`, percentile(values, 99), 'ms'),
  ];
  return [
    missedFigure(answers, prefix),
    ...spread('to answer', answers),
    ...spread('to a new board', phases),
    ...spread('until a deadline fires', deadlines),
  ];
}
