import { z } from 'zod';
import { sideId } from '../game/state.ts';
import type { FromPage } from './page/protocol.ts';

// Only the shapes are checked here. What a name or an entry may be is for the rules to say.

const count = z.int().nonnegative();
const round = count;
const lineRef = z.strictObject({ category: count, line: count });

const action = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('join') }),
  z.strictObject({ type: z.literal('leave') }),
  z.strictObject({ type: z.literal('switchTeam'), team: sideId }),
  z.strictObject({ type: z.literal('nameTeam'), team: sideId, name: z.string() }),
  z.strictObject({ type: z.literal('write'), round }),
  z.strictObject({ type: z.literal('stop'), round }),
  z.strictObject({ type: z.literal('takeShare'), round }),
  z.strictObject({ type: z.literal('pass'), round, lettersDrawn: count }),
  z.strictObject({ type: z.literal('skip'), round, lettersDrawn: count }),
  z.strictObject({ type: z.literal('hurry'), round, phase: z.enum(['writing', 'typing', 'rating']) }),
  z.strictObject({
    type: z.literal('strike'),
    round,
    fix: z.literal(false),
    among: z.array(lineRef).max(1),
    struck: z.array(lineRef).max(1),
  }),
  z.strictObject({
    type: z.literal('mark'),
    round,
    category: count,
    change: z.strictObject({
      line: count,
      to: z.union([z.literal('alone'), z.strictObject({ partner: count })]),
    }),
  }),
  z.strictObject({ type: z.literal('favour'), round, favourite: lineRef.nullable() }),
  z.strictObject({ type: z.literal('confirm'), round, seen: count }),
]);

const during = z.string().max(64).optional();

const place = z.discriminatedUnion('at', [
  z.strictObject({ at: z.enum(['game', 'wholeRating', 'table', 'privacy']), during }),
  lineRef.extend({ at: z.literal('line'), during }),
  z.strictObject({ at: z.literal('record'), round, during }),
]);

const request = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['join', 'reclaim']), name: z.string() }),
  z.strictObject({ do: z.literal('claim') }),
  z.strictObject({ do: z.literal('act'), action }),
  z.strictObject({ do: z.literal('go'), place }),
  z.strictObject({ do: z.literal('forget') }),
]);

/** All that a browser may send. */
export const fromPage = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), code: z.string(), language: z.string() }),
  z.strictObject({
    type: z.literal('type'),
    id: count,
    round,
    lettersDrawn: count,
    fields: z.array(z.strictObject({ category: count, text: z.string(), was: z.string().optional() })),
    late: z.literal(true).optional(),
  }),
  z.strictObject({ type: z.literal('press'), id: count, request }),
  z.strictObject({ type: z.literal('ping') }),
]) satisfies z.ZodType<FromPage>;

export type Message = z.infer<typeof fromPage>;
