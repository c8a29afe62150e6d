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
