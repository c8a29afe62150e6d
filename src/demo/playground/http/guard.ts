import type { IncomingMessage } from 'node:http';

export const BODY_LIMIT = 128 * 1024;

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

/**
 * Any site in the same browser can send requests to loopback. The Origin header reveals that, and so does Host
 * if the site has pointed its own name here. The port is not checked, so that tunnels work.
 */
export function checkSource({ method, headers: { host = '', origin, upgrade } }: IncomingMessage): void {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) {
    throw new HttpRefusal(403, 'The playground answers only as 127.0.0.1 or localhost.');
  }
  const onlyReads = method === 'GET' && upgrade === undefined;
  if (origin !== `http://${host}` && !(onlyReads && origin === undefined)) {
    throw new HttpRefusal(403, 'The playground answers only its own page.');
  }
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > BODY_LIMIT) throw new HttpRefusal(413, `A request holds up to ${BODY_LIMIT / 1024} KiB.`);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HttpRefusal(400, 'The request is not JSON.');
  }
}
