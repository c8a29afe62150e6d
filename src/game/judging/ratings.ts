import type { Judging, LineRef, Question, Rating, SideId, Verdict } from '../state.ts';

export function ratingOf(judging: Judging, seat: SideId): Rating {
  const rating = judging.ratings.find((candidate) => candidate.seat === seat);
  return (
    rating ?? {
      seat,
      confirmed: false,
      verdicts: judging.lines.map(() => null),
      share: [],
      favourite: null,
      ownChanges: 0,
      hasResetOthers: false,
      newLines: null,
    }
  );
}

export function withRating(judging: Judging, seat: SideId, change: Partial<Rating>): Judging {
  const { ratings } = judging;
  const changed = { ...ratingOf(judging, seat), ...change };
  // It keeps its place, since a large game stores its ratings by position.
  const at = ratings.findIndex((rating) => rating.seat === seat);
  return { ...judging, ratings: at === -1 ? [...ratings, changed] : ratings.with(at, changed) };
}

/** One player's view of every category: the suggestion, with their own changes. */
export function verdictsOf(judging: Judging, seat: SideId): Verdict[] {
  const { verdicts } = ratingOf(judging, seat);
  return judging.suggested.map((suggestion, category) => verdicts[category] ?? suggestion);
}

/** Whether a rater has confirmed their answer to a question, perhaps before other lines were admitted. */
export function hasConfirmedOn(
  { confirmed, newLines }: Rating,
  { category, line, other }: Question,
): boolean {
  const isAsked = (ref: LineRef): boolean =>
    ref.category === category && (ref.line === line || ref.line === other);
  return confirmed || (newLines !== null && !newLines.some(isAsked));
}

/** Goes up with every change by others that this player has to see before confirming. */
export function editionFor(judging: Judging, seat: SideId): number {
  const { share, ownChanges } = ratingOf(judging, seat);
  // In a room, a rater has to see only what is added to their own share.
  return judging.shares ? share.length : judging.changes - ownChanges;
}
