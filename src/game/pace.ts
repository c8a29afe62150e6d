import { OWN_TIME_SECONDS } from './limits.ts';
import type { Settings } from './settings.ts';

/** It takes a game or a view of one. */
export function isOwnTime(game: { settings: Pick<Settings, 'pace'> }): boolean {
  return game.settings.pace === 'own-time';
}

/** How long a side's own clock runs. */
export function secondsToWrite({ timeoutSeconds }: Pick<Settings, 'timeoutSeconds'>): number {
  return timeoutSeconds ?? OWN_TIME_SECONDS;
}
