import { describe, expect, it } from 'vitest';
import { button, row, setUp, text, V2, v2 } from './harness.ts';

const HELLO = { content: 'Hello' };

describe('channel messages', () => {
  it('keep the component ids that were set and get the missing ones', async () => {
    const { post } = await setUp();
    const { body } = await post(v2(text('a'), row(button('b', { id: 2 })), { ...text('c'), id: 77 }));
    expect(body.components).toMatchObject([{ id: 1 }, { id: 3, components: [{ id: 2 }] }, { id: 77 }]);
  });

  it('have ids that rise with the clock', async () => {
    const { clock, post } = await setUp();
    clock.now += 1234;
    const { body } = await post(HELLO);
    expect(Number(BigInt(body.id) >> 22n) + Date.UTC(2015, 0, 1)).toBe(clock.now);
  });

  it('are posted once for an enforced nonce, for two minutes', async () => {
    const { clock, channel, post } = await setUp();
    const once = { ...HELLO, nonce: 'n', enforce_nonce: true };
    expect((await post(once)).body.id).toBe((await post(once)).body.id);
    await post({ ...once, enforce_nonce: false });
    clock.now += 120_000;
    await post(once);
    expect(channel.messages).toHaveLength(3);
  });

  it('can become V2 by emptying the old fields, and cannot go back', async () => {
    const { api, channel, post } = await setUp();
    const path = `/channels/${channel.id}/messages/${(await post(HELLO)).body.id}`;
    expect((await api('PATCH', path, v2(text('a')))).code).toBe(50035);
    expect((await api('PATCH', path, { ...v2(text('a')), content: null })).body.flags).toBe(V2);
    expect((await api('PATCH', path, { ...HELLO, components: [], flags: 0 })).code).toBe(50035);
    expect((await api('DELETE', path)).status).toBe(204);
    expect(await api('PATCH', path, v2(text('b')))).toMatchObject({ status: 404, code: 10008 });
  });

  it('need the permission for the channel or the thread', async () => {
    const { channel, post } = await setUp();
    const thread = channel.createThread('side');
    const codes = async () => [(await post(HELLO)).code, (await post(HELLO, thread)).code];
    channel.denyBot('SendMessages');
    expect(await codes()).toEqual([50013, undefined]);
    channel.allowBot('SendMessages');
    channel.denyBot('SendMessagesInThreads');
    expect(await codes()).toEqual([undefined, 50013]);
    channel.denyBot('ViewChannel');
    expect(await codes()).toEqual([50001, 50001]);
    expect((await post(HELLO, { id: '1' })).code).toBe(10003);
  });

  it('reach only open DMs of people who share a server', async () => {
    const { api, server, ada, post } = await setUp();
    ada.dmsClosed = true;
    const dm = (await api('POST', '/users/@me/channels', { recipient_id: ada.id })).body;
    expect(await post(HELLO, dm)).toMatchObject({ status: 403, code: 50007 });
    ada.dmsClosed = false;
    await post(HELLO, dm);
    server.removeMember(ada);
    expect((await post(HELLO, dm)).code).toBe(50278);
    expect(ada.dms).toHaveLength(1);
  });
});

describe('pings', () => {
  it('follow the text and allowed_mentions', async () => {
    const { ada, bob, channel, post } = await setUp();
    const both = v2(text(`${ada.mention} ${bob.mention}`));
    await post(both);
    await post({ ...both, allowed_mentions: { parse: [] } });
    await post({ ...both, allowed_mentions: { users: [bob.id] } });
    await post({ ...HELLO, allowed_mentions: { users: [bob.id] } });
    await post({ content: '@everyone' });
    await post({ content: ada.mention, flags: 4096 });
    const all = [ada.id, bob.id];
    expect(channel.messages.map(({ pinged }) => pinged)).toEqual([all, [], [bob.id], [], all, []]);
    expect([ada.pings.length, bob.pings.length]).toEqual([2, 3]);
  });

  it('come neither from an edit nor from what someone cannot see', async () => {
    const { ada, bob, channel, receive } = await setUp();
    const { callback, webhook } = receive(() => ada.command('/ping'));
    await callback(4, { content: '@everyone' });
    await webhook('PATCH', '/messages/@original', { content: bob.mention });
    await webhook('POST', '', { content: bob.mention, flags: 64 });
    expect(channel.messages[0].mentioned).toEqual([bob.id]);
    expect(bob.pings).toEqual([]);
  });
});

describe('the application', () => {
  it('needs its token', async () => {
    const { api, discord } = await setUp();
    for (const path of ['/users/@me', '/applications/@me', '/oauth2/applications/@me']) {
      expect((await api('GET', path)).body.id).toBe(discord.applicationId);
      expect((await api('GET', path, undefined, 'wrong')).status).toBe(401);
    }
  });

  it('replaces all commands at once, and a kept name keeps its id', async () => {
    const { api, discord, register } = await setUp();
    const [{ id }] = discord.commands;
    await register([{ name: 'ping', description: 'New', description_localizations: { de: 'Neu' } }]);
    const path = `/applications/${discord.applicationId}/commands`;
    expect((await api('GET', path)).body[0]).not.toHaveProperty('description_localizations');
    expect((await api('GET', `${path}?with_localizations=true`)).body).toMatchObject([
      { id, description_localizations: { de: 'Neu' } },
    ]);
  });
});
