// A day of the daily round is a game of one round in own time. It has no initiator, so deadlines alone move it on.
import { lastMomentOf, offeredClock } from '../clocks.ts';
import { DAILY } from '../limits.ts';
import { memoised } from '../memo.ts';
import { refuse } from '../refusal.ts';
import { findMember, sheetOf } from '../roster.ts';
import type { Day, Game, Round, Sheet } from '../state.ts';

/** The venue of a day is a name of its own, so that the day occupies no channel. */
export const DAILY_VENUE = 'daily:';

/** It takes a game or a view of one. */
export function isDaily(game: { daily?: object | undefined }): boolean {
  return game.daily !== undefined;
}

export function dayOf(game: Game): Day {
  return game.daily ?? refuse({ code: 'outdated' });
}

export function withDay(game: Game, change: Partial<Day>): Game {
  return { ...game, daily: { ...dayOf(game), ...change } };
}

export function finalAt({ closesAt }: Pick<Day, 'closesAt'>): number {
  return closesAt + DAILY.provisionalMs;
}

export function hasEntry({ entries }: Sheet): boolean {
  return entries.some((entry) => entry !== '');
}

/** The sheets of those who have played. Opening the form is not enough. */
export const writtenSheets = memoised((round: Round) => round.sheets.filter(hasEntry));

/** Whether somebody has sent an entry on a day that is still open. */
export function hasWritten(game: Game, userId: string): boolean {
  const member = findMember(game, userId);
  const sheet = member && game.stage.phase === 'writing' && sheetOf(game.stage.round, member.side);
  return sheet ? hasEntry(sheet) : false;
}

/** A clock starts only if all of it fits into the day, so that the day closes on the hour and cuts nobody short. */
export function requireTimeForClock(game: Game, sheet: Sheet, now: number): void {
  if (!game.daily || sheet.clock?.state === 'running') return;
  const { closesAt } = game.daily;
  if (lastMomentOf(game, offeredClock(game, sheet, now)) >= closesAt)
    refuse({ code: 'dayClosing', closesAt });
}
