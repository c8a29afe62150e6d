import { AUTOPLAY, OWN_TIME_SECONDS } from './limits.ts';
import type { Settings } from './settings.ts';
import type { Phase } from './state.ts';

type Timing = Pick<Settings, 'timeoutSeconds' | 'pace' | 'autoplay'>;

/** It takes a game or a view of one. */
export function isOwnTime(game: { settings: Pick<Settings, 'pace'> }): boolean {
  return game.settings.pace === 'own-time';
}

/** Whether deadlines move the game on in place of its initiator. It takes a game or a view of one. */
export function isAutoplay(game: { settings: Pick<Settings, 'autoplay'> }): boolean {
  return game.settings.autoplay;
}

/** In own time, ending the game keeps a round whose writing is over. It takes a game or a view of one. */
export function scoresAtEnd(game: { settings: Pick<Settings, 'pace'>; stage: { phase: Phase } }): boolean {
  return isOwnTime(game) && (game.stage.phase === 'rating' || game.stage.phase === 'ruling');
}

/** How long a side's own clock runs, or the writing in autoplay. */
export function secondsToWrite({ timeoutSeconds, autoplay }: Timing): number {
  return timeoutSeconds ?? (autoplay ? AUTOPLAY.writing : OWN_TIME_SECONDS);
}

/** Only a live game that somebody leads can do without a time limit. */
export function needsTimeLimit(settings: Timing): boolean {
  return isOwnTime({ settings }) || settings.autoplay;
}

/** The time limit that applies, in seconds. */
export function timeLimitOf(settings: Timing): number | null {
  return needsTimeLimit(settings) ? secondsToWrite(settings) : settings.timeoutSeconds;
}
