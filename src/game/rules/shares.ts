import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { emit } from '../events.ts';
import { memberOf, requireStage } from '../guards.ts';
import { playsBy } from '../house-rules.ts';
import { ratingOf, withRating } from '../judging/ratings.ts';
import { concerns, dealShare, isSameLine, linesToRate, suggestedVote } from '../judging/shares.ts';
import { PATIENCE, ROOM } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { playingMembers } from '../roster.ts';
import type { Game, Judging, Rating, Round, SideId, StageOf } from '../state.ts';

export function takeShare(game: Game, { round }: ActionOf<'takeShare'>, { actor }: ActionContext): Game {
  const stage = requireStage(game, round, 'rating');
  requireAbility(game, actor, 'rate');
  const { judging } = stage;
  const { side } = memberOf(game, actor);
  if (!judging.shares) refuse({ code: 'outdated' });
  if (ratingOf(judging, side).share.length > 0) return emit(game, { type: 'changedInSecret' });
  const suggestion = { ...judging, precedents: stage.round.precedents };
  const present = presentSides(game);
  // Whoever has left without confirming will not vote, so their lines go to others.
  const ballots = judging.ratings.filter(({ seat, confirmed }) => confirmed || present.has(seat));
  const share = dealShare(suggestion, ballots, side, ROOM.shareSize);
  // Any entry can be somebody's favourite, so known ones fill what is left of the screen.
  const rest = playsBy(game, 'favourite')
    ? linesToRate(suggestion, true).slice(linesToRate(suggestion).length)
    : [];
  const known = dealShare(suggestion, ballots, side, ROOM.shareSize - share.length, rest);
  return withOwnRating(game, stage, side, { share: [...share, ...known] });
}

/** Sets which of the lines `among` a rater strikes. They must all be in the rater's share. */
export function vote(
  game: Game,
  { round, among, struck }: ActionOf<'strike'>,
  { actor }: ActionContext,
): Game {
  const stage = requireStage(game, round, 'rating');
  requireAbility(game, actor, 'rate');
  const { side } = memberOf(game, actor);
  const { share } = ratingOf(stage.judging, side);
  if (!among.every((ref) => share.some((each) => isSameLine(each, ref)))) refuse({ code: 'outdated' });
  return withOwnRating(game, stage, side, {
    share: share.map((each) =>
      among.some((ref) => isSameLine(ref, each))
        ? { ...each, valid: !struck.some((ref) => isSameLine(ref, each)) }
        : each,
    ),
  });
}

function withOwnRating(game: Game, stage: StageOf<'rating'>, side: SideId, change: Partial<Rating>): Game {
  const judging = withRating(stage.judging, side, change);
  return emit({ ...game, stage: { ...stage, judging } }, { type: 'changedInSecret' });
}

function presentSides(game: Game): Set<SideId> {
  return new Set(playingMembers(game).map(({ side }) => side));
}

/**
 * Deals the lines that admitted sheets have added to a few of those who have a share already, since all others may
 * have confirmed or gone. Nobody else has to look again.
 */
export function withNewLinesDealt(
  game: Game,
  before: Judging,
  after: Judging,
  round: Round,
  now: number,
): Judging {
  const suggestion = { ...after, precedents: round.precedents };
  const present = presentSides(game);
  const added = linesToRate(suggestion).filter(({ category, line }) => !before.lines[category]?.[line]);
  const open = added.map((ref) => ({ ref, raters: 0 }));
  const withNews = (rating: Rating): Rating => {
    const room = present.has(rating.seat) && (rating.confirmed || rating.share.length > 0);
    const taken = open
      .filter(({ ref, raters }) => raters < ROOM.ratersPerLine && !concerns(suggestion, rating.seat, ref))
      .slice(0, room ? ROOM.largestShare - rating.share.length : 0);
    if (taken.length === 0) return rating;
    for (const each of taken) each.raters += 1;
    const votes = taken.map(({ ref }) => suggestedVote(suggestion, ref));
    const earlier = rating.confirmed ? [] : rating.newLines;
    return {
      ...rating,
      confirmed: false,
      share: [...rating.share, ...votes],
      newLines: earlier && [...earlier, ...votes.map(({ category, line }) => ({ category, line }))],
    };
  };
  // Those who came last are the likeliest to be still there.
  const ratings = after.ratings.toReversed().map(withNews).reverse();
  const { shares } = after;
  const deadline = shares?.deadline ? Math.max(shares.deadline, now + PATIENCE.hurry) : null;
  return { ...after, ratings, shares: shares && { ...shares, deadline } };
}
