import { and, eq, lte, sql } from 'drizzle-orm';
import { z } from 'zod';
import { MARKS, SCORED_MARKS } from '../game/judging/verdict.ts';
import type { RoundRecord, RoundTotal, ScoredEntry } from '../game/record.ts';
import { memberId, type SideId, sideId, slowForm } from '../game/state.ts';
import type { Db } from './database.ts';
import { entries, games } from './schema.ts';
import { stateList } from './state-list.ts';
import { statement } from './statement.ts';
import { results } from './tables/results.ts';

const GAME = sql.placeholder('gameId');
const ROUND = sql.placeholder('round');

const selectRecord = statement<{ gameId: string; round: number }>(sql`
  select
    (select json_agg(entry) from (
      select round, seat, category, letter, text, author, mark, points,
        is_doubled as "isDoubled", is_favourite as "isFavourite", penalty,
        was_disputed as "wasDisputed", own_ruling as "ownRuling", corrected_from as "correctedFrom", hidden
      from ${entries} where game_id = ${GAME} and round = ${ROUND} order by seat, category) entry) as entries,
    (select json_agg(total) from (
      select seat, sum(points) as points
      from ${entries} where game_id = ${GAME} and round <= ${ROUND} group by seat) total) as totals,
    (select ${stateList('slowForms')} from ${games} where id = ${GAME}) as "slowForms",
    (select json_build_object(
        'withOthers', coalesce(bool_or(not alone), false), 'hasWin', coalesce(bool_or(won), false),
        'personal', (select json_build_object('score', own.contest_score, 'earlierBest', (
            select coalesce(max(contest_score), 0) from ${results}
            where guild_id = own.guild_id and user_id = own.user_id and level = own.level
              and game_id <> own.game_id and finished_at <= own.finished_at))
          from ${results} own where game_id = ${GAME} and contest_score is not null and user_id is not null))
      from ${results} where game_id = ${GAME}) as credit`);

const total = z.object({ seat: sideId, points: z.int() });
const scoredEntry = total.extend({
  round: z.int(),
  category: z.int(),
  letter: z.string(),
  text: z.string(),
  author: memberId.nullable(),
  mark: z.enum(SCORED_MARKS).nullable(),
  isDoubled: z.boolean(),
  isFavourite: z.boolean(),
  penalty: z.int(),
  wasDisputed: z.boolean(),
  ownRuling: z.boolean(),
  correctedFrom: z.enum(MARKS).nullable(),
  hidden: z.boolean(),
});
const recordRow = z.compile(
  z.object({
    entries: z.array(scoredEntry).nullable(),
    totals: z.array(total).nullable(),
    slowForms: z.array(slowForm).nullable(),
    credit: z.object({
      withOthers: z.boolean(),
      hasWin: z.boolean(),
      personal: z.object({ score: z.int(), earlierBest: z.int() }).nullable(),
    }),
  }),
);

export async function readRecord(db: Db, gameId: string, round: number): Promise<RoundRecord | undefined> {
  const {
    entries: rows,
    totals,
    credit,
    ...row
  } = recordRow.parse((await selectRecord(db, { gameId, round }))[0]);
  const slowForms = (row.slowForms ?? []).filter((form) => form.round === round);
  return rows?.[0] && totals
    ? { number: round, letter: rows[0].letter, entries: rows, totals, slowForms, credit }
    : undefined;
}

/** Far less to read than a room's record. `gained` is what a side has scored in `round`. */
export async function readTotals(db: Db, gameId: string, round: number): Promise<RoundTotal[]> {
  return db
    .select({
      seat: entries.seat,
      points: sql`sum(${entries.points})`.mapWith(Number),
      gained: sql`coalesce(sum(${entries.points}) filter (where ${entries.round} = ${round}), 0)`.mapWith(
        Number,
      ),
    })
    .from(entries)
    .where(and(eq(entries.gameId, gameId), lte(entries.round, round)))
    .groupBy(entries.seat);
}

export async function readEntries(db: Db, gameId: string): Promise<ScoredEntry[]> {
  return db
    .select()
    .from(entries)
    .where(eq(entries.gameId, gameId))
    .orderBy(entries.round, entries.seat, entries.category);
}

export async function readEntriesIn(db: Db, gameId: string, round: number): Promise<ScoredEntry[]> {
  return db
    .select()
    .from(entries)
    .where(and(eq(entries.gameId, gameId), eq(entries.round, round)))
    .orderBy(entries.seat, entries.category);
}

export async function readEntriesOf(db: Db, gameId: string, seat: SideId): Promise<ScoredEntry[]> {
  return db
    .select()
    .from(entries)
    .where(and(eq(entries.gameId, gameId), eq(entries.seat, seat)))
    .orderBy(entries.round, entries.category);
}
