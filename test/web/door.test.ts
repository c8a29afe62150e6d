// The server on its own, with a listener that only counts what gets through.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import type { Connection } from '../../src/web/door/connection.ts';
import { createDoor } from '../../src/web/door/door.ts';
import { DOOR } from '../../src/web/door/limits.ts';
import { fakeClock } from '../support/clock.ts';
import { Phone, type PhoneOptions } from '../support/phone.ts';
import { listen } from '../support/ports.ts';

const HELLO = '{"type":"hello","code":"","language":"en"}';
const PUBLIC = 'https://slf.example.org';

async function openDoor(publicUrl?: string) {
  const clock = fakeClock();
  const door = await createDoor({ publicUrl: () => publicUrl ?? url, clock, log: createLogger('warn') });
  const port = await listen(door.server);
  const url: string = `http://127.0.0.1:${port}`;
  onTestFinished(door.close);
  const connections: Connection[] = [];
  const heard: unknown[] = [];
  door.sockets.welcome = (connection) => {
    connections.push(connection);
    const hear = (message: unknown) => {
      heard.push(message);
      connection.send('{"type":"pong"}');
    };
    return { hear, closed() {} };
  };
  const open = (options?: PhoneOptions) => Phone.open(publicUrl ?? url, { via: url, ...options });
  async function ask(path: string, headers = {}, method = 'GET') {
    const [response] = await once(request(url, { path, method, headers }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  return { ...door, clock, port, url, connections, heard, open, ask };
}

test('serves the page compressed and under a strict policy, and nothing else', async () => {
  const { ask } = await openDoor();
  const [plain, packed] = [await ask('/'), await ask('/?from=mail', { 'accept-encoding': 'br;q=0, gzip' })];
  expect(gunzipSync(packed.body)).toEqual(plain.body);
  expect(plain.headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*(unsafe|\*|http))/);
  expect((await ask('/', { 'if-none-match': plain.headers.etag })).status).toBe(304);
  for (const path of ['/metrics', '/healthz', '/../site.js', '/%2e%2e/site.js'])
    expect((await ask(path)).status, path).toBe(404);
  expect((await ask('/', {}, 'POST')).status).toBe(405);
});

test('answers only to its own names, and takes sockets only from its own page', async () => {
  const { ask, open, url } = await openDoor(PUBLIC);
  for (const host of ['slf.example.org', 'pi.local:3000', '192.168.1.20', '[::1]:3000'])
    expect((await ask('/', { host })).status, host).toBe(200);
  for (const host of ['other.example', 'slf.example.org.other.example', 'localhost.other.example'])
    expect((await ask('/', { host })).status, host).toBe(403);
  for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1', undefined])
    await expect(open({ origin })).rejects.toThrow('403');
  const overHttp = { origin: 'http://slf.example.org', headers: { host: 'slf.example.org' } };
  await expect(open(overHttp)).rejects.toThrow('403');
  await Promise.all([open(), open({ origin: url })]);
  expect((await ask('/', { host: 'pi.local:3000' })).headers['content-security-policy']).toContain(
    "connect-src 'self' wss://slf.example.org ws://pi.local:3000;",
  );
});

test('gives a browser one secret, which scripts cannot read and which is Secure where it can be', async () => {
  const { ask, open, connections } = await openDoor();
  const [set] = (await ask('/')).headers['set-cookie'];
  expect(set).toMatch(/^slf=[\w-]{43}; Path=\/; Max-Age=\d+; HttpOnly; SameSite=Lax$/);
  const cookie = set.split(';')[0];
  expect((await ask('/', { cookie: `other=1; ${cookie}` })).headers['set-cookie']).toEqual([set]);
  for (const sent of [cookie, cookie, 'slf=short']) await open({ cookie: sent });
  expect(new Set(connections.map(({ browser }) => browser.holder)).size).toBe(2);
  expect((await (await openDoor(PUBLIC)).ask('/')).headers['set-cookie'][0]).toMatch(
    /^__Host-slf=.*; Secure$/,
  );
});

test.each([
  [undefined, '203.0.113.5', '127.0.0.1'],
  [PUBLIC, '198.51.100.1, 203.0.113.5, 10.0.0.2', '203.0.113.5'],
  [PUBLIC, '203.0.113.5:4711', '203.0.113.5'],
  [PUBLIC, '2001:db8::7:8', '2001:db8:0:0'],
  [PUBLIC, 'unknown', '127.0.0.1'],
])(
  'with PUBLIC_URL %s, what is forwarded for %s counts against %s',
  async (publicUrl, forwarded, address) => {
    const { open, connections } = await openDoor(publicUrl);
    await open({ headers: { 'x-forwarded-for': forwarded } });
    expect(connections[0].address).toBe(address);
  },
);

test.each([
  ['no JSON', '{', 1008],
  ['a second hello', HELLO, 1008],
  [
    'an action of the initiator',
    '{"type":"press","id":1,"request":{"do":"act","action":{"type":"end"}}}',
    1008,
  ],
  ['a field too many', '{"type":"ping","userId":"1"}', 1008],
  ['too much', ' '.repeat(DOOR.messageBytes + 1), 1009],
])('a message with %s closes the socket, and is passed on to nobody', async (_, message, code) => {
  const { open, heard } = await openDoor();
  const phone = await open();
  phone.socket.send(message);
  phone.socket.send('{"type":"ping"}');
  expect(await phone.closed).toBe(code);
  expect(heard).toHaveLength(1);
});

test('a flood of messages or pings costs its sender the socket, and not the neighbour', async () => {
  const { open, heard } = await openDoor();
  const [talker, pinger, neighbour] = [await open(), await open(), await open()];
  for (let sent = 0; sent < 2 * DOOR.messagesPerSocket.uses; sent++) {
    talker.socket.send('{"type":"ping"}');
    pinger.socket.ping();
  }
  expect([await talker.closed, await pinger.closed]).toEqual([1013, 1013]);
  expect(heard).toHaveLength(DOOR.messagesPerSocket.uses + 2);
  await neighbour.sync();
});

test('a socket that says nothing, answers no ping or does not read is ended', async () => {
  const { open, url, clock, connections } = await openDoor();
  const [slow, dead, alive] = [await open(), await open({ autoPong: false }), await open()];
  const silent = new Phone(url);
  await once(silent.socket, 'open');
  // Nothing is read meanwhile, and this is more than any system buffers.
  for (let sent = 0; sent < 500; sent++) connections[0].send(JSON.stringify('x'.repeat(100_000)));
  await slow.closed;
  expect(slow.received.length).toBeLessThan(500);

  for (let pings = 0; pings < 2; pings++) {
    clock.advance(DOOR.pingEveryMs);
    await once(alive.socket, 'ping');
    await alive.sync();
  }
  expect([await silent.closed, await dead.closed]).toEqual([1008, 1006]);
});

test('a full address loses its oldest stranger first, then refuses, and others still get in', async () => {
  const { open, connections } = await openDoor(PUBLIC);
  const from = (address: string) => open({ headers: { 'x-forwarded-for': address } });
  const phones = [];
  while (phones.length < DOOR.sockets.perAddress) phones.push(await from('203.0.113.5'));
  for (const connection of connections) connection.isInvited = connection !== connections[3];
  await from('203.0.113.5');
  await phones[3].closed;
  connections[DOOR.sockets.perAddress].isInvited = true;
  for (let opened = connections.length; opened < DOOR.socketsOpenedPerAddress.uses; opened++)
    await expect(from('203.0.113.5')).rejects.toThrow('503');
  await expect(from('203.0.113.5')).rejects.toThrow('429');
  await from('203.0.113.6');
});

test('hundreds of requests in one go shut their sender out for a while, and open pages play on', async () => {
  const { port, ask, open, clock } = await openDoor();
  const phone = await open();
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  socket.resume().write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(500));
  await new Promise((resolve) => socket.on('close', resolve));
  await expect(ask('/')).rejects.toThrow();
  await phone.sync();
  clock.advance(DOOR.shutOutMs);
  expect((await ask('/')).status).toBe(200);
});
