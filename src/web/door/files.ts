import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { loadPage } from '../../http/files.ts';
import type { Reply } from '../../http/server.ts';

/** The better one comes first. Browsers accept Brotli only over HTTPS. */
const ENCODINGS = { br: promisify(brotliCompress), gzip: promisify(gzip) };

/** Returns nothing for a path that is not one of the page's files. */
export type Files = (path: string, request: IncomingMessage) => Reply | undefined;

/** Compresses the page's files once, so that a request costs no more than a look-up. */
export async function loadFiles(): Promise<Files> {
  const files = new Map<string, { plain: Reply; compressed: [string, Uint8Array][] }>();
  for (const [path, { headers, body }] of await loadPage('web/page')) {
    const etag = `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 16)}"`;
    const compressed: [string, Uint8Array][] = [];
    for (const [name, compress] of Object.entries(ENCODINGS)) compressed.push([name, await compress(body)]);
    // A browser asks each time whether its copy still holds, so that an update never mixes old and new files.
    const caching = { etag, 'cache-control': 'private, no-cache', vary: 'accept-encoding' };
    files.set(path, { plain: { headers: { ...headers, ...caching }, body }, compressed });
  }

  return (path, { headers }) => {
    const file = files.get(path);
    if (!file) return undefined;
    const { plain } = file;
    if (headers['if-none-match'] === plain.headers.etag) return { ...plain, status: 304, body: '' };
    const accepted = String(headers['accept-encoding'])
      .split(',')
      .filter((each) => !/;\s*q=0(\.0*)?\s*$/.test(each))
      .map((each) => each.split(';')[0]?.trim());
    const [name, body] = file.compressed.find(([each]) => accepted.includes(each)) ?? [];
    return name && body ? { headers: { ...plain.headers, 'content-encoding': name }, body } : plain;
  };
}
