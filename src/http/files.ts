import { readdir, readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StartFailure } from '../app/failure.ts';
import type { Reply } from './server.ts';

/** The same folder whether this file runs from `src` or from `dist`. */
const DIST = fileURLToPath(new URL('../../dist/', import.meta.url));

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** The files of a folder in `dist`, by URL path. They are read once, so that no request ever names a file on disk. */
export async function loadPage(folderInDist: string): Promise<Map<string, Reply>> {
  const folder = join(DIST, folderInDist);
  const page = new Map<string, Reply>();
  for (const name of await readdir(folder, { recursive: true }).catch(() => [])) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    const path = name === 'index.html' ? '/' : `/${name.replaceAll(sep, '/')}`;
    page.set(path, { headers: { 'content-type': type }, body: await readFile(join(folder, name)) });
  }
  if (page.has('/')) return page;
  throw new StartFailure(`The page in dist/${folderInDist} is not built. Run "npm run build".`);
}
