import { z } from 'zod';

export const count = z.int().nonnegative();
/** Milliseconds since 1970. */
export const time = z.number();
