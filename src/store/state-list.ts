import { type SQL, sql } from 'drizzle-orm';
import type { stateOf } from './format.ts';
import { gameParts, games } from './schema.ts';

/** A list in the `state` of a query's game, as JSON. A large game may have it in parts. */
export function stateList(path: keyof ReturnType<typeof stateOf> | 'evening.wins'): SQL {
  const list = sql`(${games}.state #> ${sql.raw(`'{${path.split('.')}}'`)})`;
  return sql`(case when ${list}->'inParts' is null then ${list} else (
    select jsonb_agg(item order by split_part(part.name, '/', 2)::int, position)
    from ${gameParts} part, jsonb_array_elements(part.items) with ordinality listed (item, position)
    where part.game_id = ${games}.id and split_part(part.name, '/', 1) = ${sql.raw(`'${path}'`)}) end)`;
}
