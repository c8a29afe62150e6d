import { keyOfLine } from '../judging/shares.ts';
import { ROOM } from '../limits.ts';
import { findBySeat, groupBy } from '../lookup.ts';
import { memoised } from '../memo.ts';
import { scoredEntries, standingsOf, sumOf, type Total, unaccepted } from '../record.ts';
import type { Roster } from '../roster.ts';
import type { RoundResult, SideId } from '../state.ts';

export const entriesBySeat = memoised((result: RoundResult) =>
  groupBy(scoredEntries(result), ({ seat }) => seat),
);

/**
 * Among many players nearly every answer is a Duplicate, so the points alone would leave hundreds level. Each valid
 * answer then counts the players who did not give it. One that nothing vouches for counts none, or two friends could
 * win by inventing the same word.
 */
const raritiesOf = memoised(({ round, lines, verdicts, unlisted = [] }: RoundResult) => {
  const rarities = new Map<SideId, number>();
  const players = round.sheets.length;
  if (players <= ROOM.sides) return rarities;
  for (const [category, ofCategory] of lines.entries()) {
    const valid = ofCategory.flatMap(({ writers }, line) => {
      const group = verdicts[category]?.[line];
      const isVouched = !unaccepted(unlisted).has(keyOfLine({ category, line }));
      return typeof group === 'number' ? writers.map((seat) => ({ seat, group, isVouched })) : [];
    });
    for (const same of groupBy(valid, ({ group }) => group).values()) {
      if (!same.some(({ isVouched }) => isVouched)) continue;
      for (const { seat } of same) rarities.set(seat, (rarities.get(seat) ?? 0) + players - same.length);
    }
  }
  return rarities;
});

/** Gives totals that come from stored entries the tie-break of their day's standings. */
export function withRarities<Item extends Total>(
  totals: Item[],
  standings: readonly Total[] | undefined,
): Item[] {
  return standings
    ? totals.map((total) => ({ ...total, rarity: findBySeat(standings, total.seat)?.rarity }))
    : totals;
}

const standingsByResult = new WeakMap<RoundResult, ReturnType<typeof standingsOf>>();

/** Nobody is kicked from a day, so its standings follow from its result alone, and are worked out once for that. */
export function dayStandings(game: Roster, result: RoundResult): ReturnType<typeof standingsOf> {
  const standings =
    standingsByResult.get(result) ??
    standingsOf(
      game,
      [...entriesBySeat(result)].map(([seat, entries]) => ({
        seat,
        points: sumOf(entries),
        rarity: raritiesOf(result).get(seat),
      })),
    );
  standingsByResult.set(result, standings);
  return standings;
}
