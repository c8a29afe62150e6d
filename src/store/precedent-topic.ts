import { type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from './database.ts';
import { precedents, servers } from './schema.ts';
import { statement } from './statement.ts';

/** The precedents that can bear on one round. */
export type Topic = Record<'scope' | 'language' | 'letter', string>;

const value = sql.placeholder;

const ON_TOPIC = sql`
  from ${precedents} join ${servers} using (guild_id)
  where guild_id = ${value('scope')} and uses_precedents
    and language = ${value('language')} and letter = ${value('letter')}`;

const DIGEST = sql`md5(coalesce(string_agg(id || yes::text, ' ' order by id), ''))`;

/** Changes whenever a precedent on the topic does, so that a save can check the copy that it was decided on. */
export const CURRENT_DIGEST: SQL = sql`(select ${DIGEST} ${ON_TOPIC})`;

const select = statement<Topic>(sql`
  select ${DIGEST} as digest, coalesce(json_agg(json_build_object(
    'category', category, 'hash', print, 'otherHash', other_print, 'yes', yes)), '[]') as rows
  ${ON_TOPIC}`);

const onTopic = z.object({
  digest: z.string(),
  rows: z.array(
    z.object({ category: z.string(), hash: z.string(), otherHash: z.string().nullable(), yes: z.boolean() }),
  ),
});

/** None if the server has turned them off. */
export async function precedentsOn(db: Db, topic: Topic): Promise<z.infer<typeof onTopic>> {
  return onTopic.parse((await select(db, topic))[0]);
}
