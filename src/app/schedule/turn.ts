// Closing one daily round and opening the next. Each step before the one transaction may be repeated.
import { SCHEDULE } from '../../game/schedule.ts';
import type { Game } from '../../game/state.ts';
import { insertDay } from '../../store/daily-games.ts';
import { AT_ONCE, insertPost, makePostsDue, type NewPost } from '../../store/daily-posts.ts';
import type { Db } from '../../store/database.ts';
import { assignReminders, renewReminders } from '../../store/reminders.ts';
import {
  holdSchedule,
  postponeSchedule,
  readSchedule,
  type Schedule,
  saveSchedule,
} from '../../store/schedules.ts';
import { noteSeasonDay } from '../../store/seasons.ts';
import { endStreaksExcept, extendStreaks } from '../../store/streaks.ts';
import type { App } from '../app.ts';
import { closeDay, finaliseDay } from '../daily/close.ts';
import { playersOfDay } from '../daily/look.ts';
import { prepareDay } from '../daily/open.ts';
import { skipUnreadable } from '../look.ts';
import { dateAt } from '../time/calendar.ts';
import { nextSpan, type Span, wasWholeDay } from './timing.ts';

const AFTER_FAILURE_MS = 60_000;

/** Runs `work` on the server's schedule, and never beside other such work of this process. */
export function withSchedule<Result>(
  app: App,
  scope: string,
  work: (schedule: Schedule | undefined) => Promise<Result>,
): Promise<Result> {
  return app.locks.acquire(`schedule ${scope}`, async () => work(await readSchedule(app.db, scope)));
}

/** Turns the day if it is due. Returns the ID of the post that is owed for that. */
export function turnDay(app: App, scope: string): Promise<string | undefined> {
  return withSchedule(app, scope, async (schedule) => {
    if (!schedule?.gameId || !schedule.dueAt || schedule.dueAt.getTime() > app.clock.now()) return undefined;
    try {
      return await turn(app, schedule, schedule.gameId);
    } catch (err) {
      await postponeSchedule(app.db, schedule, app.clock.now() + AFTER_FAILURE_MS);
      throw err;
    }
  });
}

async function turn(app: App, schedule: Schedule, gameId: string): Promise<string | undefined> {
  const { scope, previousId } = schedule;
  const players = await closeRound(app, gameId);
  if (previousId !== null) await finaliseDay(app, previousId).catch(skipUnreadable);
  const now = app.clock.now();
  const isPlayed = players.length > 0;
  const isWhole = wasWholeDay(schedule, now);
  const isMissed = !isPlayed && isWhole;
  const counted = {
    ...schedule,
    previousId: isPlayed ? gameId : null,
    streak: isMissed ? 0 : schedule.streak + Number(isPlayed),
    quietDays: isPlayed ? 0 : schedule.quietDays + Number(isMissed),
  };
  const hasNoChannel = schedule.isRemoved || schedule.trouble === 'channelGone';
  const pauses = hasNoChannel || counted.quietDays >= SCHEDULE.quietDaysToPause;
  const day = pauses ? undefined : await prepare(app, counted, nextSpan(schedule, now));
  return app.db.transaction(async (tx) => {
    if (!(await holdSchedule(tx, scope, schedule))) return undefined;
    if (isPlayed) await extendStreaks(tx, scope, gameId, players);
    if (isWhole || pauses) await endStreaksExcept(tx, scope, pauses ? [] : players);
    if (isPlayed) await renewReminders(tx, scope, players, now);
    if (day) return open(tx, { ...counted, turnedOn: day.date }, day, now, counted.previousId);
    const paused = { ...counted, gameId: null, dueAt: null, streak: 0 };
    const postId = hasNoChannel ? undefined : await owePost(tx, counted, { kind: 'pauses', gameId }, now);
    await saveSchedule(tx, { ...paused, postId: postId ?? schedule.postId });
    return postId;
  });
}

/** Returns who has played it. A game that cannot be read must not stop the days after it. */
export async function closeRound(app: App, gameId: string): Promise<string[]> {
  const closed = await closeDay(app, gameId).catch(skipUnreadable);
  return closed?.players ? playersOfDay(app, gameId) : [];
}

export type PreparedDay = Span & { game: Game };

export async function prepare(app: App, schedule: Schedule, span: Span): Promise<PreparedDay> {
  const { scope, language, pack, previousId } = schedule;
  return {
    ...span,
    game: await prepareDay(app, { ...span, scope, language, pack: pack ?? undefined, previousId }),
  };
}

/** Stores the game, the schedule that names it and the post that is owed for it. Returns the post's ID. */
export async function open(
  tx: Db,
  schedule: Schedule,
  { game, date, closesAt }: PreparedDay,
  now: number,
  closedId: string | null = null,
): Promise<string> {
  const { scope, channelId, language, roleId } = schedule;
  if (!(await insertDay(tx, game))) throw new Error('The ID that was drawn for a daily round is taken.');
  await noteSeasonDay(tx, { scope, date, gameId: game.id, channelId, language, roleId });
  const opened = { ...schedule, gameId: game.id, openedAt: new Date(now), closesAt: new Date(closesAt) };
  const postId = await owePost(tx, opened, { kind: 'opens', gameId: game.id, closedId }, now);
  await saveSchedule(tx, { ...opened, postId, dueAt: opened.closesAt });
  await assignReminders(tx, scope, postId);
  return postId;
}

/** Notes a new post, and that the one before it is out of date. Returns its ID. */
export async function owePost(
  tx: Db,
  { scope, channelId, language, zone, streak, version, postId, turnedOn, openedAt }: Schedule,
  post: Pick<NewPost, 'kind' | 'gameId' | 'closedId'>,
  now: number,
): Promise<string> {
  const id = `${post.gameId}:p${version}`;
  const date = turnedOn ?? dateAt(openedAt.getTime(), zone);
  await insertPost(tx, {
    ...post,
    id,
    scope,
    channelId,
    language,
    streak,
    date,
    createdAt: new Date(now),
    dueAt: AT_ONCE,
  });
  await makePostsDue(tx, [postId]);
  return id;
}
