import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { emit } from '../events.ts';
import { closeRating } from '../flow.ts';
import { memberOf, requireStage } from '../guards.ts';
import { pointsFor } from '../house-rules.ts';
import { applyChange, linesMarkedBy } from '../judging/change.ts';
import { editionFor, ratingOf, verdictsOf, withRating } from '../judging/ratings.ts';
import { isSameLine } from '../judging/shares.ts';
import { isValid, lineIds, markOf } from '../judging/verdict.ts';
import { refuse } from '../refusal.ts';
import { initiatorsSide, playingMembers, sidesMarkedBy } from '../roster.ts';
import type { Game, Judging, SideId, StageOf } from '../state.ts';
import { waitingFor } from '../waiting.ts';

export function mark(
  game: Game,
  { round, category, change }: ActionOf<'mark'>,
  { actor }: ActionContext,
): Game {
  const stage = requireStage(game, round, 'rating');
  requireAbility(game, actor, 'rate');
  const member = memberOf(game, actor);
  const seat = member.side;
  const { judging } = stage;
  if (judging.shares) refuse({ code: 'outdated' });
  const lines = judging.lines[category] ?? refuse({ code: 'outdated' });
  const suggestion = judging.suggested[category] ?? [];

  if (game.settings.scoring === 'table') {
    const own = sidesMarkedBy(game, member, actor);
    const isOwn = (line: number): boolean =>
      lines[line]?.writers.some((writer) => own.includes(writer)) ?? false;
    if (!linesMarkedBy(change, lines).every(isOwn)) refuse({ code: 'notYourLine' });
    const shared = applyChange(lines, suggestion, suggestion, change);
    const marked = { ...judging, suggested: judging.suggested.with(category, shared) };
    const changes = lineIds(lines)
      .map((line) => ({ line, from: markOf(lines, suggestion, line), to: markOf(lines, shared, line) }))
      .filter(({ from, to }) => from !== to);
    const { points } = game.settings;
    const losers = changes
      .filter(({ from, to }) => to === 'invalid' || pointsFor(to, points) < pointsFor(from, points))
      .flatMap(({ line }) => lines[line]?.writers ?? []);
    return withJudging(
      game,
      stage,
      changes.length > 0 ? withOthersAsked(game, marked, seat, losers) : marked,
    );
  }
  const { verdicts } = ratingOf(judging, seat);
  const verdict = applyChange(lines, verdicts[category] ?? suggestion, suggestion, change);
  const rated = withRating(judging, seat, { verdicts: verdicts.with(category, verdict) });
  return emit(withJudging(game, stage, rated), { type: 'changedInSecret' });
}

export function favour(game: Game, { round, favourite }: ActionOf<'favour'>, { actor }: ActionContext): Game {
  const stage = requireStage(game, round, 'rating');
  requireAbility(game, actor, 'favour');
  const { side } = memberOf(game, actor);
  const { judging } = stage;
  if (favourite) {
    const { writers = [] } = judging.lines[favourite.category]?.[favourite.line] ?? {};
    const isFit = judging.shares
      ? ratingOf(judging, side).share.some((vote) => isSameLine(vote, favourite) && vote.valid)
      : isValid(verdictsOf(judging, side)[favourite.category] ?? [], favourite.line);
    if (!isFit || writers.length === 0 || writers.includes(side)) refuse({ code: 'notAFavourite' });
  }
  return emit(withJudging(game, stage, withRating(judging, side, { favourite })), {
    type: 'changedInSecret',
  });
}

/**
 * With table scoring, a changed mark makes the others confirm again. Once a side has done that, its further changes
 * ask only the `losers`, whose points they lower, so that it cannot keep the whole table from confirming.
 */
function withOthersAsked(game: Game, judging: Judging, seat: SideId, losers: readonly SideId[]): Judging {
  const { hasResetOthers } = ratingOf(judging, seat);
  const isAsked = (side: SideId): boolean => side !== seat && (!hasResetOthers || losers.includes(side));
  const raters = new Set([
    ...playingMembers(game).map(({ side }) => side),
    ...judging.ratings.map((each) => each.seat),
  ]);
  const resets = judging.ratings.some((rating) => rating.confirmed && isAsked(rating.seat));
  const ratings = [...raters].map((side) => {
    const rating = ratingOf(judging, side);
    if (isAsked(side)) return { ...rating, confirmed: false, newLines: null };
    const spared = { ...rating, ownChanges: rating.ownChanges + 1 };
    return side === seat && resets ? { ...spared, hasResetOthers: true } : spared;
  });
  return { ...judging, changes: judging.changes + 1, ratings };
}

export function confirm(game: Game, { round, seen }: ActionOf<'confirm'>, { actor }: ActionContext): Game {
  const stage = requireStage(game, round, 'rating');
  requireAbility(game, actor, 'rate');
  const seat = memberOf(game, actor).side;
  if (seen !== undefined && seen < editionFor(stage.judging, seat)) refuse({ code: 'ratingChanged' });
  return withJudging(game, stage, withRating(stage.judging, seat, { confirmed: true }));
}

export function finishRating(
  game: Game,
  { round, askFirst }: ActionOf<'finishRating'>,
  { actor }: ActionContext,
): Game {
  const stage = requireStage(game, round, 'rating');
  requireAbility(game, actor, 'finishRating');
  if (askFirst && waitingFor(game).some((seat) => seat !== initiatorsSide(game)))
    refuse({ code: 'needsConfirmation' });
  return closeRating(game, {
    ...stage,
    judging: withRating(stage.judging, initiatorsSide(game), { confirmed: true }),
  });
}

export function withJudging(game: Game, stage: StageOf<'rating' | 'ruling'>, judging: Judging): Game {
  return { ...game, stage: { ...stage, judging } };
}
