import type { DaySummary } from '../../game/daily/summary.ts';
import { makePostsDue } from '../../store/daily-posts.ts';
import { countReminders, hasReminder } from '../../store/reminders.ts';
import { readSchedule, type Schedule } from '../../store/schedules.ts';
import { streakOf } from '../../store/streaks.ts';
import type { App, Caller } from '../app.ts';
import { playersOfDay, summaryOfDay } from '../daily/look.ts';
import { packNameOf } from '../presets.ts';
import { serverScopeOf } from './manage.ts';

/** The daily round as one person sees it. */
export interface Today extends Pick<Schedule, 'channelId' | 'previousId' | 'trouble'> {
  /** Undefined while the schedule is paused. */
  round: DaySummary | undefined;
  hasPlayed: boolean;
  /** Both count today once it is played. */
  streaks: { own: number; server: number };
  isReminded: boolean;
  /** Only for a moderator. */
  settings: Settings | undefined;
}

interface Settings extends Pick<Schedule, 'time' | 'zone' | 'roleId'> {
  /** A pack that has been deleted has no name. */
  pack: { name: string | undefined } | undefined;
  reminders: number;
}

/** Undefined if the server has no daily round. */
export async function todayFor(app: App, caller: Caller): Promise<Today | undefined> {
  const { db } = app;
  const schedule = await readSchedule(db, serverScopeOf(caller));
  if (!schedule) return undefined;
  const { scope, gameId, channelId, previousId, trouble } = schedule;
  const [round, players, streak, isReminded, settings] = await Promise.all([
    gameId === null ? undefined : summaryOfDay(app, gameId),
    gameId === null ? undefined : playersOfDay(app, gameId),
    streakOf(db, scope, caller.userId),
    hasReminder(db, scope, caller.userId),
    caller.moderates ? settingsOf(app, schedule) : undefined,
  ]);
  const hasPlayed = players?.includes(caller.userId) ?? false;
  const streaks = { own: streak + Number(hasPlayed), server: schedule.streak + (players?.length ? 1 : 0) };
  return { channelId, previousId, trouble, round, hasPlayed, streaks, isReminded, settings };
}

async function settingsOf(
  app: App,
  { scope, time, zone, roleId, pack, language }: Schedule,
): Promise<Settings> {
  return {
    time,
    zone,
    roleId,
    pack: pack === null ? undefined : { name: await packNameOf(app, scope, pack, language) },
    reminders: await countReminders(app.db, scope),
  };
}

/** For when the caller's channel is known to be open to the bot, since it may have been closed to the post. */
export async function retryPostIn(app: App, { scope, venueId }: Caller): Promise<void> {
  const schedule = await readSchedule(app.db, scope);
  const wasClosed = schedule?.trouble === 'forbidden' || schedule?.trouble === 'archived';
  if (wasClosed && schedule.channelId === venueId) await makePostsDue(app.db, [schedule.postId]);
}
