import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../../src/cli/log.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { readStats } from '../../../src/store/results.ts';
import { entries, results } from '../../../src/store/schema.ts';
import { DATABASE_KINDS, freshLocation } from '../../support/databases.ts';
import { load } from '../load.ts';

const FIXTURE = readFileSync(new URL('../format-1.sql', import.meta.url), 'utf8');
/** Gives the fixture's finished game, of two rounds, three categories. */
const THREE_CATEGORIES = `
  update games set settings = jsonb_set(settings, '{categories}', '["Zoo, \\"big\\"", "Große Stadt", "🐶"]')
    where id = 'G2DFVU';
  update results set category_keys = '{zoobig,grossestadt,🐶}', category_points = array[0, points, 0];`;

test.each(DATABASE_KINDS)(
  'stored results keep their points and their categories’ names (%s)',
  async (kind) => {
    const location = await freshLocation(kind);
    await load(location, FIXTURE + THREE_CATEGORIES);
    const database = await openDatabase(location, createLogger('silent'));
    onTestFinished(() => database.close());

    const rows = await database.db.select().from(results).orderBy(results.seat);
    expect(rows).toMatchObject(
      [20, 10, 10].map((points) => ({
        points,
        score: points,
        categoryNames: ['Zoo, "big"', 'Große Stadt', '🐶'],
        categoryRounds: [2, 2, 2],
      })),
    );
    expect(await readStats(database.db, rows[0].scope, rows[0].userId)).toMatchObject({
      bestCategory: { name: 'Große Stadt', points: 20, rounds: 2 },
    });
    const { isDoubled, isFavourite, penalty } = entries;
    expect(await database.db.selectDistinct({ isDoubled, isFavourite, penalty }).from(entries)).toEqual([
      { isDoubled: false, isFavourite: false, penalty: 0 },
    ]);
  },
);
