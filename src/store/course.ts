import { sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Course } from '../game/record.ts';
import { sideId } from '../game/state.ts';
import type { Db } from './database.ts';
import { entries } from './schema.ts';
import { statement } from './statement.ts';

const GAME = sql.placeholder('gameId');

/** The database sums up, since a large game has tens of thousands of entries. */
const selectCourse = statement<{ gameId: string }>(sql`
  select
    (select coalesce(json_agg(sheet), '[]') from (
      select round, seat, sum(points) as points, count(*) filter (where mark = 'solo') as solos
      from ${entries} where game_id = ${GAME} group by round, seat order by round, seat) sheet) as sheets,
    (select coalesce(json_agg(word), '[]') from (
      (select round, seat, category, letter, text, points, true as "isFavourite"
        from ${entries} where game_id = ${GAME} and is_favourite order by round, seat, category)
      union all
      (select round, min(seat), category, letter, min(text), 0, false
        from ${entries} where game_id = ${GAME} and mark = 'invalid' and text <> ''
        group by round, category, letter, lower(text) having count(*) = 1
        order by length(min(text)) desc, round, category, min(seat) limit 100)) word) as words`);

const inRound = z.object({ round: z.int(), seat: sideId, points: z.int() });
const course = z.object({
  sheets: z.array(inRound.extend({ solos: z.int() })),
  words: z.array(
    inRound.extend({ category: z.int(), letter: z.string(), text: z.string(), isFavourite: z.boolean() }),
  ),
});

export async function readCourse(db: Db, gameId: string): Promise<Course> {
  return course.parse((await selectCourse(db, { gameId }))[0]);
}
