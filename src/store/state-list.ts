import { type SQL, sql } from 'drizzle-orm';
import type { stateOf } from './format.ts';
import { gameParts, games } from './schema.ts';

/** A list at the top of the `state` of a query's game, as JSON. A large game may have it in parts. */
export function stateList(field: keyof ReturnType<typeof stateOf>): SQL {
  const name = sql.raw(`'${field}'`);
  return sql`(case when ${games}.state->${name}->'inParts' is null then ${games}.state->${name} else (
    select jsonb_agg(item order by split_part(part.name, '/', 2)::int, position)
    from ${gameParts} part, jsonb_array_elements(part.items) with ordinality listed (item, position)
    where part.game_id = ${games}.id and split_part(part.name, '/', 1) = ${name}) end)`;
}
