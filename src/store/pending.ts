import { and, gt, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from './database.ts';
import { dailyPosts, games, leaderboards, mails, schedules, seasons } from './schema.ts';
import { onShards, type Shards } from './shards.ts';
import { queryRows } from './statement.ts';
import { tokens } from './tables/tokens.ts';
import { FORMAT } from './upgrades.ts';

const work = z.object({
  /** A game is undelivered, or waits for a ruling that will reach another process. */
  isBusy: z.boolean(),
  hasLiveGames: z.boolean(),
  /** A game that is live or ended lately lacks a board, which a new permission would bring. */
  hasBlockedGames: z.boolean(),
  /** The earliest deadline, daily post, edit of a leaderboard, end of a season, expiry of a token or attempt at a mail. */
  dueAt: z.number().nullable(),
});
export type PendingWork = z.infer<typeof work>;

/** All that can give one process something to do without a press that it receives itself. */
export async function pendingWork(
  db: Db,
  { shards, endedSince, withMails }: { shards: Shards | undefined; endedSince: number; withMails: boolean },
): Promise<PendingWork> {
  const own = and(lte(games.format, FORMAT), onShards(games.scope, shards));
  const some = (...conditions: (SQL | undefined)[]): SQL =>
    sql`exists (select from ${games} where ${and(own, ...conditions)})`;
  const isLive = isNull(games.finishedAt);
  const isRecent = or(isLive, gt(games.finishedAt, new Date(endedSince)));
  // Discord sends every press in a DM to shard 0, and behind a pooler that process has no way to tell this one.
  const awaitsRuling =
    shards && !shards.ids.includes(0)
      ? some(isLive, sql`${games.shown}->'dm'->>'sent' is not null`)
      : sql`false`;
  const firstDue = [leaderboards, seasons, schedules, dailyPosts].map(
    (table) => sql`(select min(due_at) from ${table} where ${onShards(table.scope, shards) ?? sql`true`})`,
  );
  const [row] = await queryRows(
    db,
    sql`select
      ${some(gt(games.version, games.shownVersion))} or ${awaitsRuling} as "isBusy",
      ${some(isLive)} as "hasLiveGames",
      ${some(isRecent, sql`${games.shown}->>'blocked' = 'true'`)} as "hasBlockedGames",
      extract(epoch from least(
        (select min(due_at) from ${games} where ${own}),
        ${sql.join(firstDue, sql`, `)},
        (select min(expires_at) from ${tokens}),
        ${withMails ? sql`(select min(due_at) from ${mails})` : sql`null`}
      ))::float * 1000 as "dueAt"`,
  );
  return work.parse(row);
}
