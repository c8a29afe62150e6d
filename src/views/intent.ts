import { z } from 'zod';
import { MARKS } from '../game/judging/verdict.ts';

const number = z
  .string()
  .regex(/^\d{1,3}$/)
  .transform(Number);
const game = z.string().regex(/^[A-Z0-9]{6}$/);
const inRound = { game, round: number };
const inCategory = { ...inRound, category: number };
const onQuestion = { ...inCategory, line: number, other: number.optional() };
const page = number.optional();

function kind<Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) {
  return z.object({ do: z.literal(name), ...fields });
}

/**
 * What a button, menu or form asks for. Posted buttons live for ever:
 * a kind may gain an optional field, but none is renamed or dropped.
 */
const intent = z.discriminatedUnion('do', [
  kind('join', { game }),
  kind('leave', { game }),
  kind('status', { game }),
  kind('start', inRound),
  kind('end', inRound),
  kind('again', { game }),
  kind('write', inRound),
  // iOS shows a remembered form again if its id was seen before, so each opening has its own.
  kind('submit', { ...inRound, opening: z.string().regex(/^\d{1,20}$/) }),
  kind('stop', inRound),
  kind('pass', inRound),
  kind('askClose', inRound),
  kind('close', inRound),
  kind('rate', { ...inRound, page, near: number.optional() }),
  kind('category', { ...inCategory, page }),
  kind('mark', { ...inCategory, line: number, mark: z.enum(MARKS), partner: number.optional() }),
  kind('pick', { ...inCategory, line: number }),
  kind('strike', { ...inCategory, page }),
  kind('confirm', inRound),
  kind('finishRating', inRound),
  kind('resolve', inRound),
  kind('rule', { ...onQuestion, answer: z.enum(['yes', 'no']) }),
  kind('undo', onQuestion),
  kind('ruleRest', { ...inRound, side: z.enum(['objections', 'suggestions']) }),
  kind('mySheet', { game, page }),
  kind('sheets', { ...inRound, page }),
]);

export type Intent = z.infer<typeof intent>;
export type IntentOf<Name extends Intent['do']> = Extract<Intent, { do: Name }>;

export function makeCustomId(fields: Intent): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

export function parseCustomId(customId: string): Intent | undefined {
  return intent.safeParse(Object.fromEntries(new URLSearchParams(customId))).data;
}
