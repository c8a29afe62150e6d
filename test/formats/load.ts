import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import postgres from 'postgres';
import type { DatabaseLocation } from '../../src/store/database.ts';

/** Runs SQL on a database without migrating it first. */
export async function load(location: DatabaseLocation, statements: string) {
  if (location.kind === 'server') {
    const client = postgres(location.url, { max: 1, onnotice: () => {} });
    await client.unsafe(statements).finally(() => client.end());
  } else {
    const client = new PGlite(join(location.folder, 'pglite'));
    await client.exec(statements).finally(() => client.close());
  }
}
