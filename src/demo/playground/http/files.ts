import { extname } from 'node:path';
import type { Reply } from '../../../http/server.ts';
import type { Attachment } from '../../stand-in/index.ts';

/** No SVG, which can hold scripts. */
const PICTURE_TYPES: Partial<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

export function attachmentReply({ filename, data }: Attachment): Reply {
  const headers = {
    'content-type': PICTURE_TYPES[extname(filename).toLowerCase()] ?? 'application/octet-stream',
    'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(filename).replace(/['()*]/g, '_')}`,
  };
  return { headers, body: data };
}
