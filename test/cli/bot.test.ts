import { expect, it, onTestFinished, vi } from 'vitest';
import { startBot, sweepSchedule } from '../../src/cli/bot.ts';
import { createLogger } from '../../src/cli/log.ts';
import { slfCommand } from '../../src/commands/slf.ts';
import { startStandIn } from '../../src/demo/stand-in/index.ts';
import { createClient, whenDisconnectedForGood } from '../../src/discord/client/client.ts';
import { registerCommand, sameCommands, withinSettings } from '../../src/discord/client/commands.ts';
import { apiAnswering } from '../support/broken-discord.ts';
import { fakeClock } from '../support/clock.ts';
import { DATABASE_KINDS, openTestDatabase } from '../support/databases.ts';

async function parts() {
  const clock = fakeClock();
  const discord = await startStandIn({ now: clock.now });
  const database = await openTestDatabase(DATABASE_KINDS.at(-1) ?? 'embedded');
  onTestFinished(async () => void (await Promise.all([discord.close(), database.close()])));
  const logs: string[] = [];
  const log = createLogger('warn', { write: (line) => void logs.push(line) });
  const { token, apiUrl } = discord;
  return { discord, logs, token, apiUrl, database, log, clock, schedule: () => async () => {} };
}

it('logs in once Discord has granted new logins', async () => {
  const options = await parts();
  const { discord, logs, clock } = options;
  discord.gateway.setSessionStartLimit({ remaining: 3, reset_after: 300_000 });
  const starting = startBot(options);
  await expect.poll(() => logs.join()).toContain('"remaining":3,"until":"2026-01-01T00:05:00.000Z"');
  expect(discord.gateway.identifies).toBe(0);
  clock.advance(300_000);
  await (await starting).stop();
  expect(discord.gateway.identifies).toBe(1);
});

it('maintains the database every minute until it stops, also after a failure', async () => {
  const options = await parts();
  const maintain = vi.fn(options.database.maintain).mockRejectedValueOnce(new Error('disk full'));
  const bot = await startBot({ ...options, database: { ...options.database, maintain } });
  options.clock.advance(60_000);
  await new Promise(setImmediate);
  options.clock.advance(60_000);
  await bot.stop();
  options.clock.advance(600_000);
  expect(maintain).toHaveBeenCalledTimes(2);
  expect(options.logs).toEqual([expect.stringContaining('could not maintain')]);
});

it('skips sweeps while one runs, but not for ever', async () => {
  const clock = fakeClock();
  const hang = vi.fn(() => new Promise<void>(() => {}));
  sweepSchedule(clock, createLogger('silent'))(hang);
  const pass = (ms: number) => new Promise(setImmediate).then(() => clock.advance(ms));
  await pass(750);
  await pass(9_999);
  await pass(0);
  expect(hang).toHaveBeenCalledTimes(1);
  await pass(1);
  await pass(0);
  expect(hang).toHaveBeenCalledTimes(2);
});

it("is cut off by a 401 for the bot's token, but not for an interaction's", async () => {
  const client = createClient({ token: 'a.test.token', apiUrl: await apiAnswering(401) });
  const cutOff = whenDisconnectedForGood(client);
  await expect(client.rest.patch('/webhooks/1/token/messages/2', { auth: false })).rejects.toThrow();
  expect(await Promise.race([cutOff, 'still on'])).toBe('still on');
  await expect(client.rest.post('/channels/1/messages')).rejects.toThrow();
  expect(await cutOff).toMatchObject({ exitCode: 78, message: expect.stringContaining('DISCORD_TOKEN') });
  await client.destroy();
});

it('overwrites the commands only when they differ, if only in a translation', async () => {
  const { rest } = createClient(await parts());
  const older = { ...slfCommand(), description_localizations: { de: 'Früher' } };
  const changed = [];
  for (const command of [older, older, slfCommand(), slfCommand()])
    changed.push((await registerCommand(rest, command)).changed);
  expect(changed).toEqual([true, false, true, false]);
});

