import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import type { ApiRequest, ApiResponse } from '../rest/route.ts';
import { Refusal } from '../rules/refusal.ts';
import { decodeBody, PREFIX } from './http.ts';

export type MakeRequest = (url: string, init: Init) => Promise<Response>;

/** The options of `fetch` that the stand-in reads. */
interface Init {
  method?: string;
  headers?: unknown;
  body?: unknown;
  signal?: AbortSignal | null;
}

const headerFields = z.record(z.string(), z.string()).default({});

/** Takes the place of HTTP in @discordjs/rest. Bodies still pass through JSON, so nothing is shared. */
export function createMakeRequest(respond: (request: ApiRequest) => Promise<ApiResponse>): MakeRequest {
  const exchange = async (url: string, init: Init): Promise<ApiResponse> => {
    const { pathname, search } = new URL(url);
    const start = pathname.indexOf(`${PREFIX}/`);
    if (start < 0) return new Refusal('notFound');
    const headers = new Headers(headerFields.parse(init.headers));
    return respond({
      method: init.method ?? 'GET',
      path: pathname.slice(start + PREFIX.length) + search,
      authorization: headers.get('authorization') ?? undefined,
      ...(await readBody(init.body, headers.get('content-type') ?? '')),
    });
  };
  return async (url, init) => {
    init.signal?.throwIfAborted();
    const { status, body, headers } = await new Promise<ApiResponse>((resolve, reject) => {
      // As over HTTP, a request that the client aborts still takes effect.
      init.signal?.addEventListener('abort', () => reject(init.signal?.reason), { once: true });
      exchange(url, init).then(resolve, reject);
    });
    const head = { status, statusText: STATUS_CODES[status] ?? '', headers: { ...headers } };
    return body === undefined ? new Response(null, head) : Response.json(body, head);
  };
}

async function readBody(body: unknown, contentType: string): Promise<Pick<ApiRequest, 'body' | 'files'>> {
  if (body === null || body === undefined) return {};
  if (typeof body === 'string') return decodeBody(Buffer.from(body), contentType);
  if (!(body instanceof FormData)) return { body: new Refusal('invalidBody') };
  const encoded = new Response(body);
  return decodeBody(Buffer.from(await encoded.arrayBuffer()), encoded.headers.get('content-type') ?? '');
}
