import { PermissionsBitField } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startStandIn } from '../../src/demo/stand-in/index.ts';
import { connect, createClient, inviteUrl } from '../../src/discord/client/client.ts';
import { registerCommand } from '../../src/discord/client/commands.ts';
import { apiAnswering, gatewayThat, silentApi, stallingApi } from '../support/broken-discord.ts';
import { fakeClock } from '../support/clock.ts';
import { freePort } from '../support/ports.ts';

const token = 'a.test.token';
const failure = (exitCode: number, words: RegExp) => ({ exitCode, message: expect.stringMatching(words) });
const connectTo = (apiUrl: string, clock = fakeClock()) =>
  connect(createClient({ token, apiUrl }), token, clock);

describe('connecting', () => {
  it.each([
    ['a refused token', () => apiAnswering(401), failure(78, /refused DISCORD_TOKEN/)],
    ['a wrong path', () => apiAnswering(404), failure(78, /HTTP 404.*DISCORD_API_URL/)],
    [
      'a refusal without fields',
      () => apiAnswering(403, { code: 50001, message: '' }),
      failure(78, /MissingAccess/),
    ],
    ['an outage', () => apiAnswering(503), failure(1, /Cannot reach Discord \(HTTP 503\)/)],
    ['some other server', () => apiAnswering(200, 'hello'), failure(1, /unexpected answer/)],
    ['a closed port', async () => `http://127.0.0.1:${await freePort()}/api`, failure(1, /ECONNREFUSED/)],
    [
      'close code 4004',
      () => gatewayThat((socket) => socket.close(4004)),
      failure(78, /refused DISCORD_TOKEN/),
    ],
    ['close code 4011', () => gatewayThat((socket) => socket.close(4011)), failure(78, /ShardingRequired/)],
  ])('explains %s', async (_, start, expected) => {
    await expect(connectTo(await start())).rejects.toMatchObject(expected);
  });

  it.each([
    ['API', silentApi],
    ['gateway', gatewayThat],
  ])('gives up on a silent %s after 20 seconds', async (_, start) => {
    const clock = fakeClock();
    const apiUrl = await start(() => clock.advance(20_000));
    await expect(connectTo(apiUrl, clock)).rejects.toMatchObject(failure(1, /no answer/));
  });
});

it('explains a token refused while registering commands', async () => {
  const client = createClient({ token, apiUrl: await apiAnswering(401) });
  await expect(
    registerCommand(client.rest, { name: 'where', description: 'Answers.' }),
  ).rejects.toMatchObject(failure(78, /refused DISCORD_TOKEN/));
  await client.destroy();
});

it.each([
  [1, /code 50035\)\. It objects to where\.options\.place0\.description: BASE_TYPE_\w+\.$/],
  [7, /place4\.description: \w+, and 2 more\.$/],
])('names the fields for which a command is refused (%i)', async (count, words) => {
  const discord = await startStandIn();
  const client = createClient({ token: discord.token, apiUrl: discord.apiUrl });
  onTestFinished(() => client.destroy().then(() => discord.close()));
  const options = Array.from({ length: count }, (_, n) => ({ type: 3, name: `place${n}`, description: '' }));
  await expect(
    registerCommand(client.rest, { name: 'where', description: 'Answers.', options }),
  ).rejects.toMatchObject(failure(78, words));
});

it('tries again when a body stalls after its headers', async () => {
  const client = createClient({ token, apiUrl: await stallingApi({ id: '1' }) });
  client.rest.options.timeout = 500;
  expect(await client.rest.get('/users/@me')).toEqual({ id: '1' });
  await client.destroy();
});

it('links to exactly the scopes and permissions that the bot needs', () => {
  const query = new URL(inviteUrl('123')).searchParams;
  expect([query.get('client_id'), query.get('scope')]).toEqual(['123', 'bot applications.commands']);
  expect(new PermissionsBitField(BigInt(query.get('permissions') ?? 0)).toArray()).toEqual([
    'ViewChannel',
    'SendMessages',
    'AttachFiles',
    'ReadMessageHistory',
    'SendMessagesInThreads',
  ]);
});

it('also asks for Create Invite when the bot sends mail', () => {
  const bits = (sendsMail: boolean) =>
    BigInt(new URL(inviteUrl('123', { sendsMail })).searchParams.get('permissions') ?? 0);
  expect(new PermissionsBitField(bits(true) ^ bits(false)).toArray()).toEqual(['CreateInstantInvite']);
});
