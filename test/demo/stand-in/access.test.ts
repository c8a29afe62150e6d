import { expect, it } from 'vitest';
import { setUp, text, v2 } from './harness.ts';

const HELLO = { content: 'Hello' };

it('a private thread admits the bot as a member or a moderator', async () => {
  const { channel, post } = await setUp();
  const [joined, moderated] = ['a', 'b'].map((name) => channel.createThread(name, { isPrivate: true }));
  expect((await post(HELLO, joined)).code).toBe(50001);
  joined.addBot();
  expect((await post(HELLO, joined)).status).toBe(200);
  expect((await post(HELLO, moderated)).code).toBe(50001);
  channel.allowBot('ManageThreads');
  expect((await post(HELLO, moderated)).status).toBe(200);
});

it('a voice channel’s chat needs Connect, which a role can give', async () => {
  const { server, post } = await setUp();
  const voice = server.createVoiceChannel('lounge');
  voice.reserve('Connect');
  expect((await post(HELLO, voice)).code).toBe(50001);
  server.giveBotRole();
  expect((await post(HELLO, voice)).status).toBe(200);
});

it('a server with only the commands takes answers, but no posts', async () => {
  const { discord, post, receive } = await setUp();
  const server = discord.createServer({ commandsOnly: true });
  const channel = server.createChannel('games');
  const di = server.addMember('Di');
  expect((await receive(() => di.command('/ping')).callback(4, HELLO)).status).toBe(204);
  expect((await post(HELLO, channel)).code).toBe(50001);
});

it('the bot’s DM offers no commands to someone who shares no server with it', async () => {
  const { server, ada, bob } = await setUp();
  for (const person of [ada, bob]) person.goToDms();
  server.removeMember(ada);
  await expect(ada.command('/ping')).rejects.toThrow('shares no server');
  server.removeBot();
  await expect(bob.command('/ping')).rejects.toThrow('shares no server');
});

it('a notification has the content of the post, and none for Components V2', async () => {
  const { api, channel, post } = await setUp();
  await post(v2(text('Unseen')));
  const { body } = await post(HELLO);
  await api('PATCH', `/channels/${channel.id}/messages/${body.id}`, { ...v2(text('Later')), content: null });
  expect(channel.messages.map(({ notification }) => notification)).toEqual(['', 'Hello']);
});
