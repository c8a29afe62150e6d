import { precedentFor } from '../judging/precedents.ts';
import { editionFor, ratingOf } from '../judging/ratings.ts';
import { concerns, isSameLine, type Suggestion } from '../judging/shares.ts';
import type { Line, LineRef, SideId, StageOf, Vote } from '../state.ts';

/** A line of a share, without its authors. `valid` is the viewer's own vote. */
export interface SharedLine extends Vote, Pick<Line, 'text' | 'hint' | 'fitsByName'> {
  writers: { length: number };
  /** Whether the server has settled before that it is valid. */
  precedent: boolean | undefined;
}

/** What one rater of a room is asked about. It is empty until they have taken their share. */
export interface ShareView {
  lines: SharedLine[];
  /** The viewer had confirmed, and these are only the lines that late sheets have added to their share. */
  isNews: boolean;
  /** See `editionFor`. */
  edition: number;
  favourite: LineRef | null;
}

export function shareFor({ round, judging }: StageOf<'rating'>, side: SideId): ShareView {
  const { share, confirmed, newLines, favourite } = ratingOf(judging, side);
  const news = confirmed ? null : newLines;
  const asked = share.filter(
    (vote) => !concerns(judging, side, vote) && (news?.some((ref) => isSameLine(ref, vote)) ?? true),
  );
  return {
    lines: sharedLines({ ...judging, precedents: round.precedents }, asked),
    isNews: news !== null,
    edition: editionFor(judging, side),
    favourite,
  };
}

/** Leaves out the lines that were hidden, or have lost their writers, since they were dealt. */
export function sharedLines({ lines, precedents = [] }: Suggestion, votes: readonly Vote[]): SharedLine[] {
  return votes
    .toSorted((a, b) => a.category - b.category || a.line - b.line)
    .flatMap((vote) => {
      const line = lines[vote.category]?.[vote.line];
      if (!line || line.hidden || line.writers.length === 0) return [];
      const { text, hint, fitsByName, writers } = line;
      const precedent = precedentFor({ precedents }, vote.category, line);
      return { ...vote, text, hint, fitsByName, precedent, writers: { length: writers.length } };
    });
}
