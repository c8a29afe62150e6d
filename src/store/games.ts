import { eq, type Placeholder, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { LIMITS } from '../game/limits.ts';
import { initiatorOf, memberAt, occupants } from '../game/roster.ts';
import type { Game } from '../game/state.ts';
import { dueAt } from '../game/time.ts';
import { IS_DAY } from './daily-games.ts';
import type { Db } from './database.ts';
import { parseRow, type StoredGame, stateOf, withDelivery } from './format.ts';
import { holdsGame } from './leases.ts';
import { NO_PARTS } from './parts.ts';
import { gameParts, games, players, servers } from './schema.ts';
import { NOTHING_SHOWN, type Shown } from './shown.ts';
import { queryRows, statement } from './statement.ts';
import { FORMAT, withTag } from './upgrades.ts';

const value = sql.placeholder;
const ID = value('id');
const HOLDER = sql`${value('holder')}::uuid`;
const HAS_CHANGED = sql`version <> ${value('version')} or format > ${sql.raw(String(FORMAT))}`;

/** One statement, so that a game, its players and its parts are from the same moment. */
const select = statement<{ id: string; version: number }>(sql`
  select id, guild_id as "scope", channel_id as "venueId", version, shown_version as "shownVersion",
    format, shown,
    case when ${HAS_CHANGED} then settings end as settings,
    case when ${HAS_CHANGED} then state end as state,
    case when ${HAS_CHANGED} then (
      select json_agg(json_build_object('seat', seat, 'userId', user_id, 'name', name))
      from ${players} where game_id = ${ID}) end as people,
    case when ${HAS_CHANGED} then (
      select json_object_agg(name, items) from ${gameParts} where game_id = ${ID}) end as parts
  from ${games} where id = ${ID}`);

const versioned = z.object({ version: z.int(), format: z.int() });

/** If the row still has the version of `known`, the game is neither sent nor parsed again. */
export async function readGame(db: Db, id: string, known?: StoredGame): Promise<StoredGame | undefined> {
  const [row] = await select(db, { id, version: known?.version ?? 0 });
  if (row === undefined) return undefined;
  const { version, format } = versioned.parse(row);
  return version === known?.version && format <= FORMAT ? withDelivery(known, row) : parseRow(id, row);
}

const selectHead = statement<{ id: string }>(sql`
  select version, format, shown_version as "shownVersion", shown from ${games} where id = ${ID}`);

/** A game's row without the game. */
export interface Head {
  version: number;
  /** Adds what Discord shows to a copy of that version. */
  complete(known: StoredGame): StoredGame;
}

/** Undefined if the game is gone, or is of a newer format. */
export async function readHead(db: Db, id: string): Promise<Head | undefined> {
  const [row] = await selectHead(db, { id });
  if (row === undefined) return undefined;
  const { version, format } = versioned.parse(row);
  return format <= FORMAT ? { version, complete: (known) => withDelivery(known, row) } : undefined;
}

/** Counts the live games on a server whose initiator is this person. */
function countLedBy(scope: Placeholder | string, userId: Placeholder | string): SQL {
  return sql`select count(*)::int from ${games} join ${players} on game_id = id
    where guild_id = ${scope} and finished_at is null and user_id = ${userId} and state->'initiator' = to_jsonb(seat)`;
}

export async function liveGamesLedBy(db: Db, scope: string, userId: string): Promise<number> {
  const [row] = await queryRows(db, countLedBy(scope, userId));
  return z.object({ count: z.int() }).parse(row).count;
}

// JSON goes as text first, since the two drivers would encode it differently.
const insert = statement(sql`
  with server as (
    insert into ${servers} (guild_id, is_without_bot) values (${value('scope')}, ${value('isWithoutBot')} = 1)
    on conflict (guild_id) do update set is_without_bot = excluded.is_without_bot,
      removed_at = case when excluded.is_without_bot then ${servers}.removed_at end
    returning guild_id
  ), created as (
    insert into ${games}
      (id, guild_id, channel_id, serial, created_at, due_at, version, format, settings, state, shown)
    select ${ID}, guild_id, ${value('venueId')}, ${value('requestNumber')}, ${value('now')}::text::timestamptz,
      ${value('dueAt')}::text::timestamptz, 1, ${value('format')}::int,
      ${value('settings')}::text::jsonb, ${value('state')}::text::jsonb, ${value('shown')}::text::jsonb
    from server
    where ${value('limit')}::int >
      (select count(*) from ${games} where guild_id = server.guild_id and finished_at is null and not ${IS_DAY})
      and ${value('ownLimit')}::int > (${countLedBy(value('scope'), value('initiator'))})
    on conflict do nothing
    returning id
  )
  insert into ${players} (game_id, seat, user_id, name, kind, team, sponsor)
  select id, seat, "userId", name, kind, nullif(side, seat), sponsor from created,
    json_to_recordset(${value('occupants')}::text::json)
      given (seat int, "userId" text, name text, kind text, side int, sponsor int)
  returning seat`);

/**
 * Returns nothing if the ID or the request number is taken, if the venue has a live game, or if the server or the
 * initiator has too many.
 */
export async function insertGame(
  db: Db,
  game: Game,
  now: number,
  { requestNumber, scopeEndsWithGames }: { requestNumber: string; scopeEndsWithGames: boolean },
): Promise<StoredGame | undefined> {
  // Where the bot is absent, no board is ever tried in the channel, not even before the first token has come.
  const shown = { ...NOTHING_SHOWN, byTokens: scopeEndsWithGames };
  const seats = await insert(db, {
    // A large game is cut into parts by its first save.
    ...columnsOf(game, stateOf(game)),
    scope: game.scope,
    requestNumber,
    isWithoutBot: Number(scopeEndsWithGames),
    now: new Date(now).toISOString(),
    shown: JSON.stringify(withTag(shown)),
    occupants: JSON.stringify(occupants(game)),
    initiator: memberAt(game, initiatorOf(game)).userId,
    limit: LIMITS.liveGamesPerServer,
    ownLimit: LIMITS.liveGamesPerInitiator,
  });
  return seats.length === 0 ? undefined : { game, version: 1, shownVersion: 0, shown, parts: NO_PARTS };
}

/** The columns that follow from the game, as a statement takes them. */
export function columnsOf(game: Game, state: object): Record<string, string | number | null> {
  const due = dueAt(game);
  return {
    id: game.id,
    venueId: game.venueId,
    format: FORMAT,
    settings: JSON.stringify(game.settings),
    state: JSON.stringify(state),
    dueAt: due === undefined ? null : new Date(due).toISOString(),
    finishedAt: game.stage.phase === 'finished' ? new Date(game.stage.at).toISOString() : null,
  };
}

/** Frees the venue of a game that cannot be read. Its row is kept for whoever can mend it. */
export async function setAside(db: Db, id: string, now: number, { dropState = false } = {}): Promise<void> {
  // The new version keeps every process from going on with a copy that it read before the damage.
  const version = sql`${games.version} + 1`;
  await db
    .update(games)
    .set({
      ...(dropState && { state: {}, shown: {} }),
      finishedAt: new Date(now),
      dueAt: null,
      version,
      shownVersion: version,
    })
    .where(eq(games.id, id));
  if (dropState) await db.delete(gameParts).where(eq(gameParts.gameId, id));
}

const updateShown = statement(sql`
  update ${games} set
    shown = ${value('shown')}::text::jsonb || jsonb_strip_nulls(jsonb_build_object('invitations', shown->'invitations')),
    shown_version = greatest(shown_version, ${value('shownVersion')})
  where id = ${ID} and (${HOLDER} is null or ${holdsGame(HOLDER)})
  returning id`);

/**
 * Without a version, the game still counts as undelivered. Returns false, and changes nothing, if the game is gone
 * or is not for the lease's `holder` to show.
 */
export async function saveShown(
  db: Db,
  holder: string | undefined,
  id: string,
  shown: Shown,
  shownVersion = 0,
): Promise<boolean> {
  const values = { id, shown: JSON.stringify(withTag(shown)), shownVersion, holder: holder ?? null };
  return (await updateShown(db, values)).length > 0;
}

/** Makes the game count as undelivered, and its latest board as out of date. */
export async function askForRedraw(db: Db, id: string): Promise<void> {
  await db
    .update(games)
    .set({
      version: sql`${games.version} + 1`,
      shown: sql`jsonb_set(${games.shown}, '{boards,-1,fingerprint}', 'null')`,
    })
    .where(eq(games.id, id));
}
