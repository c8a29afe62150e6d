import { type SQL, sql } from 'drizzle-orm';
import { LIMITS } from '../game/limits.ts';
import type { ScoredEntry } from '../game/record.ts';
import type { SeatResult } from '../game/results.ts';
import type { AddedSide, Game, Member } from '../game/state.ts';
import { IS_DAY } from './daily-games.ts';
import type { Db } from './database.ts';
import { layoutOf, type StoredGame, withDelivery } from './format.ts';
import { columnsOf } from './games.ts';
import { changesBetween } from './parts.ts';
import { CURRENT_DIGEST, type Topic } from './precedent-topic.ts';
import type { PrecedentRow } from './precedents.ts';
import { entries, gameParts, games, players, precedents, results, servers } from './schema.ts';
import { statement } from './statement.ts';

/** What a save writes into other tables than `games`. A row replaces the one with the same key. */
export interface Rows {
  occupants: (Member | AddedSide)[];
  entries: ScoredEntry[];
  results: (SeatResult & Pick<Member, 'userId'>)[];
  /** Scored entries with these texts lose them. */
  hiddenTexts: string[];
  newPrecedents: PrecedentRow[];
  /** Precedents to delete, by their id or by the hash of an entry. */
  removedPrecedents: string[];
}

export interface Save {
  game: Game;
  /** No board or DM shows the change, so it needs no delivery. */
  isSecret: boolean;
  rows: Rows;
  /** The precedents that the change was decided on, if it used any. */
  reliesOn: (Topic & { digest: string }) | undefined;
}

const value = sql.placeholder;
// As text first, since the two drivers would encode a JSON parameter differently.
const json = (name: string) => sql`${value(name)}::text::jsonb`;

const UPDATE = sql`
  update ${games} set
    version = version + 1,
    shown_version = shown_version + (shown_version = version and ${value('isSecret')} = 1)::int,
    channel_id = ${value('venueId')},
    format = ${value('format')}, settings = ${json('settings')}, state = ${json('state')},
    due_at = ${value('dueAt')}::text::timestamptz, finished_at = ${value('finishedAt')}::text::timestamptz
  where id = ${value('id')} and version = ${value('version')} and format <= ${value('format')}`;

const DELIVERY = sql`shown_version as "shownVersion", shown`;

const WRITE_PARTS = sql`
  parts_saved as (
    insert into ${gameParts} (game_id, name, items)
    select saved.id, name, items from saved, jsonb_to_recordset(${json('changedParts')}) given (name text, items jsonb)
    on conflict (game_id, name) do update set items = excluded.items
  ), parts_removed as (
    delete from ${gameParts} where game_id = (select id from saved)
      and name = any(array(select jsonb_array_elements_text(${json('removedParts')})))
  )`;

const IS_TO_HIDE = sql`${entries.text} = any(array(select jsonb_array_elements_text(${json('hiddenTexts')})))`;

