import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { button, EPHEMERAL, row, setUp, text, v2 } from './harness.ts';

const HELLO = { content: 'Hello' };

describe('a server', () => {
  it('loses a channel with its threads', async () => {
    const { channel, ada, post, receive, connect } = await setUp();
    const thread = channel.createThread('side');
    const { callback } = receive(() => ada.command('/ping'));
    const deleted = once(await connect(), 'channelDelete');
    channel.delete();
    expect((await deleted)[0].id).toBe(channel.id);
    for (const answer of [post(HELLO), post(HELLO, thread), callback(4, HELLO)])
      expect((await answer).code).toBe(10003);
    await expect(ada.command('/ping')).rejects.toThrow('has been deleted');
  });

  it('archives and locks threads', async () => {
    const { api, channel, ada, post, receive } = await setUp();
    const thread = channel.createThread('side');
    const { id } = (await post(v2(row(button('Go'))), thread)).body;
    const edit = async () => (await api('PATCH', `/channels/${thread.id}/messages/${id}`, {})).code;
    ada.goTo(thread);
    thread.archive();
    expect(await edit()).toBe(50083);
    await expect(ada.command('/ping')).rejects.toThrow('archived');
    const { callback } = receive(() => ada.press('Go'));
    expect((await callback(7, v2(text('a')))).code).toBe(50083);
    expect((await callback(4, { ...HELLO, flags: EPHEMERAL })).status).toBe(204);
    expect(thread.archived).toBe(true);
    await post(HELLO, thread);
    expect(await edit()).toBeUndefined();
    thread.lock();
    expect([await edit(), (await post(HELLO, thread)).code]).toEqual([160005, 160005]);
    await expect(ada.command('/ping')).rejects.toThrow('locked');
    channel.allowBot('ManageThreads');
    expect((await post(HELLO, thread)).status).toBe(200);
  });

  it('removes the bot and adds it again', async () => {
    const { api, server, ada, post, connect } = await setUp();
    const client = await connect();
    const dm = (await api('POST', '/users/@me/channels', { recipient_id: ada.id })).body;
    server.removeBot();
    await once(client, 'guildDelete');
    const member = await api('GET', `/guilds/${server.id}/members/${ada.id}`);
    expect([(await post(HELLO)).code, (await post(HELLO, dm)).code, member.code]).toEqual([
      50001, 50278, 10004,
    ]);
    await expect(ada.command('/ping')).rejects.toThrow('not in');
    server.addBot();
    await once(client, 'guildCreate');
    expect((await post(HELLO)).status).toBe(200);
  });

  it('has an outage', async () => {
    const { server, ada, post, connect } = await setUp();
    const client = await connect();
    server.startOutage();
    await once(client, 'guildUnavailable');
    expect((await post(HELLO)).status).toBe(503);
    await expect(ada.command('/ping')).rejects.toThrow('unavailable');
    server.endOutage();
    await once(client, 'guildAvailable');
    expect((await post(HELLO)).status).toBe(200);
  });

  it('blocks words in public only', async () => {
    const { api, server, channel, ada, post, receive } = await setUp();
    server.blockWords(['öl', 'gun*']);
    const bad = v2(text('**Öl**'));
    const codes = await Promise.all(
      ['ÖL!', 'Guns', 'Köln', 'begun'].map(async (content) => (await post({ content })).code),
    );
    expect(codes).toEqual([200000, 200000, undefined, undefined]);
    const path = `/channels/${channel.id}/messages/${channel.messages[0].id}`;
    expect((await api('PATCH', path, { embeds: [{ title: 'Öl' }] })).code).toBe(200000);
    const { callback, webhook } = receive(() => ada.command('/ping'));
    expect((await callback(4, bad)).code).toBe(200000);
    expect((await callback(4, { content: 'Öl', flags: EPHEMERAL })).status).toBe(204);
    expect((await webhook('POST', '', bad)).code).toBe(200000);
    const dm = (await api('POST', '/users/@me/channels', { recipient_id: ada.id })).body;
    expect((await post(bad, dm)).status).toBe(200);
  });

  it('makes invites within their limits and with permission', async () => {
    const { api, clock, channel, connect } = await setUp();
    const invite = (body, to = channel) => api('POST', `/channels/${to.id}/invites`, body);
    const made = await (await connect()).channels.cache
      .get(channel.id)
      .createInvite({ maxAge: 60, maxUses: 1 });
    expect(channel.invites).toMatchObject([{ code: made.code, maxAge: 60, maxUses: 1 }]);
    expect((await invite({ max_age: 60, max_uses: 1 })).code).toBe(made.code);
    expect((await invite({ max_age: 60, max_uses: 1, unique: true })).code).not.toBe(made.code);
    for (const body of [{ max_age: 604_801 }, { max_age: -1 }, { max_uses: 101 }])
      expect((await invite(body)).code).toBe(50035);
    expect((await invite({}, channel.createThread('side'))).code).toBe(10003);
    channel.denyBot('CreateInstantInvite');
    expect((await invite({})).code).toBe(50013);
    clock.now += 60_000;
    expect(channel.invites).toEqual([]);
  });

  it('grants and denies permissions', async () => {
    const { server, channel, ada, connect } = await setUp();
    await connect(async (interaction) => {
      const held = ['ManageGuild', 'CreateInstantInvite'].filter((each) =>
        interaction.memberPermissions.has(each),
      );
      const upload = { files: [{ name: 'a.txt', attachment: Buffer.from('a') }] };
      await interaction.reply(upload).catch(({ code }) => interaction.reply([code, ...held].join(' ')));
    });
    channel.denyBot('AttachFiles');
    expect((await ada.command('/ping')).text).toBe('50013 CreateInstantInvite');
    server.allow(ada, 'ManageGuild');
    server.deny(ada, 'CreateInstantInvite');
    expect((await ada.command('/ping')).text).toBe('50013 ManageGuild');
    const cy = server.addMember('Cy', { denied: ['CreateInstantInvite'] });
    expect((await cy.command('/ping')).text).toBe('50013');
  });
});
