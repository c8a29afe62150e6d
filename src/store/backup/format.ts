import { z } from 'zod';

// A backup is gzipped JSON Lines: a header, then for each table a heading and its rows, then a trailer.

export const FORMAT = 'slf-bot backup';
export const VERSION = 1;

/** What the header of every version begins with. */
export const signature = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
export const header = signature.extend({ migration: z.int(), createdAt: z.iso.datetime() });
export const heading = z.object({ table: z.string(), columns: z.array(z.string()) });
/** The checksum covers every byte before the trailer, uncompressed. */
export const trailer = z.object({ sha256: z.string() });

export type Header = z.infer<typeof header>;
export type Heading = z.infer<typeof heading>;

export interface Summary extends Header {
  /** The number of rows, by table. */
  rows: Map<string, number>;
}