/** One statement cannot change a row twice, so `scored` hides its own rows, and `erased` all others. */
const WRITE_ROWS = sql`
  seated as (
    insert into ${players} (game_id, seat, user_id, name, kind, team, sponsor)
    select saved.id, seat, "userId", name, kind, nullif(side, seat), sponsor from saved,
      jsonb_to_recordset(${json('occupants')}) given (seat int, "userId" text, name text, kind text, side int, sponsor int)
    on conflict (game_id, seat) do update set user_id = excluded.user_id, name = excluded.name,
      kind = excluded.kind, team = excluded.team, sponsor = excluded.sponsor
  ), scored as (
    insert into ${entries}
      (game_id, round, seat, category, letter, text, author, mark, points,
        is_doubled, is_favourite, penalty, own_ruling, corrected_from, hidden, was_disputed)
    select saved.id, given.* from saved, jsonb_to_recordset(${json('entries')}) given (
      round int, seat int, category int, letter text, text text, author int, mark text, points int,
      "isDoubled" boolean, "isFavourite" boolean, penalty int, "ownRuling" boolean, "correctedFrom" text, hidden boolean,
      "wasDisputed" boolean)
    on conflict (game_id, round, seat, category) do update
      set mark = excluded.mark, points = excluded.points, corrected_from = excluded.corrected_from,
        is_doubled = excluded.is_doubled, is_favourite = excluded.is_favourite, penalty = excluded.penalty,
        text = case when ${IS_TO_HIDE} then '' else ${entries.text} end, hidden = ${entries.hidden} or ${IS_TO_HIDE}
    returning round, seat, category
  ), erased as (
    update ${entries} set text = '', hidden = true
    from saved where game_id = saved.id and ${IS_TO_HIDE} and (round, seat, category) not in (table scored)
  ), summed as (
    insert into ${results} (game_id, guild_id, finished_at, is_daily,
      seat, user_id, place, won, alone, level, beat_computers, contest_score, rounds, score, points, solos,
      category_keys, category_names, category_rounds, category_points)
    select saved.id, saved.guild_id, saved.finished_at, ${IS_DAY}, given.* from saved,
      jsonb_to_recordset(${json('results')}) given (seat int, "userId" text, place int, won boolean,
        alone boolean, level text, "beatComputers" boolean, "contestScore" int,
        rounds int, score int, points int, solos int,
        "categoryKeys" text[], "categoryNames" text[], "categoryRounds" int[], "categoryPoints" int[])
    on conflict (game_id, seat) do update set place = excluded.place, won = excluded.won, score = excluded.score,
      beat_computers = excluded.beat_computers, contest_score = excluded.contest_score,
      points = excluded.points, solos = excluded.solos, category_points = excluded.category_points
  ), new_precedents as (
    select * from jsonb_to_recordset(${json('newPrecedents')}) given (id text, language text, category text,
      letter text, text text, hash text, "otherText" text, "otherHash" text, yes boolean, keys text,
      "setAt" timestamptz)
  ), unwanted as (
    select jsonb_array_elements_text(${json('removedPrecedents')}) as name
  ), server as (
    -- The lock keeps two games of one server from taking the same precedents in different orders.
    select guild_id, uses_precedents from ${servers}
    where guild_id = (select guild_id from saved) and (exists (table new_precedents) or exists (table unwanted))
    for no key update
  ), precedents_saved as (
    insert into ${precedents} (guild_id,
      id, language, category, letter, text, print, other_text, other_print, yes, keys, settled_at)
    select guild_id, new_precedents.* from server, new_precedents where uses_precedents
    on conflict (guild_id, id) do update set category = excluded.category, text = excluded.text,
      other_text = excluded.other_text, yes = excluded.yes, keys = excluded.keys, settled_at = excluded.settled_at
  ), oldest as (
    select id from ${precedents}
    where guild_id = (select guild_id from server where uses_precedents) and id not in (select id from new_precedents)
    order by settled_at desc
    offset (select greatest(0, ${sql.raw(String(LIMITS.precedentsPerServer))} - count(*)) from new_precedents)
  ), precedents_removed as (
    delete from ${precedents} where guild_id = (select guild_id from server)
      and (id in (table oldest) or array[print, other_print] && array(table unwanted)
        -- While precedents are off, a correction takes none back. Hiding an entry still does.
        or (id in (table unwanted) and (select uses_precedents from server)))
  )`;

const HAS_SAME_PRECEDENTS = sql`(${value('digest')} = '' or ${value('digest')} = ${CURRENT_DIGEST})`;

/** Every write joins `saved`, which is empty if the version has changed or the condition does not hold. */
function saving(condition: SQL, ...writes: SQL[]): ReturnType<typeof statement> {
  return statement(sql`
    with saved as (${UPDATE} and ${condition} returning id, guild_id, channel_id, finished_at, shown_version, shown),
    ${sql.join(writes, sql`, `)}
    select ${DELIVERY} from saved`);
}

/** Most actions change nothing but the game's own row, and need not pay for the longer statements. */
const WITHOUT_ROWS = {
  withoutParts: statement(sql`${UPDATE} returning ${DELIVERY}`),
  withParts: saving(sql`true`, WRITE_PARTS),
};
const WITH_ROWS = {
  withoutParts: saving(HAS_SAME_PRECEDENTS, WRITE_ROWS),
  withParts: saving(HAS_SAME_PRECEDENTS, WRITE_ROWS, WRITE_PARTS),
};

const NO_TOPIC = { scope: '', language: '', letter: '', digest: '' };

/**
 * Saves a change in one statement, and so in one round trip and one commit.
 * Returns nothing, and changes nothing, if what it was decided on is out of date.
 */
export async function saveGame(
  db: Db,
  before: StoredGame,
  { game, isSecret, rows, reliesOn }: Save,
): Promise<StoredGame | undefined> {
  const { rest, parts } = layoutOf(game);
  const { changed, removed } = changesBetween(before.parts, parts);
  const hasRows = reliesOn !== undefined || Object.values(rows).some((list) => list.length > 0);
  const { withParts, withoutParts } = hasRows ? WITH_ROWS : WITHOUT_ROWS;
  const lists = Object.entries({ ...rows, changedParts: changed, removedParts: removed });
  const [row] = await (changed.length + removed.length > 0 ? withParts : withoutParts)(db, {
    ...columnsOf(game, rest),
    version: before.version,
    isSecret: Number(isSecret),
    ...(reliesOn ?? NO_TOPIC),
    ...Object.fromEntries(lists.map(([name, list]) => [name, JSON.stringify(list)])),
  });
  return row === undefined ? undefined : withDelivery({ game, version: before.version + 1, parts }, row);
}
