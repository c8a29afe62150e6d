import { on, once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { setUp } from './harness.ts';

async function dial({ api }, op, d) {
  const socket = new WebSocket((await api('GET', '/gateway/bot')).body.url);
  const frames = on(socket, 'message');
  const next = async () => JSON.parse((await frames.next()).value[0]);
  await next();
  socket.send(JSON.stringify({ op, d }));
  return { socket, next };
}

describe('the gateway', () => {
  it.each([
    [4004, { token: 'wrong' }],
    [4010, { shard: [2, 2] }],
    [4014, { intents: 1 << 15 }],
    [4002, { intents: 'all' }],
  ])('closes with %i after %j', async (code, change) => {
    const scene = await setUp();
    const { socket } = await dial(scene, 2, { token: scene.discord.token, intents: 1, ...change });
    expect((await once(socket, 'close'))[0]).toBe(code);
  });

  it.each([
    [4000, { op: 0, t: 'GUILD_CREATE', s: 3, d: { name: 'Missed' } }],
    [1000, { op: 9, d: false }],
  ])('after close code %i answers a resume with %j', async (code, expected) => {
    const scene = await setUp();
    const { discord } = scene;
    const first = await dial(scene, 2, { token: discord.token, intents: 1 });
    const { session_id } = (await first.next()).d;
    const { s: seq } = await first.next();
    first.socket.close(code);
    await discord.until(() => discord.connectedShards.length === 0);
    discord.createServer({ name: 'Missed' });

    const second = await dial(scene, 6, { token: discord.token, session_id, seq });
    expect(await second.next()).toMatchObject(expected);
  });
});

describe('a faulty gateway', () => {
  async function identified(scene) {
    const line = await dial(scene, 2, { token: scene.discord.token, intents: 1 });
    const { session_id } = (await line.next()).d;
    const { s: seq } = await line.next();
    return { ...line, resume: () => dial(scene, 6, { token: scene.discord.token, session_id, seq }) };
  }

  it('delivers twice, to every connection of the shard', async () => {
    const scene = await setUp();
    const lines = [await identified(scene), await identified(scene)];
    scene.discord.gateway.delivery = 'twice';
    const d = { id: scene.server.createChannel('new').id };
    for (const { next } of lines)
      expect([await next(), await next()]).toMatchObject([
        { s: 3, d },
        { s: 4, d },
      ]);
  });

  it('holds events as they were until released', async () => {
    const { discord, channel } = await setUp();
    const seen = [];
    discord.onEvent((event) => seen.push(`${event.name} ${event.data().thread_metadata.locked}`));
    const plan = ['late', 'twiceLate', 'never'];
    discord.gateway.decide = () => plan.shift();
    const thread = channel.createThread('side');
    thread.lock();
    thread.unlock();
    expect(seen).toEqual(['THREAD_UPDATE true']);
    discord.gateway.release();
    expect(seen.slice(1)).toEqual(['THREAD_CREATE false', 'THREAD_UPDATE true']);
  });

  it.each([
    [true, { t: 'CHANNEL_CREATE', s: 3 }],
    [false, { op: 9, d: false }],
  ])('drops a connection (resumable: %s)', async (resumable, expected) => {
    const scene = await setUp();
    const { socket, resume } = await identified(scene);
    scene.discord.gateway.drop({ resumable });
    scene.server.createChannel('missed');
    expect((await once(socket, 'close'))[0]).toBe(1006);
    expect(await (await resume()).next()).toMatchObject(expected);
    expect(scene.discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  });

  it('is resumed by discord.js, until a fatal close', async () => {
    const { discord, ada, connect } = await setUp();
    const client = await connect((interaction) => interaction.reply('Pong'));
    discord.gateway.drop();
    expect((await ada.command('/ping')).text).toBe('Pong');
    discord.gateway.close(4014);
    expect((await once(client, 'shardDisconnect'))[0].code).toBe(4014);
    expect(discord.gateway.identifies).toBe(1);
  });

  it('counts logins, and resets the token after one too many', async () => {
    const scene = await setUp();
    const { api, clock, discord } = scene;
    const limit = async () => (await api('GET', '/gateway/bot')).body.session_start_limit;
    discord.gateway.setSessionStartLimit({ remaining: 1, reset_after: 5000 });
    await identified(scene);
    expect(await limit()).toMatchObject({ remaining: 0, reset_after: 5000 });
    clock.now += 5000;
    expect(await limit()).toMatchObject({ remaining: 1000 });
    discord.gateway.setSessionStartLimit({ remaining: 0 });
    const { socket } = await dial(scene, 2, { token: discord.token, intents: 1 });
    expect((await once(socket, 'close'))[0]).toBe(4004);
    expect((await api('GET', '/users/@me')).status).toBe(401);
  });
});
