import { serverOfScope } from '../game/scope.ts';
import type { Shards } from '../store/shards.ts';

export type { Shards };

/** Without `shards`, the process serves every server. */
export function serves(shards: Shards | undefined, scope: string): boolean {
  return (
    !shards || shards.ids.includes(Number((BigInt(serverOfScope(scope) ?? 0) >> 22n) % BigInt(shards.count)))
  );
}
