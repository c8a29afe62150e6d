import { playsBy } from '../house-rules.ts';
import type { Game, Judging, LineRef, RoundResult, StageOf, Verdict } from '../state.ts';
import { isConflict, standingRulings, tallyOf } from './conflicts.ts';
import { precedentChangesOfRating } from './precedent-changes.ts';
import { isSameLine } from './shares.ts';
import { markOf } from './verdict.ts';

/** All that a round's points follow from, once no conflict is open. */
export function resultOf(
  game: Game,
  { round, judging, ending }: StageOf<'ruling'>,
  verdicts: Verdict[],
): RoundResult {
  return {
    // No form can be sent any more, so what the members' forms held is not kept.
    round: { ...round, sheets: round.sheets.map((sheet) => ({ ...sheet, memberForms: [] })) },
    lines: judging.lines,
    verdicts,
    firstVerdicts: verdicts,
    disputed: standingRulings(judging, verdicts).flatMap(({ question: { category, line, other } }) =>
      (other === null ? [line] : [line, other]).map((id) => ({ category, line: id })),
    ),
    ...(round.contest && {
      raters: judging.ratings.flatMap(({ seat, confirmed, verdicts }) =>
        confirmed || verdicts.some(Boolean) ? seat : [],
      ),
    }),
    ownRulings: ownRulings(judging, verdicts),
    precedentChanges: precedentChangesOfRating(round, judging, verdicts),
    points: game.settings.points,
    stopCaller: ending.cause === 'stop' && playsBy(game, 'stop-penalty') ? ending.by : null,
    picks: picksOf(judging),
  };
}

/** A pick does not count if its rater has struck that line since, or has become its writer by a late sheet. */
function picksOf({ ratings, lines }: Judging): LineRef[] {
  return ratings.flatMap(({ seat, favourite, verdicts, share }) => {
    if (!favourite) return [];
    const { category, line } = favourite;
    const isStruck =
      verdicts[category]?.[line] === null || share.some((vote) => isSameLine(vote, favourite) && !vote.valid);
    return isStruck || lines[category]?.[line]?.writers.includes(seat) ? [] : favourite;
  });
}

/** The rulings by which the initiator gained points for an entry of their own. */
function ownRulings(judging: Judging, verdicts: readonly Verdict[]): RoundResult['ownRulings'] {
  return judging.rulings
    .filter(({ question }) => isConflict(judging, tallyOf(judging, question)))
    .flatMap(({ question: { category, line, other }, yes, by }) => {
      const lines = judging.lines[category] ?? [];
      const own = [line, other ?? line].find((id) => lines[id]?.writers.includes(by));
      if (own === undefined) return [];
      const mark = markOf(lines, verdicts[category] ?? [], own);
      const gained = other === null ? yes : !yes && mark === 'unique';
      return gained ? [{ category, line: own, by }] : [];
    });
}
