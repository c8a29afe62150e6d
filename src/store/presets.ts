import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { OwnPack, PackWithAnswers } from '../game/packs.ts';
import type { Settings } from '../game/settings.ts';
import type { Db } from './database.ts';
import { packs, servers } from './schema.ts';
import { storedSettings } from './settings.ts';
import { upgradedByTag, withTag } from './upgrades.ts';

const names = z.array(z.string());

export async function readDefaults(db: Db, scope: string): Promise<Settings | undefined> {
  const [row] = await db.select({ defaults: servers.defaults }).from(servers).where(eq(servers.scope, scope));
  return row?.defaults ? storedSettings.parse(upgradedByTag('settings', row.defaults)) : undefined;
}

export async function saveDefaults(db: Db, scope: string, settings: Settings | null): Promise<void> {
  const defaults = settings && withTag(settings);
  await db
    .insert(servers)
    .values({ scope, defaults })
    .onConflictDoUpdate({ target: servers.scope, set: { defaults } });
}

const WITHOUT_ANSWERS = { hash: packs.hash, name: packs.name, categories: packs.categories };

export async function readPacks(db: Db, scope: string): Promise<OwnPack[]> {
  const rows = await db.select(WITHOUT_ANSWERS).from(packs).where(eq(packs.scope, scope)).orderBy(packs.name);
  return rows.map((row) => ({ ...row, categories: names.parse(row.categories) }));
}

/** All of a server's packs, or only the one with this hash. */
export async function readPacksWithAnswers(db: Db, scope: string, hash?: string): Promise<PackWithAnswers[]> {
  const rows = await db
    .select({ ...WITHOUT_ANSWERS, answers: packs.answers })
    .from(packs)
    .where(and(eq(packs.scope, scope), hash === undefined ? undefined : eq(packs.hash, hash)))
    .orderBy(packs.name);
  return rows.map((row) => ({ ...row, categories: names.parse(row.categories) }));
}

/** Replaces the pack of the same name, if there is one. */
export async function savePack(tx: Db, scope: string, pack: PackWithAnswers): Promise<void> {
  await tx
    .insert(packs)
    .values({ scope, ...pack })
    .onConflictDoUpdate({ target: [packs.scope, packs.hash], set: pack });
}

export async function deletePack(db: Db, scope: string, hash: string): Promise<void> {
  await db.delete(packs).where(and(eq(packs.scope, scope), eq(packs.hash, hash)));
}
