import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createLogger } from '../../src/cli/log.ts';
import { restore } from '../../src/store/backup/restore.ts';
import { QUICK_DATABASE } from '../process/venue.ts';
import { DATABASE_KINDS, freshLocation } from '../support/databases.ts';
import { load } from './load.ts';
import type { Notes } from './scenes.ts';

const path = (file: string) => fileURLToPath(new URL(file, import.meta.url));

/** Each copy's `fill` returns the location of a new database with the fixture's data. */
function fixture(name: string) {
  const notes: Notes = JSON.parse(readFileSync(path(`${name}.json`), 'utf8'));
  const copies = DATABASE_KINDS.map((kind) => ({
    source: `the ${kind} database`,
    async fill() {
      const location = await freshLocation(kind);
      await load(location, readFileSync(path(`${name}.sql`), 'utf8'));
      return location;
    },
  }));
  const backup = path(`${name}.slf.gz`);
  if (existsSync(backup))
    copies.push({
      source: 'the backup',
      async fill() {
        const location = await freshLocation(QUICK_DATABASE);
        await restore(location, backup, { force: false, log: createLogger('silent') });
        return location;
      },
    });
  return { name, notes, copies };
}

/** What `npm run fixture` has written, one for each format. */
export const FIXTURES = readdirSync(path('.'))
  .filter((file) => file.endsWith('.sql'))
  .map((file) => fixture(file.replace('.sql', '')));
