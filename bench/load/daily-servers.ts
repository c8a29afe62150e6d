// Many servers with a daily round, as copies of one model server for each language. Playing them all would take minutes.
import type { Sql } from 'postgres';
import { z } from 'zod';
import { createLogger } from '../../src/cli/log.ts';
import type { MessageSnapshot } from '../../src/demo/stand-in/index.ts';
import type { Language } from '../../src/game/language.ts';
import { makeGameId } from '../../src/game/text/game-id.ts';
import { openDatabase } from '../../src/store/database.ts';
import { type ModelServer, PLAYERS, playModelServer } from './model-server.ts';
import { connect } from './postgres.ts';
import type { Rig } from './rig.ts';
import { columnsOf } from './seed.ts';
import type { Session } from './session.ts';
import type { Venue } from './venue.ts';

/** Other tables refer to these, so they are filled first. */
const PARENTS = ['servers', 'games', 'schedules', 'seasons'];
/** A moment in a row's JSON, as a column has it or as a game's state does. */
const MOMENT = /\d{4}-\d\d-\d\dT[\d:.]+[+-]\d\d:\d\d|(?<![\w."])\d{13}(?![\w."])/g;

export interface Models {
  servers: ModelServer[];
  hour: number;
  /** By table, as JSON. */
  rows: Map<string, string[]>;
}

export interface DailyServer {
  venue: Venue;
  language: Language;
  /** The ID of the round that closes at the hour. */
  closing: string;
  yesterdaysPost: MessageSnapshot;
  rowsOf(table: string): string[];
}

/** Every second one has somebody to remind, whose post takes two requests. */
export async function playModels(rig: Rig, languages: Language[], random: () => number): Promise<Models> {
  const url = await rig.postgres.createDatabase();
  const database = await openDatabase({ kind: 'server', url }, createLogger('silent'));
  const sql = connect(url);
  try {
    const hour = Math.floor(Date.now() / 60_000) * 60_000;
    const servers = [];
    for (const [number, language] of languages.entries()) {
      const order = { number, language, hour, hasReminder: number % 2 === 1 };
      servers.push(await playModelServer(database.db, order, random));
    }
    const tables = await sql`select tablename from pg_tables where schemaname = current_schema()`;
    const rows = new Map<string, string[]>();
    for (const table of new Set([...PARENTS, ...tables.map(({ tablename }) => tablename)])) {
      const found = await sql`select to_jsonb(each)::text as json from ${sql(table)} each`;
      rows.set(
        table,
        found.map(({ json }) => json),
      );
    }
    return { servers, hour, rows };
  } finally {
    await Promise.all([database.close(), sql.end()]);
  }
}

/** Gives each server yesterday's post. The database hears of them only by `storeServers`. */
export function copyModels(
  { discord, venues, random }: Session,
  models: Models,
  count: number,
): DailyServer[] {
  const taken = new Set<string>();
  const newGameId = (): string => {
    const id = makeGameId(random);
    if (taken.has(id)) return newGameId();
    taken.add(id);
    return id;
  };
  return Array.from({ length: count }, (_, index) => {
    const { ids, language, post } = models.servers[index % models.servers.length];
    const venue = venues.take();
    const games = ids.games.map(newGameId);
    const people = Array.from({ length: PLAYERS }, (_, seat) => venue.server.addMember(`P${seat + 1}`).id);
    const old = [ids.scope, ids.channel, ...ids.games, ...ids.people, ids.message];
    const own = [venue.server.id, venue.channel.id, ...games, ...people];
    const anyOld = new RegExp(old.join('|'), 'g');
    const copied = (json: string): string => json.replace(anyOld, (id) => own[old.indexOf(id)]);
    const { body } = discord.serve({
      method: 'POST',
      path: `/channels/${venue.channel.id}/messages`,
      authorization: `Bot ${discord.token}`,
      body: JSON.parse(copied(post)),
    });
    own.push(z.object({ id: z.string() }).parse(body).id);
    return {
      venue,
      language,
      closing: games[1],
      yesterdaysPost: venue.channel.messages[0],
      rowsOf: (table) => (models.rows.get(table) ?? []).filter((row) => row.search(anyOld) >= 0).map(copied),
    };
  });
}

/** Moves all their times, so that the rounds close at `hour`. */
export async function storeServers(
  sql: Sql,
  models: Models,
  servers: DailyServer[],
  hour: number,
): Promise<void> {
  const shift = hour - models.hour;
  const moved = (moment: string): string =>
    moment.includes('T')
      ? new Date(Date.parse(moment) + shift).toISOString()
      : String(Number(moment) + shift);
  await sql.begin(async (tx) => {
    for (const table of models.rows.keys()) {
      const rows = `[${servers.flatMap(({ rowsOf }) => rowsOf(table))}]`.replace(MOMENT, moved);
      const columns = (await columnsOf(sql, table)).map((name) => `"${name}"`);
      await tx.unsafe(
        `insert into ${table} (${columns})
         select ${columns} from jsonb_populate_recordset(null::${table}, $1::text::jsonb)`,
        [rows],
      );
    }
  });
  // A database that has grown over days would have its statistics.
  await sql`analyze`;
}
