import type { Page } from './page.ts';
import { withPlaces } from './places.ts';

/** What a day's first places bring. Everybody else who played gets `POINTS_FOR_PLAYING`. */
export const POINTS_BY_PLACE = [10, 8, 6, 5, 4, 3, 2];
export const POINTS_FOR_PLAYING = 1;

/** Why a role cannot be the winners'. */
export const ROLE_TROUBLES = [
  'roleGone',
  'notAssignable',
  'hasPermissions',
  'opensChannel',
  'callerMayNot',
  'aboveCaller',
  'botAbsent',
  'botMayNot',
  'aboveBot',
  'twoFactor',
  'winnerLeft',
  'refused',
] as const;
export type RoleTrouble = (typeof ROLE_TROUBLES)[number];
export type RoleOutcome = 'given' | RoleTrouble;

/** A person's sums over the days of one season. */
export interface Tally {
  userId: string;
  points: number;
  wins: number;
  days: number;
}

export interface SeasonRank extends Tally {
  place: number;
}

export interface SeasonView extends Page<SeasonRank & { name: string }> {
  month: string;
  isFrozen: boolean;
  /** The days that have counted. */
  days: number;
  /** The reader's own row, if it is on another page. */
  own?: (SeasonRank & { name: string }) | undefined;
  /** The neighbouring seasons that there is something to see of. */
  earlier?: string | undefined;
  later?: string | undefined;
  role?: { id: string; outcome: RoleOutcome | null } | undefined;
}

/**
 * What one day adds to a season, or undefined if it does not count. Somebody who has deleted their data has no
 * `userId`, but was there to be beaten. A sheet that scored nothing takes no place, however few did better.
 */
export function talliesOfDay(
  results: readonly { userId: string | null; place: number | null; score: number }[],
): Tally[] | undefined {
  const placed = results.flatMap(({ place, ...result }) => (place === null ? [] : { ...result, place }));
  if (placed.length < 2) return undefined;
  return placed.flatMap(({ userId, place, score }) => {
    const points = (score > 0 ? POINTS_BY_PLACE[place - 1] : undefined) ?? POINTS_FOR_PLAYING;
    return userId === null ? [] : { userId, points, wins: Number(place === 1 && score > 0), days: 1 };
  });
}

/** By points, then by days won. */
export function seasonRanking(tallies: readonly Tally[]): SeasonRank[] {
  const compare = (a: Tally, b: Tally): number => b.points - a.points || b.wins - a.wins;
  const sorted = tallies.toSorted((a, b) => compare(a, b) || (a.userId < b.userId ? -1 : 1));
  return withPlaces(sorted, compare);
}
