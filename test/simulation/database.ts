import { onTestFinished } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { openDatabase } from '../../src/store/database.ts';
import { type DatabaseKind, freshLocation } from '../support/databases.ts';

/** One that no other test has used. Its statistics could change a query's plan, and with that the course of a seed. */
export async function unusedDatabase(kind: DatabaseKind) {
  const database = await openDatabase(await freshLocation(kind), createLogger('silent'));
  onTestFinished(database.close);
  return database;
}
