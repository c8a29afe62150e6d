// What a game holds in each of its phases.

import { z } from 'zod';
import { pointsSchema } from '../house-rules.ts';
import { judging, line, lineRef, question, verdict } from './judging.ts';
import { count, time } from './numbers.ts';
import { round } from './round.ts';
import { anySeat, memberId, sideId } from './seats.ts';

const ending = z.object({
  cause: z.enum(['stop', 'timeout', 'closed', 'passed']),
  by: sideId.nullable(),
  /** The person who ended it for that side. They alone get no grace. */
  byMember: memberId.nullable(),
  at: time,
  /** Set when the rating opens, for a Stop that the computers did not accept. */
  isVoid: z.boolean().optional(),
});
/** How the writing ended. */
export type Ending = z.infer<typeof ending>;

/** A change to the server's precedents. With `yes: null`, it removes the precedent on that question. */
const precedentChange = z.object({ question, yes: z.boolean().nullable() });
export type PrecedentChange = z.infer<typeof precedentChange>;

export const result = z.object({
  round,
  lines: z.array(z.array(line)),
  verdicts: z.array(verdict),
  /** As the round was first scored, before any correction. */
  firstVerdicts: z.array(verdict),
  /** The precedents that its scoring, or else its latest correction, sets or takes back. */
  precedentChanges: z.array(precedentChange),
  /** The lines that a ruling was about. */
  disputed: z.array(lineRef).default([]),
  /** In a round with computers, the sides that confirmed a rating or changed a mark. */
  raters: z.array(sideId).optional(),
  ownRulings: z.array(z.object({ category: count, line: count, by: sideId })),
  points: pointsSchema,
  /** Who called Stop, if that costs a penalty for a struck entry. */
  stopCaller: sideId.nullable(),
  /** What the raters picked as their favourite, without who picked which. */
  picks: z.array(lineRef),
  /** In a daily round, the lines that count although no list knows them, and whether people have accepted each. */
  unlisted: z.array(lineRef.extend({ isAccepted: z.boolean() })).optional(),
});
/** The round scored last. */
export type RoundResult = z.infer<typeof result>;

const finishCause = z.enum(['played', 'ended', 'deserted', 'idle', 'untouched', 'unwritten']);
export type FinishCause = z.infer<typeof finishCause>;

/** The longer wait for the forms that were open at Stop. */
const extension = z.object({
  /** Who had a form open then, and has opened none since. */
  members: z.array(memberId),
  deadline: time,
  /** The usual grace is over, and only those forms are still in time. */
  hasBegun: z.boolean(),
});
export type Extension = z.infer<typeof extension>;

/** A member's form, or a side's admitted sheet, that came after the usual grace, and how long after Stop. */
export const slowForm = z.object({ round: count, seat: anySeat, seconds: count });
export type SlowForm = z.infer<typeof slowForm>;

export const stage = z.discriminatedUnion('phase', [
  z.object({
    phase: z.literal('lobby'),
    /** In autoplay, the random number for the first round, since no press brings one. */
    draw: z.number().optional(),
  }),
  z.object({
    phase: z.literal('writing'),
    round,
    deadline: time.nullable(),
    stopFrom: time.nullable(),
    /** When a computer has finished, and calls Stop if its sheet is full. */
    computerStop: z.object({ by: sideId, at: time }).nullable(),
  }),
  z.object({
    phase: z.literal('grace'),
    round,
    ending,
    deadline: time,
    pending: z.array(sideId),
    extension: extension.optional(),
  }),
  z.object({ phase: z.literal('typing'), round, ending }),
  z.object({ phase: z.literal('rating'), round, ending, judging }),
  z.object({ phase: z.literal('ruling'), round, ending, judging }),
  z.object({ phase: z.literal('scored'), result }),
  z.object({ phase: z.literal('finished'), cause: finishCause, at: time, result: result.nullable() }),
]);
export type Stage = z.infer<typeof stage>;
export type Phase = Stage['phase'];
export type StageOf<P extends Phase> = Extract<Stage, { phase: P }>;
