// The leaderboards that Share has posted.
import type { Language } from '../game/language.ts';
import type { Leaderboard } from '../game/statistics.ts';
import {
  deleteLeaderboard,
  dueLeaderboards,
  insertLeaderboard,
  leaderboardsNaming,
  type SharedLeaderboard,
  setLeaderboardDue,
} from '../store/leaderboards.ts';
import { latestNames } from '../store/results.ts';
import type { App, Caller } from './app.ts';

export type { SharedLeaderboard };

const PER_SWEEP = 5;

export function keepLeaderboard(
  app: App,
  caller: Caller,
  messageId: string,
  language: Language,
  { period, since, zone, index, count, items }: Leaderboard,
): Promise<void> {
  const shared = {
    messageId,
    scope: caller.scope,
    channelId: caller.venueId,
    heading: { language, period, since, zone, index, count },
    ranks: items.map(({ name: _name, ...rank }) => rank),
    version: 1,
  };
  return insertLeaderboard(app.db, shared, app.clock.now());
}

/** Some of this process's leaderboards whose message is out of date. */
export function leaderboardsToShow(app: App): Promise<SharedLeaderboard[]> {
  return dueLeaderboards(app.db, app.clock.now(), app.shards, app.lease.taken, PER_SWEEP);
}

/** Leaves out anyone who deleted their data while it was being shared. */
export async function withNames(
  app: App,
  { scope, heading, ranks }: SharedLeaderboard,
): Promise<Leaderboard> {
  const names = await latestNames(
    app.db,
    scope,
    ranks.map(({ userId }) => userId),
  );
  const items = ranks.flatMap((rank) => {
    const name = names.get(rank.userId);
    return name === undefined ? [] : { ...rank, name };
  });
  return { ...heading, items };
}

export function noteLeaderboardShown(app: App, shared: SharedLeaderboard): Promise<void> {
  return setLeaderboardDue(app.db, shared, null);
}

export function postponeLeaderboard(app: App, shared: SharedLeaderboard, ms: number): Promise<void> {
  return setLeaderboardDue(app.db, shared, app.clock.now() + ms);
}

export function forgetLeaderboard(app: App, { messageId }: SharedLeaderboard): Promise<void> {
  return deleteLeaderboard(app.db, messageId);
}

/** What the shared leaderboards hold about one person, for their download. */
export async function sharedRanksOf(app: App, userId: string): Promise<object[]> {
  return (await leaderboardsNaming(app.db, userId)).map(
    ({ scope, channelId, messageId, heading, ranks }) => ({
      server: scope,
      channel: channelId,
      message: messageId,
      period: heading.period,
      ...ranks.find((rank) => rank.userId === userId),
    }),
  );
}
