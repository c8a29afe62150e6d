import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeRequest } from '../../src/discord/client/request.ts';

test('an upload arrives whole, and is never read as a stream', async () => {
  const received: Response[] = [];
  const server = createServer(async (request, response) => {
    const headers = { 'content-type': String(request.headers['content-type']) };
    received.push(new Response(await buffer(request), { headers }));
    response.end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stream = vi.spyOn(Blob.prototype, 'stream');
  onTestFinished(() => stream.mockRestore());

  const [name, data] = ['"Köln".bin', Buffer.from([0, 255, 13, 10, 45, 45])];
  const body = { content: 'Grüße\r\n--' };
  await new REST({ api, makeRequest }).post('/upload', { auth: false, body, files: [{ name, data }] });

  expect(stream).not.toHaveBeenCalled();
  const form = await received[0].formData();
  const file = form.get('files[0]') as File;
  expect([file.name, Buffer.from(await file.arrayBuffer())]).toEqual([name, data]);
  expect(JSON.parse(String(form.get('payload_json')))).toEqual(body);
});
