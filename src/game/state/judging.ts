// The lines of a round, and what raters and the initiator say about them.

import { z } from 'zod';
import { count, time } from './numbers.ts';
import { sideId } from './seats.ts';

/**
 * How one category is judged. Each line has null if it is struck, or else the number of its group. Lines in one
 * group count as the same answer.
 */
export const verdict = z.array(count.nullable());
export type Verdict = z.infer<typeof verdict>;

/**
 * A line is one thing to rate: the entries of one category that are spelt alike, and so have the same `key`. Its
 * index in the category is its id, and never changes.
 */
export const line = z.object({
  key: z.string(),
  text: z.string(),
  writers: z.array(sideId),
  hidden: z.boolean(),
  /** What the lists of known answers say. */
  hint: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.enum(['known', 'unknown', 'noWord']) }),
      z.object({ kind: z.literal('near'), name: z.string() }),
      // It is well known as an answer to the category of this name, and not known as one to its own.
      z.object({ kind: z.literal('otherKind'), name: z.string() }),
      // Only a leading word has the round's letter, and the thing is known by this name: "River Nile" for R.
      z.object({ kind: z.literal('otherLetter'), name: z.string() }),
    ])
    .optional(),
  /** It has the letter only as its category reads it: Albert Einstein has E among people. */
  fitsByName: z.boolean().optional(),
  /** Another line that the lists know as a name of the same thing. */
  twin: count.optional(),
  /** Kept when a line's text is hidden, so that a late entry can still be compared with it. */
  erased: z.object({ fitsLetter: z.boolean(), aliases: z.array(z.string()) }).optional(),
});
export type Line = z.infer<typeof line>;

export const lineRef = z.object({ category: count, line: count });
export type LineRef = z.infer<typeof lineRef>;

/** A rater's answer on one line of their share. */
export const vote = lineRef.extend({ valid: z.boolean() });
export type Vote = z.infer<typeof vote>;

const rating = z.object({
  seat: sideId,
  confirmed: z.boolean(),
  /** By category; null where the player left the suggestion untouched. */
  verdicts: z.array(verdict.nullable()),
  /** In a room, the lines that they were dealt. It takes the place of `verdicts`. */
  share: z.array(vote).default([]),
  favourite: lineRef.nullable(),
  /**
   * With table scoring, how many of the judging's `changes` this side need not see before it confirms: its own, and
   * those for which it was not asked to confirm again.
   */
  ownChanges: count,
  /** A change of theirs has already made the others confirm again. */
  hasResetOthers: z.boolean(),
  /** Set if an admitted sheet has taken their confirmation back. It then still holds for all but these lines. */
  newLines: z.array(lineRef).nullable().default(null),
});
export type Rating = z.infer<typeof rating>;

/** "Is `line` valid?" or, with `other`, "are the two the same?" */
export const question = z.object({ category: count, line: count, other: count.nullable() });
export type Question = z.infer<typeof question>;

/** The initiator's answer to a conflict. It is `wholesale` if one press settled all the remaining conflicts. */
const ruling = z.object({ question, yes: z.boolean(), by: sideId, wholesale: z.boolean() });

export const judging = z.object({
  /** By category. */
  lines: z.array(z.array(line)),
  /** The marks that stand unless someone objects, by category. With table scoring, everyone edits these directly. */
  suggested: z.array(verdict),
  ratings: z.array(rating),
  rulings: z.array(ruling),
  /** The majority of raters decides, and only ties are conflicts. */
  byMajority: z.boolean(),
  /** Set in a room: how many raters must object to change a line, and when the rating closes by itself. */
  shares: z.object({ quorum: count, deadline: time.nullable() }).optional(),
  /**
   * Nobody is asked about a conflict. Without a ruling, the suggestion stays unless at least `quorum` raters object
   * and they outnumber the others.
   */
  restByMajority: z.object({ quorum: count }).optional(),
  /**
   * Counts the changes that a rater has to see before confirming: admitted sheets, and marks made with table
   * scoring.
   */
  changes: count,
});
export type Judging = z.infer<typeof judging>;
