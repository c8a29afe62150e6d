import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** Where the embedded database's own files lie. */
export function filesFolder(dataFolder: string): string {
  return join(dataFolder, 'pglite');
}

/** The data folder of a database that is being built to replace this one. */
export function draftFolder(dataFolder: string): string {
  return join(dataFolder, 'restoring');
}

export function hasEmbedded(dataFolder: string): boolean {
  return existsSync(filesFolder(dataFolder));
}

/** Moving the old files aside is the one step that decides. `settleDraft` does the rest. */
export async function adoptDraft(dataFolder: string): Promise<void> {
  await mkdir(filesFolder(dataFolder), { recursive: true });
  await rename(filesFolder(dataFolder), replacedFolder(dataFolder));
}

/** Moves an adopted draft into place and removes any other, also after a crash. Needs the folder's lock. */
export async function settleDraft(dataFolder: string): Promise<void> {
  const draft = draftFolder(dataFolder);
  if (existsSync(replacedFolder(dataFolder)) && hasEmbedded(draft)) {
    await rm(filesFolder(dataFolder), { recursive: true, force: true });
    await rename(filesFolder(draft), filesFolder(dataFolder));
  }
  await rm(draft, { recursive: true, force: true });
}

function replacedFolder(dataFolder: string): string {
  return join(draftFolder(dataFolder), 'replaced');
}
