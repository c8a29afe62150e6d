import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { correctionOver } from '../checks/course.ts';
import { withContestRound } from '../contest.ts';
import { emit } from '../events.ts';
import { applyChange } from '../judging/change.ts';
import { precedentChangesOfCorrection } from '../judging/precedent-changes.ts';
import { refuse } from '../refusal.ts';
import { initiatorsSide, lastResult, withLastResult } from '../roster.ts';
import type { Actor, Game, RoundResult } from '../state.ts';

/** The game drops its last result when the time for corrections is over, so a missing one means "too late". */
function requireCorrectable(game: Game, round: number, actor: Actor): RoundResult {
  const result = lastResult(game);
  if (result?.round.number !== round) refuse(correctionOver(game));
  requireAbility(game, actor, 'correct');
  return result;
}

export function correct(
  game: Game,
  { round, category, change }: ActionOf<'correct'>,
  { actor }: ActionContext,
): Game {
  const result = requireCorrectable(game, round, actor);
  const { stage } = game;
  const lines = result.lines[category];
  if (!lines) refuse({ code: 'outdated' });
  const verdict = applyChange(
    lines,
    result.verdicts[category] ?? [],
    result.firstVerdicts[category] ?? [],
    change,
  );
  const corrected = {
    ...result,
    verdicts: result.verdicts.with(category, verdict),
    precedentChanges: precedentChangesOfCorrection(result, category, verdict, initiatorsSide(game)),
  };
  // Once the game has gone on, the round may stand in an earlier message, which is redrawn only for a new revision.
  const revision = game.revision + (stage.phase === 'scored' ? 0 : 1);
  const counted = { ...game, revision, corrections: (game.corrections ?? 0) + 1 };
  return emit(withContestRound(withLastResult(counted, corrected), corrected), {
    type: 'corrected',
    result: corrected,
  });
}
