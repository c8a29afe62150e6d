/** The part of Discord that one of several processes serves. */
export interface Shards {
  ids: readonly number[];
  count: number;
}

/** Without `shards`, the process serves every server. */
export function serves(shards: Shards | undefined, guildId: string): boolean {
  return !shards || shards.ids.includes(Number((BigInt(guildId) >> 22n) % BigInt(shards.count)));
}
