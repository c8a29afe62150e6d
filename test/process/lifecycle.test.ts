import { describe, expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../support/proxy.ts';
import { HAS_SERVER, isPost, venue } from './venue.ts';

const oneLine = (words: string) => expect.stringMatching(new RegExp(`^${words}.*\n$`));

test('a second process on the embedded database is refused, and the first plays on', async () => {
  const { discord, launch, spawn, table } = await venue('embedded');
  const { players, boardWith } = table();
  // discord.js would trip over this value if it read the variable itself.
  await launch({ SHARD_COUNT: '"1"' });
  expect(await spawn().exited).toMatchObject({ code: 1, stderr: oneLine('Another slf-bot is using') });
  expect(discord.gateway.identifies).toBe(1);
  await players[0].command('/slf create');
  await boardWith('Players (1)');
});

test('a dropped connection is resumed, and a fatal close ends the process', async () => {
  const { discord, launch, table } = await venue();
  const { players, boardWith } = table();
  const bot = await launch();
  // A process's first command is its slowest, and the reconnecting takes a part of the three seconds as well.
  await players[0].command('/slf create');
  await boardWith('Players (1)');
  discord.gateway.drop({ resumable: true });
  await players[1].press('Join');
  await boardWith('Players (2)');
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });

  discord.gateway.close(4014);
  expect(await bot.exited).toMatchObject({
    code: 78,
    stderr: oneLine('Discord refused the connection .close code 4014'),
  });
});

test('with few logins left, the process says so and waits until it is stopped', async () => {
  const { discord, spawn } = await venue();
  discord.gateway.setSessionStartLimit({ remaining: 50 });
  const bot = spawn();
  await expect.poll(() => bot.output.stdout, { timeout: 60_000 }).toContain("few of today's logins remain");
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
  expect(discord.gateway.identifies).toBe(0);
});

describe('SIGTERM', () => {
  test('finishes a delivery under way, and leaves one that Discord holds up to the next start', async () => {
    const { discord, launch, table } = await venue();
    const [slow, limited, silent] = [table(), table(), table()];
    const postIn =
      ({ channel }: typeof slow) =>
      (request: Parameters<typeof isPost>[0] & { path: string }) =>
        isPost(request) && request.path.includes(channel.id);
    const bot = await launch();
    const faults = [
      discord.faults.add({ kind: 'slow', when: postIn(slow) }),
      discord.faults.add({ kind: 'rateLimit', retryAfter: 600, when: postIn(limited) }),
      discord.faults.add({ kind: 'slow', after: true, when: postIn(silent) }),
    ];
    for (const { players } of [slow, limited, silent]) await players[0].command('/slf create');
    await discord.until(() => faults.every(({ hits }) => hits > 0));

    const exit = bot.stop();
    await expect.poll(() => bot.output.stdout).toContain('stopping');
    faults[0].release();
    expect(await exit).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('next start') });
    expect(limited.channel.messages).toEqual([]);

    const before = discord.requests.length;
    await launch();
    for (const { players, boardWith, expectBoards } of [limited, silent, slow]) {
      await boardWith('Players (1)');
      await players[1].press('Join');
      await boardWith('Players (2)');
      await expectBoards(1);
    }
    // The first process had noted that board, so the second had no reason to post it.
    expect(discord.requests.slice(before).filter(postIn(slow))).toEqual([]);
  });

  test.runIf(HAS_SERVER)('ends the process while the database is silent', async () => {
    const { discord, location, launch, table } = await venue('server');
    const proxy = await startProxy(location.kind === 'server' ? location.url : '');
    onTestFinished(proxy.close);
    const { players } = table(['Ada'], { takesStopgaps: true });
    const bot = await launch({ DATABASE_URL: proxy.url });
    proxy.swallow();
    // The stopgap shows that the command waits for the database, whether or not it arrives within its last second.
    players[0].command('/slf create').catch(() => {});
    await discord.until(() => [...discord.callbacks.values()].some(({ attempted }) => attempted > 0));
    expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
  });
});
