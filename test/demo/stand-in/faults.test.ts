import { REST } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { StandIn, Unanswered } from '../../../src/demo/stand-in/index.ts';
import { many, setUp } from './harness.ts';

const HELLO = { content: 'Hello' };
const statuses = async (count, call) =>
  (await Promise.all(many(count, call))).map((each) => each.status).sort();

describe('rate limits', () => {
  it('allow five posts, edits and deletes each per channel in five seconds', async () => {
    const { api, clock, server, channel, post } = await setUp({ rateLimits: true });
    const first = await post(HELLO);
    expect(first.headers).toMatchObject({
      'x-ratelimit-limit': '5',
      'x-ratelimit-remaining': '4',
      'x-ratelimit-reset': (clock.now / 1000 + 5).toFixed(3),
      'x-ratelimit-reset-after': '5.000',
      'x-ratelimit-bucket': expect.any(String),
    });
    expect(await statuses(4, () => post(HELLO))).toEqual([200, 200, 200, 200]);
    clock.now += 3500;
    expect(await post(HELLO)).toMatchObject({
      status: 429,
      body: { retry_after: 1.5, global: false },
      headers: { 'retry-after': '2', 'x-ratelimit-scope': 'user', 'x-ratelimit-remaining': '0' },
    });
    const path = `/channels/${channel.id}/messages/${first.body.id}`;
    expect(await statuses(6, () => api('PATCH', path, HELLO))).toEqual([200, 200, 200, 200, 200, 429]);
    expect(await statuses(6, () => api('DELETE', path))).toEqual([204, 404, 404, 404, 404, 429]);
    expect((await post(HELLO, server.createChannel('other'))).status).toBe(200);
    clock.now += 1500;
    expect((await post(HELLO)).status).toBe(200);
  });

  it('allow fifty requests a second, besides callbacks and token routes', async () => {
    const { api, clock, discord, ada, receive } = await setUp();
    const me = () => api('GET', '/users/@me');
    discord.rateLimits = true;
    expect(await statuses(50, me)).not.toContain(429);
    expect(await me()).toMatchObject({
      body: { retry_after: 1, global: true },
      headers: { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' },
    });
    const { callback, webhook } = receive(() => ada.command('/ping'));
    expect([(await callback(4, HELLO)).status, (await webhook('POST', '', HELLO)).status]).toEqual([
      204, 200,
    ]);
    clock.now += 1000;
    expect((await me()).status).toBe(200);
  });
});

describe.each(['HTTP', 'makeRequest'])('a fault over %s', (transport) => {
  async function scene(options = {}) {
    const { discord, channel } = await setUp();
    const way = transport === 'HTTP' ? {} : { makeRequest: discord.makeRequest };
    const rest = new REST({ api: discord.apiUrl, ...way, ...options }).setToken(discord.token);
    const send = (more = {}) => rest.post(`/channels/${channel.id}/messages`, { body: HELLO, ...more });
    return { discord, channel, rest, send };
  }

  it.each([
    [{ kind: 'rateLimit', retryAfter: 0.01 }, 1],
    [{ kind: 'rateLimit', retryAfter: 0.01, global: true }, 1],
    [{ kind: 'serverError', times: 3 }, 1],
    [{ kind: 'serverError', status: 502, after: true }, 2],
    [{ kind: 'slow', ms: 5 }, 1],
  ])('%j is outlasted by discord.js and leaves %i messages', async (fault, count) => {
    const { discord, channel, rest, send } = await scene();
    const added = discord.faults.add({ ...fault, when: ({ method }) => method === 'POST' });
    await rest.get('/users/@me');
    expect(added.hits).toBe(0);
    expect(await send()).toMatchObject(HELLO);
    expect(channel.messages).toHaveLength(count);
    expect(discord.requests.filter((each) => each.fault === fault.kind)).toHaveLength(fault.times ?? 1);
    expect(discord.refused).toEqual([]);
  });

  it('loses an answer after the request took effect', async () => {
    const { discord, channel, send } = await scene();
    discord.faults.add({ kind: 'lost' });
    await expect(send()).rejects.toMatchObject({ code: 'UND_ERR_SOCKET' });
    expect(channel.messages).toHaveLength(1);
  });

  it.each([false, true])('holds a request until released (after: %s)', async (after) => {
    const { discord, channel, send } = await scene();
    const added = discord.faults.add({ kind: 'slow', after });
    const sent = send();
    await discord.until(() => discord.faults.held === 1);
    expect(channel.messages).toHaveLength(after ? 1 : 0);
    added.release();
    await sent;
    expect(channel.messages).toHaveLength(1);
  });

  it('carries out a held request that the client gave up on', async () => {
    const { discord, channel, send } = await scene({ retries: 0 });
    const controller = new AbortController();
    discord.faults.add({ kind: 'slow' });
    const sent = send({ signal: controller.signal });
    await discord.until(() => discord.faults.held === 1);
    controller.abort();
    await expect(sent).rejects.toMatchObject({ name: 'AbortError' });
    discord.faults.release();
    await discord.until(() => channel.messages.length === 1);
  });

  it('comes from the hook until cleared', async () => {
    const { discord, send } = await scene();
    discord.faults.decide = () => ({ kind: 'serverError', status: 503 });
    await expect(send()).rejects.toMatchObject({ status: 503 });
    discord.faults.clear();
    const sent = await send({ files: [{ name: 'a.txt', data: 'abc' }] });
    expect(sent.attachments).toMatchObject([{ filename: 'a.txt', size: 3 }]);
  });
});

it('answers discord.js without listening', async () => {
  const discord = new StandIn();
  const rest = new REST({ api: discord.apiUrl, makeRequest: discord.makeRequest }).setToken(discord.token);
  expect(await rest.get('/users/@me')).toMatchObject({ id: discord.applicationId });
  await expect(rest.get('/channels/1')).rejects.toMatchObject({ code: 10003, status: 404 });
});

describe('an action', () => {
  it('gives up at once when told that no answer will come', async () => {
    const { discord, ada } = await setUp({ answerTimeoutMs: 600_000 });
    const waiting = ada.command('/ping');
    discord.giveUpWaiting();
    await expect(waiting).rejects.toBeInstanceOf(Unanswered);
    discord.botIsDown = true;
    await expect(ada.command('/ping')).rejects.toThrow('given up');
  });

  it('has its callbacks counted', async () => {
    const { discord, ada, receive } = await setUp();
    const { callback, answer } = receive(() => ada.command('/ping'));
    discord.faults.add({ kind: 'serverError' });
    for (const status of [500, 204, 400]) expect((await callback(4, HELLO)).status).toBe(status);
    expect(discord.callbacks.get((await answer).interactionId)).toEqual({ attempted: 3, accepted: 1 });
  });
});
