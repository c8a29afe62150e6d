import type { ActionOf, Occasion } from '../action.ts';
import { closeRating } from '../flow.ts';
import { requireInitiator, requireRater, requireStage } from '../guards.ts';
import { applyChange } from '../judging/change.ts';
import { ratingOf, withRating } from '../judging/ratings.ts';
import { refuse } from '../refusal.ts';
import type { Game, Judging, StageOf } from '../state.ts';

export function mark(game: Game, { round, category, change }: ActionOf<'mark'>, { actor }: Occasion): Game {
  const stage = requireStage(game, round, 'rating');
  const { seat } = requireRater(game, stage.round, actor);
  const { judging } = stage;
  const lines = judging.lines[category] ?? refuse({ code: 'outdated' });
  const suggestion = judging.suggested[category] ?? [];

  if (game.settings.scoring === 'table') {
    if (!('line' in change && lines[change.line]?.writers.includes(seat))) refuse({ code: 'notYourLine' });
    const shared = applyChange(lines, suggestion, suggestion, change);
    return withJudging(game, stage, { ...judging, suggested: judging.suggested.with(category, shared) });
  }
  const { verdicts } = ratingOf(judging, seat);
  const verdict = applyChange(lines, verdicts[category] ?? suggestion, suggestion, change);
  return withJudging(game, stage, withRating(judging, seat, { verdicts: verdicts.with(category, verdict) }));
}

export function confirm(game: Game, { round }: ActionOf<'confirm'>, { actor }: Occasion): Game {
  const stage = requireStage(game, round, 'rating');
  const { seat } = requireRater(game, stage.round, actor);
  return withJudging(game, stage, withRating(stage.judging, seat, { confirmed: true }));
}

export function finishRating(game: Game, { round }: ActionOf<'finishRating'>, { actor }: Occasion): Game {
  const stage = requireStage(game, round, 'rating');
  requireInitiator(game, actor);
  return closeRating(game, {
    ...stage,
    judging: withRating(stage.judging, game.initiator, { confirmed: true }),
  });
}

export function withJudging(game: Game, stage: StageOf<'rating' | 'ruling'>, judging: Judging): Game {
  return { ...game, stage: { ...stage, judging } };
}
