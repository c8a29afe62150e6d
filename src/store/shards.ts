import { type Column, inArray, type SQL, sql } from 'drizzle-orm';

/** The part of Discord that one of several processes serves. */
export interface Shards {
  ids: readonly number[];
  count: number;
}

/** The rows of the servers that this process serves, by Discord's formula. */
export function onShards(scope: Column, shards: Shards | undefined): SQL | undefined {
  return shards && inArray(sql`((${scope}::bigint >> 22) % ${shards.count})::int`, [...shards.ids]);
}
