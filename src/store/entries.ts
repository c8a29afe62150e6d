import { and, eq, inArray, lte, sum } from 'drizzle-orm';
import { type RoundRecord, type ScoredEntry, scoredEntries } from '../game/record.ts';
import type { Game, Result, Seat } from '../game/state.ts';
import { printOfText } from '../game/text/print.ts';
import type { Db } from './database.ts';
import { entries } from './schema.ts';

export async function saveResult(tx: Db, gameId: string, result: Result): Promise<void> {
  await tx.insert(entries).values(scoredEntries(result).map((entry) => ({ gameId, ...entry })));
}

export async function replaceResult(tx: Db, gameId: string, result: Result): Promise<void> {
  await tx.delete(entries).where(and(eq(entries.gameId, gameId), eq(entries.round, result.round.number)));
  await saveResult(tx, gameId, result);
}

/** Erases the text of every scored entry that the game has hidden. */
export async function eraseHidden(tx: Db, { id, hidden }: Game): Promise<void> {
  const ofGame = eq(entries.gameId, id);
  const rows = await tx.selectDistinct({ text: entries.text }).from(entries).where(ofGame);
  const texts = rows
    .map(({ text }) => text)
    .filter((text) => text !== '' && hidden.includes(printOfText(text)));
  if (texts.length === 0) return;
  await tx
    .update(entries)
    .set({ text: '', hidden: true })
    .where(and(ofGame, inArray(entries.text, texts)));
}

export async function readRecord(db: Db, gameId: string, round: number): Promise<RoundRecord | undefined> {
  const ofGame = eq(entries.gameId, gameId);
  const rows = await db
    .select()
    .from(entries)
    .where(and(ofGame, eq(entries.round, round)))
    .orderBy(entries.seat, entries.category);
  const [first] = rows;
  if (!first) return undefined;
  const totals = await db
    .select({ seat: entries.seat, points: sum(entries.points).mapWith(Number) })
    .from(entries)
    .where(and(ofGame, lte(entries.round, round)))
    .groupBy(entries.seat);
  return { number: round, letter: first.letter, entries: rows, totals };
}

export async function readEntries(db: Db, gameId: string): Promise<ScoredEntry[]> {
  return db
    .select()
    .from(entries)
    .where(eq(entries.gameId, gameId))
    .orderBy(entries.round, entries.seat, entries.category);
}

export async function readEntriesOf(db: Db, gameId: string, seat: Seat): Promise<ScoredEntry[]> {
  return db
    .select()
    .from(entries)
    .where(and(eq(entries.gameId, gameId), eq(entries.seat, seat)))
    .orderBy(entries.round, entries.category);
}
