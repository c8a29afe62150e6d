import { describe, expect, it } from 'vitest';
import { StandIn } from '../../../src/demo/stand-in/index.ts';
import { button, EPHEMERAL, field, modal, row, setUp, text, V2, v2 } from './harness.ts';

const HELLO = { content: 'Hello' };
const ORIGINAL = '/messages/%40original';
const DATA = { 4: HELLO, 7: HELLO, 8: { choices: [] }, 9: modal(field('City', { required: false })) };

describe('callbacks', () => {
  // By callback type: 1, 4, 5, 6, 7, 8, 9.
  it.each([
    ['command', [50035, 'ok', 'ok', 50035, 50035, 50035, 'ok']],
    ['button', [50035, 'ok', 'ok', 'ok', 'ok', 50035, 'ok']],
    ['autocomplete', [50035, 50035, 50035, 50035, 50035, 'ok', 50035]],
    ['form from a button', [50035, 'ok', 'ok', 'ok', 'ok', 50035, 50035]],
    ['form from a command', [50035, 'ok', 'ok', 10008, 10008, 50035, 50035]],
  ])('that may answer a %s', async (kind, expected) => {
    const { ada, post, receive } = await setUp();
    await post({ components: [row(button('Go'))] });
    const open = () => (kind.endsWith('button') ? ada.press('Go') : ada.command('/ping'));
    let act = kind === 'autocomplete' ? () => ada.autocomplete('/shop order', 'item', '') : open;
    if (kind.startsWith('form')) {
      const opening = receive(open);
      await opening.callback(9, DATA[9]);
      const { form } = await opening.answer;
      act = () => ada.submit({}, { form });
    }
    const results = [];
    for (const type of [1, 4, 5, 6, 7, 8, 9])
      results.push((await receive(act).callback(type, DATA[type])).code ?? 'ok');
    expect(results).toEqual(expected);
  });

  it('must come within 3 seconds', async () => {
    const { ada, clock, receive } = await setUp();
    const [prompt, late] = [receive(() => ada.command('/ping')), receive(() => ada.command('/ping'))];
    clock.now += 3000;
    expect((await prompt.callback(4, HELLO)).status).toBe(204);
    clock.now += 1;
    expect(await late.callback(4, HELLO)).toMatchObject({ status: 404, code: 10062 });
    await expect(late.answer).rejects.toThrow('3 seconds');
  });

  it('count once, and a refused one does not count', async () => {
    const { ada, receive } = await setUp();
    const { callback } = receive(() => ada.command('/ping'));
    expect((await callback(4, {})).code).toBe(50006);
    expect((await callback(5, { flags: V2 })).code).toBe(50035);
    const { body } = await callback(4, HELLO, '?with_response=true');
    expect(body.resource.message).toMatchObject({ id: ada.messages[0].id, content: 'Hello' });
    expect(await callback(4, HELLO)).toMatchObject({ status: 400, code: 40060 });
    expect(ada.messages).toHaveLength(1);
  });

  it('that never succeed fail the action with the reason', async () => {
    const { ada, discord } = await setUp({ answerTimeoutMs: 1 });
    discord.onEvent((event) => {
      const { id, token } = event.data();
      const body = { type: 4, data: v2(text('')) };
      discord.serve({ method: 'POST', path: `/interactions/${id}/${token}/callback`, body });
    });
    await expect(ada.command('/ping')).rejects.toThrow(/did not answer Ada.*50035.*components.0.content/s);
  });

  it('cannot update a deleted message', async () => {
    const { ada, channel, post, receive } = await setUp();
    await post(v2(row(button('Go'))));
    const [old] = channel.messages;
    channel.deleteMessage(old);
    expect((await receive(() => ada.press('Go', { on: old })).callback(7, v2(text('x')))).code).toBe(10008);
  });

  it('can be served without a socket', async () => {
    const discord = new StandIn({ logRequests: false });
    const server = discord.createServer();
    const channel = server.createChannel('games');
    const path = `/channels/${channel.id}/messages`;
    discord.serve({
      method: 'POST',
      path,
      authorization: `Bot ${discord.token}`,
      body: v2(row(button('Go'))),
    });
    discord.onEvent((event) => {
      const { id, token } = event.data();
      discord.serve({ method: 'POST', path: `/interactions/${id}/${token}/callback`, body: { type: 6 } });
    });
    expect((await server.addMember('Ada').press('Go')).kind).toBe('acknowledged');
    expect(discord.requests).toEqual([]);
  });
});

describe('an interaction token', () => {
  it('works from the callback until 15 minutes have passed', async () => {
    const { ada, clock, receive } = await setUp();
    clock.now += 10 * 60_000;
    const { callback, webhook } = receive(() => ada.command('/ping'));
    expect(await webhook('POST', '', HELLO)).toMatchObject({ status: 404, code: 10015 });
    await callback(4, HELLO);
    clock.now += 15 * 60_000 - 1;
    receive(() => ada.command('/ping')); // A newer interaction must not push the live one out.
    expect((await webhook('PATCH', ORIGINAL, { content: 'Edited' })).body.content).toBe('Edited');
    clock.now += 1;
    expect(await webhook('GET', ORIGINAL)).toMatchObject({ status: 401, code: 50027 });
  });

  it('is the only way to an ephemeral message, and no way to other messages', async () => {
    const { ada, channel, api, post, receive } = await setUp();
    const { callback, webhook } = receive(() => ada.command('/ping'));
    await callback(4, HELLO);
    const { id } = (await webhook('POST', '', { ...HELLO, flags: EPHEMERAL })).body;
    const foreign = (await post(HELLO)).body;

    expect((await api('PATCH', `/channels/${channel.id}/messages/${id}`, HELLO)).code).toBe(10008);
    expect((await webhook('DELETE', `/messages/${foreign.id}`)).code).toBe(10008);
    expect((await webhook('PATCH', `/messages/${id}`, { flags: 0 })).body.flags).toBe(EPHEMERAL);
    expect((await webhook('DELETE', `/messages/${id}`)).status).toBe(204);
    expect(ada.messages.map(({ ephemeral }) => ephemeral)).toEqual([false, false]);
  });

  it('fills a deferred reply, which keeps its visibility', async () => {
    const { ada, receive } = await setUp();
    const { callback, webhook, answer } = receive(() => ada.command('/ping'));
    await callback(5);
    expect(String(ada.messages[0])).toBe('Thinking…');
    await webhook('POST', '', { ...HELLO, flags: EPHEMERAL });
    expect(await answer).toMatchObject({ kind: 'reply', text: 'Hello', private: false });
    expect(ada.messages).toHaveLength(1);
  });

  it('is exempt from the global rate limit', async () => {
    const { ada, discord, post, receive } = await setUp();
    await receive(() => ada.command('/ping')).callback(4, HELLO);
    await post({});
    expect(discord.requests.slice(-2)).toMatchObject([
      { route: '/interactions/{interaction_id}/{token}/callback', countsAgainstGlobalLimit: false },
      { route: '/channels/{channel_id}/messages', countsAgainstGlobalLimit: true, code: 50006 },
    ]);
    expect(discord.refused).toEqual(discord.requests.slice(-1));
  });
});
