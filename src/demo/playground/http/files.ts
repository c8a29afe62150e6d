import { readdir, readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StartFailure } from '../../../app/failure.ts';
import type { Attachment } from '../../stand-in/index.ts';

export interface Reply {
  status?: number;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

/** The same folder whether this file runs from `src` or from `dist`. */
const PAGE_FOLDER = fileURLToPath(new URL('../../../../dist/demo/playground/page/', import.meta.url));

const PAGE_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** No SVG, which can hold scripts. */
const PICTURE_TYPES: Partial<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

/** By URL path. Read once, so that no request ever names a file on disk. */
export async function loadPage(): Promise<Map<string, Reply>> {
  const page = new Map<string, Reply>();
  for (const name of await readdir(PAGE_FOLDER, { recursive: true }).catch(() => [])) {
    const type = PAGE_TYPES[extname(name)];
    if (!type) continue;
    const path = name === 'index.html' ? '/' : `/${name.replaceAll(sep, '/')}`;
    page.set(path, { headers: { 'content-type': type }, body: await readFile(join(PAGE_FOLDER, name)) });
  }
  if (page.has('/') && page.has('/main.js')) return page;
  throw new StartFailure('The playground\'s page is not built. Run "npm run build".', {
    restartMayHelp: false,
  });
}

export function attachmentReply({ filename, data }: Attachment): Reply {
  const headers = {
    'content-type': PICTURE_TYPES[extname(filename).toLowerCase()] ?? 'application/octet-stream',
    'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(filename).replace(/['()*]/g, '_')}`,
  };
  return { headers, body: data };
}
