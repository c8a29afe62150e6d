import { createServer, type IncomingMessage, type Server } from 'node:http';
import { AnswerLost } from '../faults/request-faults.ts';
import type { ApiRequest, ApiResponse } from '../rest/route.ts';
import type { Upload } from '../rules/messages.ts';
import { Refusal } from '../rules/refusal.ts';

export const PREFIX = '/api/v10';
const JSON_TYPE = { 'content-type': 'application/json' };
const REQUEST_SIZE_LIMIT = 25 * 1024 * 1024;

export function createHttpServer(serve: (request: ApiRequest) => ApiResponse | Promise<ApiResponse>): Server {
  const respond = async (incoming: IncomingMessage): Promise<ApiResponse> => {
    const { method = 'GET', url = '', headers } = incoming;
    if (!url.startsWith(`${PREFIX}/`)) return new Refusal('notFound');
    const path = url.slice(PREFIX.length);
    return serve({ method, path, authorization: headers.authorization, ...(await readBody(incoming)) });
  };
  const server = createServer(async (incoming, outgoing) => {
    try {
      const { status, body, headers } = await respond(incoming);
      if (body === undefined) outgoing.writeHead(status, headers).end();
      else outgoing.writeHead(status, { ...headers, ...JSON_TYPE }).end(JSON.stringify(body));
    } catch (error) {
      if (error instanceof AnswerLost) outgoing.destroy();
      else
        outgoing
          .writeHead(500, JSON_TYPE)
          .end(JSON.stringify({ code: 0, message: `The stand-in failed: ${error}` }));
    }
  });
  // Closing an idle connection just as the client reuses it would be a fault that no test asked for.
  server.keepAliveTimeout = 0;
  return server;
}

async function readBody(incoming: IncomingMessage): Promise<Pick<ApiRequest, 'body' | 'files'>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming) {
    size += chunk.length;
    if (size <= REQUEST_SIZE_LIMIT) chunks.push(chunk);
  }
  if (size > REQUEST_SIZE_LIMIT) return { body: new Refusal('tooLarge') };
  return decodeBody(Buffer.concat(chunks), incoming.headers['content-type'] ?? '');
}

export async function decodeBody(
  bytes: Buffer,
  contentType: string,
): Promise<Pick<ApiRequest, 'body' | 'files'>> {
  if (bytes.length > REQUEST_SIZE_LIMIT) return { body: new Refusal('tooLarge') };
  if (bytes.length === 0) return {};
  try {
    if (contentType.startsWith('multipart/form-data')) return await readMultipart(bytes, contentType);
    if (contentType.startsWith('application/json')) return { body: JSON.parse(bytes.toString()) };
    return { body: new Refusal('invalidBody') };
  } catch {
    return { body: new Refusal('invalidJson') };
  }
}

async function readMultipart(
  bytes: Buffer,
  contentType: string,
): Promise<Pick<ApiRequest, 'body' | 'files'>> {
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
  const files: Upload[] = [];
  for (const [name, part] of form) {
    if (typeof part === 'string') continue;
    const data = new Uint8Array(await part.arrayBuffer());
    files.push({ id: name.replace(/\D/g, ''), filename: part.name, contentType: part.type, data });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), files };
}
