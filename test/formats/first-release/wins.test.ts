import { readFileSync } from 'node:fs';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../../src/cli/log.ts';
import { openDatabase } from '../../../src/store/database.ts';
import { results } from '../../../src/store/schema.ts';
import { DATABASE_KINDS, freshLocation } from '../../support/databases.ts';
import { load } from '../load.ts';

const FIXTURE = readFileSync(new URL('../format-1.sql', import.meta.url), 'utf8');
/** The fixture's finished game of three players. */
const FINISHED = 'G2DFVU';

/** `stored` are the places that the first release gave, which knew nothing of kicks or of games without points. */
const GAMES = [
  { id: 'WINNER', points: [20, 10, 10], stored: [1, 2, 2], places: [1, 2, 2], winners: [0] },
  { id: 'SHARED', points: [20, 20, 10], stored: [1, 1, 3], places: [1, 1, 3], winners: [0, 1] },
  { id: 'NOBODY', points: [0, 0, 0], stored: [1, 1, 1], places: [1, 1, 1], winners: [] },
  { id: 'KAHEAD', points: [20, 10, 30], kicked: 2, stored: [2, 3, 1], places: [1, 2, null], winners: [] },
  { id: 'KLEVEL', points: [20, 10, 20], kicked: 2, stored: [1, 3, 1], places: [1, 2, null], winners: [] },
  { id: 'BEHIND', points: [30, 20, 10], kicked: 1, stored: [1, 2, 3], places: [1, null, 2], winners: [0] },
  { id: 'LEAVER', points: [30, 20, 10], left: 0, stored: [1, 2, 3], places: [1, 2, 3], winners: [0] },
];

function copyOfFinishedGame({ id, points, stored, kicked, left }) {
  const status = kicked === undefined ? (left === undefined ? 'playing' : 'left') : 'kicked';
  return `
    create temporary table copy as select * from games where id = '${FINISHED}';
    update copy set id = '${id}', serial = '${id}',
      state = jsonb_set(state, '{seats,${kicked ?? left ?? 0},status}', '"${status}"');
    insert into games overriding system value select * from copy;
    drop table copy;
    insert into players (game_id, seat, user_id, name)
      select '${id}', seat, user_id, name from players where game_id = '${FINISHED}';
    insert into results (game_id, seat, guild_id, finished_at, user_id, place, alone, rounds, points, solos,
        category_keys, category_points)
      select '${id}', seat, guild_id, finished_at, user_id, (array[${stored}])[seat + 1], alone, rounds,
        (array[${points}])[seat + 1], solos, category_keys, category_points
      from results where game_id = '${FINISHED}';`;
}

test.each(DATABASE_KINDS)(
  'stored results get their wins, and kicked players lose their places (%s)',
  async (kind) => {
    const location = await freshLocation(kind);
    await load(location, [FIXTURE, ...GAMES.map(copyOfFinishedGame)].join('\n'));
    const database = await openDatabase(location, createLogger('silent'));
    onTestFinished(() => database.close());

    for (const { id, places, winners } of GAMES) {
      const rows = await database.db
        .select()
        .from(results)
        .where(eq(results.gameId, id))
        .orderBy(results.seat);
      const won = rows.filter(({ won }) => won).map(({ seat }) => seat);
      expect({ places: rows.map(({ place }) => place), winners: won }, id).toEqual({ places, winners });
    }
  },
);
