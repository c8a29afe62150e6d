import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { hostOf } from '../../src/cli/serve.ts';
import { QUICK_DATABASE, venue } from '../process/venue.ts';
import { databaseEnv, freshLocation } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { freePort, listen } from '../support/ports.ts';
import { slfBot } from './program.ts';

it('backs up and examines a running bot through that bot, and restores without a token', async () => {
  const { discord, location, launch, table } = await venue('embedded');
  const env = { ...databaseEnv(location), HTTP_PORT: String(await freePort()), HOST_CONTACT: 'Ask Zed' };
  const bot = await launch({ ...env, RETENTION_DAYS: '123' });
  const { players, boardWith } = table();
  await players[0].command('/slf create');
  await boardWith('Players (1)');
  await players[0].command('/slf privacy');
  expect(players[0].screen).toMatch(/123 days.*7 days.*Ask Zed/s);
  const backups = join(env.DATA_DIR, 'backups');
  await expect.poll(() => existsSync(backups) && readdirSync(backups).join()).toMatch(/^daily-.*\.slf\.gz$/);
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${env.HTTP_PORT}/healthz`)).status).toBe(200);

  const file = join(freshFolder(), 'games.slf.gz');
  const [backup, doctor] = await Promise.all([
    slfBot(['backup', file], { ...env, DISCORD_TOKEN: 'not a token' }),
    slfBot(['doctor'], { ...env, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl }),
  ]);
  expect(backup).toEqual({ code: 0, stdout: `Backed up 1 game to ${file}.\n`, stderr: '' });
  expect(doctor).toMatchObject({ code: 0, stdout: expect.stringContaining(`process ${bot.pid}`) });
  expect(doctor.stdout).toMatch(/^(ok .*\n){9}\nNo faults\.\n$/);
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });

  const target = databaseEnv(await freshLocation(QUICK_DATABASE));
  expect((await slfBot(['restore', file], target)).stdout).toMatch(/^Restored 1 game/);
  expect(await slfBot(['restore', file], target)).toMatchObject({
    code: 78,
    stderr: expect.stringMatching(/--force/),
  });
});

it('ends on a busy port with one plain line, before it asks Discord anything', async () => {
  const { discord, spawn } = await venue();
  const squatter = createServer();
  const port = await listen(squatter);
  onTestFinished(() => void squatter.close());
  expect(await spawn({ HTTP_PORT: String(port) }).exited).toMatchObject({
    code: 1,
    stderr: `Port ${port} is in use. Stop the program that has it, or change HTTP_PORT.\n`,
  });
  expect(discord.requests).toEqual([]);
});

it.each([
  ['embedded', undefined, 7],
  ['embedded', 3, 7],
  ['embedded', 30, 30],
  ['server', undefined, undefined],
  ['server', 3, 3],
] as const)('tells players on the %s database, with BACKUP_DAYS %s, of %s days', (kind, backupDays, told) => {
  expect(hostOf({ host: { backupDays }, database: { kind, url: '', folder: '' } }).backupDays).toBe(told);
});
