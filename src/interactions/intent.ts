import { z } from 'zod';
import type { Answer } from './answer.ts';
import type { InteractionContext } from './context.ts';

/** The fields that custom ids are made of. Discord hands an id back as text, and anyone can forge one. */
export function digits(most: number): z.ZodType<number, string> {
  return z
    .string()
    .regex(new RegExp(`^\\d{1,${most}}$`))
    .transform(Number);
}

export const smallNumber = digits(3);
export const longNumber = digits(12);
export const gameId = z.string().regex(/^[A-Z0-9]{6}$/);
export const page = smallNumber.optional();
export const flag = z.literal('1').optional();
export const yesOrNo = z.enum(['yes', 'no']);
/** Marks a form. iOS shows a remembered form again if its id was seen before, so each opening has its own. */
export const opening = z.string().regex(/^\d{1,20}$/);

/** Zod types an empty object as one that forbids every key, even the name of the intent. */
export const noFields = { none: z.never().optional() };
export const inGame = { game: gameId };
export const inRound = { ...inGame, round: smallNumber };

/** One entry of the table of intents. */
export interface Handler<Shape extends z.ZodRawShape> {
  schema: z.ZodObject<Shape>;
  handle(context: InteractionContext, fields: z.infer<z.ZodObject<Shape>>): Promise<Answer>;
}

export function intent<Shape extends z.ZodRawShape>(
  shape: Shape,
  handle: Handler<Shape>['handle'],
): Handler<Shape> {
  return { schema: z.object(shape), handle };
}
