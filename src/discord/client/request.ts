import { randomUUID } from 'node:crypto';
import { DefaultRestOptions, type RESTOptions } from 'discord.js';

type Init = Parameters<RESTOptions['makeRequest']>[1];

/** discord.js's timeout ends when this resolves. Reading the body here keeps one that stalls under it. */
export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const sent = init.body instanceof FormData ? await encoded(init, init.body) : init;
  const response = await DefaultRestOptions.makeRequest(url, sent);
  const bytes = await response.arrayBuffer();
  const text = async (): Promise<string> => new TextDecoder().decode(bytes);
  return { ...response, arrayBuffer: async () => bytes, text, json: async () => JSON.parse(await text()) };
};

/** undici would read each file by `Blob.stream()`, after which Node 24.16 never frees it (nodejs/node#63574). */
async function encoded(init: Init, form: FormData): Promise<Init> {
  const boundary = randomUUID();
  const quoted = (text: string): string => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;
  const parts: (string | Uint8Array)[] = [];
  for (const [name, value] of form) {
    parts.push(`--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`);
    if (typeof value === 'string') parts.push(`\r\n\r\n${value}\r\n`);
    else {
      const type = value.type || 'application/octet-stream';
      const head = `; filename=${quoted(value.name)}\r\nContent-Type: ${type}\r\n\r\n`;
      parts.push(head, new Uint8Array(await value.arrayBuffer()), '\r\n');
    }
  }
  parts.push(`--${boundary}--\r\n`);
  return {
    ...init,
    headers: { ...init.headers, 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    body: Buffer.concat(parts.map((part) => Buffer.from(part))),
  };
}
