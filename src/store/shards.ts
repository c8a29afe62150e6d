import { type Column, inArray, type SQL, sql } from 'drizzle-orm';
import { DM_SCOPE_PREFIX } from '../game/scope.ts';

/** The part of Discord that one of several processes serves. */
export interface Shards {
  ids: readonly number[];
  count: number;
}

/** The rows of the servers that this process serves, by Discord's formula. DMs belong to the first shard. */
export function onShards(scope: Column, shards: Shards | undefined): SQL | undefined {
  if (!shards) return undefined;
  const shard = sql`case when starts_with(${scope}, ${DM_SCOPE_PREFIX}) then 0
    else ((${scope}::bigint >> 22) % ${shards.count})::int end`;
  return inArray(shard, [...shards.ids]);
}
