import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { coverageOf } from './cmap.ts';

/** The bundled fonts are registered under these names, so that no font of the system is taken for them. */
export const FAMILIES = { regular: 'slf-regular', bold: 'slf-bold' };

/** Registers the bundled fonts, and returns which characters both have. */
export async function loadFonts(): Promise<(codePoint: number) => boolean> {
  const regular = await load('DejaVuSansCondensed.ttf', FAMILIES.regular);
  const bold = await load('DejaVuSansCondensed-Bold.ttf', FAMILIES.bold);
  return (codePoint) => regular(codePoint) && bold(codePoint);
}

async function load(file: string, family: string): Promise<(codePoint: number) => boolean> {
  const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`);
  if (!GlobalFonts.registerFromPath(path, family)) throw new Error(`Could not register the font ${file}`);
  return coverageOf(await readFile(path));
}