it('registers /slf and offers links as far as the settings allow at each start', async () => {
  const options = await parts();
  const { discord } = options;
  const forServers = { integration_types: [0], contexts: [0, 1] };
  const forBoth = { integration_types: [0, 1], contexts: [0, 1, 2] };
  const account = `https://discord.com/oauth2/authorize?client_id=${discord.applicationId}&scope=applications.commands&integration_type=1`;
  for (const allowed of [false, true, false]) {
    discord.userInstalls = allowed;
    const bot = await startBot(options);
    await bot.stop();
    expect(discord.commands).toMatchObject([allowed ? forBoth : forServers]);
    expect(bot.links).toEqual({
      server: expect.stringContaining('scope=bot'),
      account: allowed ? account : undefined,
    });
  }
  expect(discord.refused).toEqual([]);
});

it.each([
  [undefined, [0], [0, 1]],
  [{}, [0], [0, 1]],
  [{ 1: {} }, [1], [0, 1, 2]],
  [{ 0: null, 1: null }, [0, 1], [0, 1, 2]],
])(
  'narrows /slf to the installation contexts %j',
  (integration_types_config, integration_types, contexts) => {
    const application = { id: '1', name: 'Mine', integration_types_config };
    expect(withinSettings(slfCommand(), application)).toMatchObject({ integration_types, contexts });
  },
);

it('compares commands without what Discord adds or leaves out', () => {
  const option = { type: 4, name: 'n', description: 'N', min_value: 0 };
  const wanted = { name: 'a', description: 'A', options: [{ ...option, required: false, choices: [] }] };
  const added = {
    id: '1',
    version: '2',
    type: 1,
    nsfw: false,
    dm_permission: true,
    name_localizations: null,
  };
  const registered = { ...wanted, ...added, options: [option] };
  expect(sameCommands([registered], [wanted])).toBe(true);
  for (const change of [{ required: true }, { min_value: undefined }, { name: 'm' }]) {
    const other = { ...registered, options: [{ ...option, ...change }] };
    expect(sameCommands([other], [wanted])).toBe(false);
  }
  expect(sameCommands([registered, { name: 'old' }], [wanted])).toBe(false);
});

it('starts with Activities switched on, and keeps their Entry Point command', async () => {
  const options = await parts();
  const { discord } = options;
  const { rest } = createClient(options);
  const route = `/applications/${discord.applicationId}/commands` as const;
  const launch = { name: 'launch', description: 'Launch an activity', type: 4, handler: 2 };
  await rest.put(route, { body: [launch] });
  await expect(rest.put(route, { body: [slfCommand()] })).rejects.toMatchObject({ code: 50240 });
  await (await startBot(options)).stop();
  expect(discord.commands).toMatchObject([{ name: 'slf' }, launch]);
  expect((await registerCommand(rest, slfCommand())).changed).toBe(false);
});

it.each([
  ['ban', /banned this machine's IP address for another 60 min/, 'banned'],
  ['rateLimit', /rate limit holds the bot back for another 60 min/, 'long rate limit'],
] as const)('names a long %s at the start, and logs it once', async (kind, message, logged) => {
  const options = await parts();
  options.discord.faults.add({ kind, retryAfter: 3600 });
  await expect(startBot(options)).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringMatching(message),
  });
  expect(options.logs).toEqual([expect.stringMatching(`"seconds":3600.*${logged}`)]);
});

it('waits out a short rate limit without a word', async () => {
  const options = await parts();
  const limit = options.discord.faults.add({ kind: 'rateLimit', retryAfter: 0.05 });
  await (await startBot(options)).stop();
  expect([limit.hits, options.logs]).toEqual([1, []]);
});

it('spends none of the last logins on a connection that cannot be resumed', async () => {
  const options = await parts();
  const { discord, logs, clock } = options;
  const bot = await startBot(options);
  onTestFinished(bot.stop);
  discord.gateway.setSessionStartLimit({ remaining: 0, reset_after: 300_000 });
  discord.gateway.drop({ resumable: false });
  await expect.poll(() => logs.join(), { timeout: 30_000 }).toContain('"remaining":0');
  expect(discord.gateway.identifies).toBe(1);
  options.log.level = 'info';
  clock.advance(300_000);
  // discord.js cannot be stopped in the middle of a login, and this clock would never end the wait for it.
  await expect.poll(() => logs.join(), { timeout: 30_000 }).toContain('"connected"');
  expect(discord.gateway).toMatchObject({ identifies: 2, tokenWasReset: false });
});
