import { groupBy } from '../lookup.ts';
import { memoised } from '../memo.ts';
import { scoredEntries, standingsOf, sumOf } from '../record.ts';
import type { Roster } from '../roster.ts';
import type { RoundResult } from '../state.ts';

export const entriesBySeat = memoised((result: RoundResult) =>
  groupBy(scoredEntries(result), ({ seat }) => seat),
);

const standingsByResult = new WeakMap<RoundResult, ReturnType<typeof standingsOf>>();

/** Nobody is kicked from a day, so its standings follow from its result alone, and are worked out once for that. */
export function dayStandings(game: Roster, result: RoundResult): ReturnType<typeof standingsOf> {
  const standings =
    standingsByResult.get(result) ??
    standingsOf(
      game,
      [...entriesBySeat(result)].map(([seat, entries]) => ({ seat, points: sumOf(entries) })),
    );
  standingsByResult.set(result, standings);
  return standings;
}
