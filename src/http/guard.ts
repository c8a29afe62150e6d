import type { IncomingMessage } from 'node:http';

export const SECURITY_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

export class HttpRefusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Any site in the same browser can send requests here, and Origin reveals that. Only a plain read may lack it. */
export function comesFrom(origins: readonly string[], { method, headers }: IncomingMessage): boolean {
  if (headers.origin !== undefined) return origins.includes(headers.origin);
  return (method === 'GET' || method === 'HEAD') && headers.upgrade === undefined;
}

export function pathOf({ url = '' }: IncomingMessage): string {
  return url.replace(/\?.*/s, '');
}

export async function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
    if (size <= maxBytes) return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    // A sender who hangs up halfway ends here too, and is no fault of the server's.
    throw new HttpRefusal(400, 'The request is not JSON.');
  }
  throw new HttpRefusal(413, `A request holds up to ${maxBytes / 1024} KiB.`);
}
