// What delivery needs to make the daily posts and keep them true.
import type { DaySummary } from '../../game/daily/summary.ts';
import type { PostTrouble } from '../../game/schedule.ts';
import {
  claimPost,
  type DailyJob,
  type DailyPost,
  deletePost,
  dueDailyJobs,
  followChangedDays,
  setPostDue,
  updatePost,
} from '../../store/daily-posts.ts';
import { mentionsOf } from '../../store/reminders.ts';
import { readSchedule, setTrouble } from '../../store/schedules.ts';
import type { App } from '../app.ts';
import { summaryOfDay } from '../daily/look.ts';
import { skipUnreadable } from '../look.ts';

export type { DailyJob, DailyPost };

const AFTER_FAILURE_MS = 60_000;

/** A post with all that it should show now. */
export interface OwedPost {
  post: DailyPost;
  /** No other has taken its place, and the daily round is not turned off. */
  isLatest: boolean;
  closed: DaySummary | undefined;
  /** Only the latest post offers a round, and mentions anybody. */
  opened: DaySummary | undefined;
  mentions: string[][];
  trouble: PostTrouble | null;
}

export async function dailyJobs(app: App, limit: number): Promise<DailyJob[]> {
  await followChangedDays(app.db, app.shards);
  return dueDailyJobs(app.db, app.clock.now(), app.shards, app.lease.taken, limit);
}

/** Undefined if it is not due. Unless it is settled or forgotten, it is due again in a minute. */
export async function takePost(app: App, id: string): Promise<OwedPost | undefined> {
  const now = app.clock.now();
  const post = await claimPost(app.db, id, now, now + AFTER_FAILURE_MS);
  if (!post) return undefined;
  const found = await readSchedule(app.db, post.scope);
  const schedule = found?.postId === id ? found : undefined;
  const summary = async (gameId: string | null | undefined): Promise<DaySummary | undefined> =>
    gameId ? summaryOfDay(app, gameId).catch(skipUnreadable) : undefined;
  const [closed, opened, mentions] = await Promise.all([
    summary(post.closedId),
    summary(schedule?.gameId),
    schedule?.gameId ? mentionsOf(app.db, post) : [],
  ]);
  return {
    post,
    isLatest: schedule !== undefined,
    closed,
    opened,
    mentions,
    trouble: schedule?.trouble ?? null,
  };
}

export async function notePost(app: App, post: DailyPost, change: Partial<DailyPost>): Promise<void> {
  await updatePost(app.db, post.id, change);
  Object.assign(post, change);
}

export async function noteTrouble(app: App, owed: OwedPost, trouble: PostTrouble | null): Promise<void> {
  if (owed.trouble !== trouble) await setTrouble(app.db, owed.post, trouble);
  owed.trouble = trouble;
}

/** Without `retryInMs`, it rests until something on it changes. */
export function settlePost(app: App, post: DailyPost, retryInMs?: number): Promise<void> {
  return setPostDue(app.db, post, retryInMs === undefined ? null : app.clock.now() + retryInMs);
}

export function forgetPost(app: App, post: DailyPost): Promise<void> {
  return deletePost(app.db, post.id);
}
