// Fills a database with copies of games that the bot itself has written. Tables and columns come from the
// catalogue, so a new one is copied too.
import type { Sql } from 'postgres';
import type { Venue } from './venue.ts';

const OPEN_GAMES_PER_SERVER = 50;
const PEOPLE = 5000;

/** SQL for a column of copy number `n`, by the column's name. */
type Changes = Record<string, string>;

/** Open games go to servers of their own. */
export async function copyOpenGame(sql: Sql, id: string, count: number): Promise<void> {
  const server = `(200000000000000000 + n / ${OPEN_GAMES_PER_SERVER} * 4194304::bigint)::text`;
  await sql.unsafe(
    `insert into servers (guild_id) select distinct ${server} from generate_series(1, ${count}) n`,
  );
  await copy(sql, id, count, 'O', { guild_id: server, channel_id: '(300000000000000000 + n)::text' });
}

/** Finished games become the history of the channels in which the measured games are played. */
export async function copyFinishedGame(sql: Sql, id: string, count: number, venues: Venue[]): Promise<void> {
  const oneOf = (ids: string[]): string => `('{${ids}}'::text[])[1 + n % ${ids.length}]`;
  const servers = venues.map(({ server }) => server.id);
  await sql`insert into servers (guild_id) select unnest(${servers}::text[]) on conflict do nothing`;
  await copy(sql, id, count, 'I', {
    guild_id: oneOf(servers),
    channel_id: oneOf(venues.map(({ channel }) => channel.id)),
    finished_at: "finished_at - n * interval '1 minute'",
    due_at: 'null',
  });
}

/** No real ID has the letters that serve as `prefix`. */
async function copy(sql: Sql, id: string, count: number, prefix: string, own: Changes): Promise<void> {
  const newId = `'${prefix}' || lpad(to_hex(n), 5, '0')`;
  const changes = { ...own, user_id: `(user_id::bigint - (1 + n % ${PEOPLE}) * 1000000000000)::text` };
  await copyRows(sql, 'games', 'id', id, count, {
    ...changes,
    id: newId,
    serial: newId,
    shown_version: 'version',
  });
  const dependants = await sql`
    select distinct conrelid::regclass::text as name, attname as key, conrelid
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = 'games'::regclass order by conrelid`;
  for (const { name, key } of dependants)
    await copyRows(sql, name, key, id, count, { ...changes, [key]: newId });
}

async function copyRows(
  sql: Sql,
  table: string,
  key: string,
  id: string,
  count: number,
  changes: Changes,
): Promise<void> {
  const columns = await columnsOf(sql, table);
  const names = columns.map((name) => `"${name}"`);
  const values = columns.map((name) => changes[name] ?? `"${name}"`);
  await sql.unsafe(
    `insert into ${table} (${names}) select ${values}
     from generate_series(1, ${count}) n, ${table} where "${key}" = $1 order by n`,
    [id],
  );
}

/** Those that an insert may set. */
export async function columnsOf(sql: Sql, table: string): Promise<string[]> {
  const columns = await sql`
    select column_name as name from information_schema.columns
    where table_schema = current_schema() and table_name = ${table}
      and is_identity = 'NO' and is_generated = 'NEVER' and coalesce(column_default, '') not like 'nextval%'`;
  return columns.map(({ name }) => name);
}
