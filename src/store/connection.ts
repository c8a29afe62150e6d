import { fileURLToPath } from 'node:url';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { DatabaseLocation } from '../runtime/config.ts';
import type * as schema from './schema.ts';

/** Either driver, or a transaction on it. */
export type Db = PgDatabase<PgQueryResultHKT, typeof schema>;

export interface Database {
  db: Db;
  kind: DatabaseLocation['kind'];
  close(): Promise<void>;
}

/** `src/store` and `dist/store` lie equally deep in the package. */
export const MIGRATIONS = { migrationsFolder: fileURLToPath(new URL('../../drizzle', import.meta.url)) };
