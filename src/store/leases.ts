import { eq, lt, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { z } from 'zod';
import { IDLE_CONNECTION_MINUTES } from './connection.ts';
import type { Db } from './database.ts';
import { games, leases } from './schema.ts';
import { type Shards, shardOf } from './shards.ts';
import { queryRows, statement } from './statement.ts';

/** A process that has not renewed its lease for this long is idle or dead, and an older one may stand in for it. */
const AWAKE = sql`interval '10 seconds'`;
/** Even an idle process renews its lease sooner than this, so one that has not is dead. */
const LIFETIME = sql.raw(`interval '${IDLE_CONNECTION_MINUTES} minutes'`);

/** The columns would round the time to a millisecond, and a lease that is rounded up would count as awake too long. */
const NOW = sql`date_trunc('milliseconds', now())`;

const value = sql.placeholder;

/** Compares the row `other` with the row `own`. */
const IS_NEWER_AND_AWAKE = sql`
  (other.started_at, other.holder) > (own.started_at, own.holder) and other.awake_until > now()`;

const upsert = statement(sql`
  with own as (
    insert into ${leases} (holder, shard_ids, shard_count, started_at, awake_until)
    values (${value('holder')}, ${value('ids')}::text::int[], ${value('count')}, ${NOW},
      ${NOW} + ${AWAKE} * ${value('isAwake')}::int)
    on conflict (holder) do update set awake_until = excluded.awake_until
    returning holder, started_at
  )
  select to_json(shard_ids) as ids, shard_count as count from ${leases} other, own where ${IS_NEWER_AND_AWAKE}`);

const newer = z.array(z.object({ ids: z.array(z.int()), count: z.int() }));

/** Creates the lease if it is missing, as after a restore. Returns the shards of the newer processes that are awake. */
export async function saveLease(
  db: Db,
  holder: string,
  { ids, count }: Shards,
  { isAwake }: { isAwake: boolean },
): Promise<Shards[]> {
  return newer.parse(await upsert(db, { holder, ids: `{${ids}}`, count, isAwake: Number(isAwake) }));
}

export async function deleteLease(db: Db, holder: string): Promise<void> {
  await db.delete(leases).where(eq(leases.holder, holder));
}

export async function deleteDeadLeases(db: Db): Promise<void> {
  await db.delete(leases).where(lt(leases.awakeUntil, sql`now() - ${LIFETIME}`));
}

/** For a statement on `games`: the holder has a lease, and no newer process is awake on the game's shard. */
export function holdsGame(holder: SQLWrapper): SQL {
  return sql`exists (select from ${leases} own where own.holder = ${holder} and not exists (
    select from ${leases} other
    where ${IS_NEWER_AND_AWAKE} and ${shardOf(games.scope, sql`other.shard_count`)} = any (other.shard_ids)))`;
}

/** How long until every process that has not given up its lease counts as dead. 0 if none may be running. */
export async function minutesUntilLeasesEnd(db: Db): Promise<number> {
  // `now()` is the start of the caller's transaction, and a running bot may have renewed its lease since.
  const seconds = sql`extract(epoch from max(awake_until) - ${AWAKE} + ${LIFETIME} - clock_timestamp())`;
  const [row] = await queryRows(
    db,
    sql`select greatest(0, ceil(${seconds} / 60))::int as minutes from ${leases}`,
  );
  return z.object({ minutes: z.int() }).parse(row).minutes;
}
