import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startStandIn } from '../../src/demo/stand-in/index.ts';
import { apiAnswering, silentApi } from '../support/broken-discord.ts';
import { DATABASE_KINDS, databaseEnv, freshLocation } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { freePort } from '../support/ports.ts';
import { startProcess } from '../support/process.ts';

const SECRET = 'hunter2';
const quickDatabase = async () => databaseEnv(await freshLocation(DATABASE_KINDS.at(-1) ?? 'embedded'));
const closedPort = async () => `127.0.0.1:${await freePort()}`;

async function start(env: Record<string, string>, cwd?: string) {
  const defaults = { DISCORD_TOKEN: SECRET, DISCORD_API_URL: `http://${await closedPort()}/api` };
  return startProcess({ env: { ...defaults, ...env }, cwd });
}

describe('the built program', () => {
  it.each([
    [
      'an unreachable database',
      async () => ({ DATABASE_URL: `postgres://slf:${SECRET}@${await closedPort()}/slf` }),
      1,
      'Cannot connect to the Postgres server',
    ],
    ['an unreachable Discord', quickDatabase, 1, 'Cannot reach Discord'],
    [
      'a refused token',
      async () => ({ ...(await quickDatabase()), DISCORD_API_URL: await apiAnswering(401) }),
      78,
      'Discord refused DISCORD_TOKEN',
    ],
  ])('ends on %s with one plain line', async (_, env, code, words) => {
    const exit = await (await start({ LOG_LEVEL: 'debug', ...(await env()) })).exited;
    expect(exit).toMatchObject({ code, stderr: expect.stringMatching(new RegExp(`^${words}.*\n$`)) });
    expect(exit.stdout + exit.stderr).not.toContain(SECRET);
  });

  it.each([true, false])(
    'prints a link for each way of installing (user installs: %s)',
    async (userInstalls) => {
      const discord = await startStandIn({ userInstalls });
      onTestFinished(() => discord.close());
      const bot = await start({
        ...(await quickDatabase()),
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
      });
      await bot.ready();
      const { stdout } = await bot.stop();
      expect(stdout).toMatch(/^slf-bot is running\. Add it to a server: https:\S+$/m);
      expect(/^Add it to your account.*integration_type=1$/m.test(stdout)).toBe(userInstalls);
    },
  );

  it('reads .env in its working directory', async () => {
    const cwd = freshFolder();
    writeFileSync(join(cwd, '.env'), 'LOG_LEVEL=loud');
    const exit = await (await start({}, cwd)).exited;
    expect(exit).toMatchObject({ code: 78, stdout: '', stderr: expect.stringMatching(/^LOG_LEVEL must be/) });
  });

  it.each(['SIGINT', 'SIGTERM'] as const)('stops on %s while Discord keeps it waiting', async (signal) => {
    const apiUrl = await silentApi(() => bot.stop(signal));
    const bot = await start({ ...(await quickDatabase()), DISCORD_API_URL: apiUrl });
    expect(await bot.exited).toMatchObject({ code: 0, stderr: '' });
  });
});
