import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { startDemo } from '../../../src/cli/demo.ts';
import { BODY_LIMIT } from '../../../src/demo/playground/http/guard.ts';
import { EPHEMERAL, fileOf, scriptedBot } from './scripted-bot.ts';

async function served() {
  const bot = await scriptedBot();
  const { origin } = new URL(bot.url);
  /** Not fetch, which will not send a Host of one's choosing. */
  const ask = async (path: string, headers = {}, body?: string) => {
    const method = body === undefined ? 'GET' : 'POST';
    const [response] = await once(request(bot.url, { path, method, headers }).end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const [ada, bob] = bot.room.seats.map(({ person }) => `/seats/${person.id}`);
  const act = async (seat: string, action: object) =>
    JSON.parse(
      (await ask(seat, { origin }, JSON.stringify({ place: bot.room.channels[0].id, ...action }))).body,
    );
  return { bot, origin, ask, act, ada, bob };
}

describe('the playground’s server', () => {
  it('refuses other hosts and origins, and changes nothing for them', async () => {
    const { bot, origin, ask } = await served();
    for (const headers of [{ host: 'other.test' }, { host: 'localhost.other.test' }, { origin: 'null' }]) {
      expect((await ask('/', headers)).status).toBe(403);
    }
    const strangers = [{}, { origin: 'http://other.test' }, { origin: 'http://127.0.0.1' }];
    for (const headers of [...strangers, { origin: 'http://other.test', host: 'other.test' }]) {
      expect((await ask('/seats', headers, '{}')).status).toBe(403);
    }
    expect(bot.room.seats).toHaveLength(3);
    expect((await ask('/seats', { origin }, '{}')).status).toBe(200);
    expect(bot.room.seats).toHaveLength(4);
  });

  it('opens a live view for its own page only', async () => {
    const { origin, ada } = await served();
    const open = (from?: string) =>
      once(new WebSocket(origin.replace('http', 'ws') + ada, { origin: from }), 'message');
    await expect(open('http://other.test')).rejects.toThrow('403');
    await expect(open()).rejects.toThrow('403');
    expect(JSON.parse((await open(origin))[0]).view.me.name).toBe('Ada');
  });

  it('serves the page under a strict policy, and no other file', async () => {
    const { ask } = await served();
    const policy = (await ask('/')).headers['content-security-policy'];
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toContain('unsafe');
    expect((await ask('/../demo.js')).status).toBe(404);
  });

  it('names what is wrong with a request', async () => {
    const { origin, ask, act, ada } = await served();
    expect(await ask(ada, { origin }, ' '.repeat(BODY_LIMIT + 1))).toMatchObject({ status: 413 });
    expect(await ask(ada, { origin }, '{')).toMatchObject({ status: 400, body: 'The request is not JSON.' });
    expect(await ask(ada, { origin }, '{"do":"forge"}')).toMatchObject({ status: 400 });
    for (let seats = 3; seats < 12; seats += 1) await act('/seats', {});
    expect((await act('/seats', {})).reason).toBe('The playground has room for 12 seats.');
  });

  it('keeps a private message, its file and its button from other seats', async () => {
    const { bot, ask, act, ada, bob } = await served();
    const components = [{ type: 1, components: [{ type: 2, style: 1, label: 'Pay', custom_id: 'pay' }] }];
    bot.willAnswer(4, { content: 'secret', flags: EPHEMERAL, components }, [
      fileOf('bill.html', Buffer.from('9')),
    ]);
    await act(ada, { do: 'command', line: '/order', input: {} });
    const [{ id, attachments }] = bot.room.seats[0].person.messages;
    const file = `/files/${attachments[0].id}`;

    expect((await ask(ada)).body).toContain('secret');
    expect(await ask(ada + file)).toMatchObject({
      body: '9',
      headers: { 'content-type': 'application/octet-stream' },
    });
    expect((await ask(bob)).body).not.toContain('secret');
    expect((await ask(bob + file)).status).toBe(404);
    expect((await act(bob, { do: 'use', message: id, customId: 'pay', values: [] })).kind).toBe('refused');
    expect(bot.heard).toHaveLength(1);
  });

  it('says when its port is taken', async () => {
    const { port } = new URL((await scriptedBot()).url);
    await expect(startDemo({ port: Number(port) })).rejects.toThrow(`cannot use port ${port} (EADDRINUSE)`);
  });
});
