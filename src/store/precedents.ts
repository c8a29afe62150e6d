import { and, desc, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { LIMITS } from '../game/limits.ts';
import type { Db } from './database.ts';
import { precedents, servers } from './schema.ts';
import { statement } from './statement.ts';

export type PrecedentRow = typeof precedents.$inferSelect;

/** Keeps a statement within Postgres's limit on parameters. */
const ROWS_PER_INSERT = 1000;

const onServer = (guildId: string): SQL => eq(precedents.guildId, guildId);

const selectOn = statement<{ guildId: string; prints: string }>(sql`
  select language, category, letter, print, other_print as "otherPrint", yes
  from ${precedents} join ${servers} using (guild_id)
  where guild_id = ${sql.placeholder('guildId')} and uses_precedents
    and print = any(string_to_array(${sql.placeholder('prints')}, ','))`);

const recalled = z.object({
  language: z.string(),
  category: z.string(),
  letter: z.string(),
  print: z.string(),
  otherPrint: z.string().nullable(),
  yes: z.boolean(),
});

/** Those on any of the entries. None if the server has turned them off. */
export async function precedentsOn(
  db: Db,
  guildId: string,
  prints: string[],
): Promise<z.infer<typeof recalled>[]> {
  return z.array(recalled).parse(await selectOn(db, { guildId, prints: prints.join() }));
}

/** The newest wins, and the oldest make room. Does nothing if the server has turned them off. */
export async function savePrecedents(
  tx: Db,
  guildId: string,
  rows: PrecedentRow[],
  takenBack: string[],
): Promise<void> {
  // The lock keeps two games of one server from taking the same rows in different orders.
  const [server] = await tx.select().from(servers).where(eq(servers.guildId, guildId)).for('no key update');
  if (!server?.usesPrecedents) return;
  await deletePrecedents(tx, guildId, [...takenBack, ...rows.map(({ id }) => id)]);
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await tx
      .insert(precedents)
      .values(rows.slice(start, start + ROWS_PER_INSERT))
      .onConflictDoNothing();
  }
  const surplus = tx
    .select({ id: precedents.id })
    .from(precedents)
    .where(onServer(guildId))
    .orderBy(desc(precedents.settledAt))
    .offset(LIMITS.precedentsPerServer);
  await tx.delete(precedents).where(and(onServer(guildId), inArray(precedents.id, surplus)));
}

/** Without `ids`, all of the server's. */
export async function deletePrecedents(db: Db, guildId: string, ids?: string[]): Promise<void> {
  await db.delete(precedents).where(and(onServer(guildId), ids && inArray(precedents.id, ids)));
}

export async function deletePrecedentsOn(tx: Db, guildId: string, prints: string[]): Promise<void> {
  await tx
    .delete(precedents)
    .where(
      and(onServer(guildId), or(inArray(precedents.print, prints), inArray(precedents.otherPrint, prints))),
    );
}

/** One page of those that hold the folded text, newest first. A page past the end gives the last. */
export async function searchPrecedents(
  db: Db,
  guildId: string,
  key: string,
  wanted: number,
  size: number,
): Promise<{ items: PrecedentRow[]; index: number; total: number }> {
  const matches = and(onServer(guildId), sql`strpos(${precedents.keys}, ${key}) > 0`);
  const total = await db.$count(precedents, matches);
  const index = Math.max(0, Math.min(wanted, Math.ceil(total / size) - 1));
  const items = await db
    .select()
    .from(precedents)
    .where(matches)
    .orderBy(desc(precedents.settledAt), precedents.id)
    .limit(size)
    .offset(index * size);
  return { items, index, total };
}

export async function usesPrecedents(db: Db, guildId: string): Promise<boolean> {
  const [server] = await db.select().from(servers).where(eq(servers.guildId, guildId));
  return server?.usesPrecedents ?? true;
}

export async function setUsesPrecedents(db: Db, guildId: string, on: boolean): Promise<void> {
  const set = { usesPrecedents: on };
  await db
    .insert(servers)
    .values({ guildId, ...set })
    .onConflictDoUpdate({ target: servers.guildId, set });
}
