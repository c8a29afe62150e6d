import { isUnavailable } from '../store/drivers/unavailable.ts';
import { UnreadableGame } from '../store/format.ts';
import { NewerFormat } from '../store/upgrades.ts';

/** Why a use case failed, if the cause is one that players can be told. */
export function knownFault(error: unknown): 'unavailable' | 'unreadableGame' | 'newerFormat' | undefined {
  if (error instanceof NewerFormat) return 'newerFormat';
  if (error instanceof UnreadableGame) return 'unreadableGame';
  return isUnavailable(error) ? 'unavailable' : undefined;
}
