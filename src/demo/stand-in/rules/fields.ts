import { z } from 'zod';

/** Discord counts code points, not UTF-16 units. */
export function lengthOf(value: string): number {
  let length = 0;
  for (const _ of value) length++;
  return length;
}

export function totalLength(values: readonly (string | null | undefined)[]): number {
  return values.reduce((sum, value) => sum + lengthOf(value ?? ''), 0);
}

export function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}

/** The second argument of a zod refinement, carrying Discord's name for the fault. */
export function fault(code: string, message: string): { message: string; params: { code: string } } {
  return { message, params: { code } };
}

export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => lengthOf(value.trim()) >= min && lengthOf(value) <= max,
      fault('BASE_TYPE_BAD_LENGTH', `Must be between ${min} and ${max} in length.`),
    )
    .refine(
      (value) => !/\p{Surrogate}/u.test(value),
      fault('BASE_TYPE_STRING', 'Holds half a surrogate pair.'),
    );
}

export function integer(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake.');
