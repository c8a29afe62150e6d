import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { OwnPack } from '../game/packs.ts';
import type { Settings } from '../game/settings.ts';
import type { Db } from './database.ts';
import { packs, servers } from './schema.ts';
import { storedSettings } from './settings.ts';
import { upgradedByTag, withTag } from './upgrades.ts';

const names = z.array(z.string());

export async function readDefaults(db: Db, guildId: string): Promise<Settings | undefined> {
  const [row] = await db
    .select({ defaults: servers.defaults })
    .from(servers)
    .where(eq(servers.guildId, guildId));
  return row?.defaults ? storedSettings.parse(upgradedByTag('settings', row.defaults)) : undefined;
}

export async function saveDefaults(db: Db, guildId: string, settings: Settings | null): Promise<void> {
  const defaults = settings && withTag(settings);
  await db
    .insert(servers)
    .values({ guildId, defaults })
    .onConflictDoUpdate({ target: servers.guildId, set: { defaults } });
}

export async function readPacks(db: Db, guildId: string): Promise<OwnPack[]> {
  const rows = await db.select().from(packs).where(eq(packs.guildId, guildId)).orderBy(packs.name);
  return rows.map(({ hash, name, categories }) => ({ hash, name, categories: names.parse(categories) }));
}

/** Replaces the pack of the same name, if there is one. */
export async function savePack(tx: Db, guildId: string, pack: OwnPack): Promise<void> {
  await tx
    .insert(packs)
    .values({ guildId, ...pack })
    .onConflictDoUpdate({ target: [packs.guildId, packs.hash], set: pack });
}

export async function deletePack(db: Db, guildId: string, hash: string): Promise<void> {
  await db.delete(packs).where(and(eq(packs.guildId, guildId), eq(packs.hash, hash)));
}
