import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { hostOf } from '../../src/cli/serve.ts';
import { QUICK_DATABASE, venue } from '../process/venue.ts';
import { databaseEnv, freshLocation } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { linkShownTo, Phone } from '../support/phone.ts';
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
  expect(doctor.stdout).toMatch(/^(ok .*\n){10}\nNo faults\.\n$/);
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

it("serves only /healthz on a platform's PORT, and runs on if that is taken", async () => {
  const { launch } = await venue();
  const env = { PORT: String(await freePort()), HTTP_HOST: '127.0.0.1' };
  const status = async (path: string) => (await fetch(`http://127.0.0.1:${env.PORT}${path}`)).status;
  await launch(env);
  await expect.poll(() => status('/healthz')).toBe(200);
  expect(await status('/metrics')).toBe(404);

  const second = await (await venue()).launch(env);
  expect(await second.stop()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/"level":"warn".*is in use.* change PORT\. Running without/),
  });
});

it("shares a platform's PORT between phones and /healthz, and takes leave of them when it stops", async () => {
  const { discord, location, launch, spawn, table } = await venue();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = { PORT: String(port), WEB_PORT: 'PORT', WEB_HOST: '127.0.0.1' };
  const bot = await launch({ ...env, LOG_LEVEL: 'trace' });
  await expect.poll(async () => (await fetch(`${url}/healthz`)).status).toBe(200);
  expect([(await fetch(url)).status, (await fetch(`${url}/metrics`)).status]).toEqual([200, 404]);
  const access = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...databaseEnv(location) };
  const [doctor, rival] = await Promise.all([slfBot(['doctor'], { ...env, ...access }), spawn(env).exited]);
  expect(doctor.stdout).toMatch(/belongs to the running bot.*leads to the bot.*is healthy/s);
  expect(rival).toMatchObject({ code: 1, stderr: expect.stringMatching(/in use.*change WEB_PORT/) });

  const { players, boardWith } = table();
  await players[0].command('/slf create');
  await boardWith('Players (1)');
  await players[0].press('Phones');
  await expect.poll(() => players[0].screen).toContain(`${url}/#`);
  const link = linkShownTo(players[0]);
  const phone = await Phone.open(link);
  await phone.join('Dee');
  await boardWith('Dee');
  const { code, stdout, stderr } = await bot.stop();
  expect([code, stderr, await phone.closed]).toEqual([0, '', 1001]);
  expect(stdout).toContain(`Links for phones begin with ${url}\n`);
  for (const secret of [link.slice(-22), phone.cookie.slice(-43)]) expect(stdout).not.toContain(secret);
});

it('warns of a disk that is nearly full, and on a full one names the cause, exits and keeps its games', async () => {
  const { discord, location, launch, spawn, table } = await venue('embedded');
  const env = {
    NODE_OPTIONS: `--import=${new URL('full-disk.js', import.meta.url)}`,
    FULL_FLAG: join(freshFolder(), 'full'),
    HTTP_PORT: String(await freePort()),
  };
  const bot = await launch(env);
  const health = () => fetch(`http://127.0.0.1:${env.HTTP_PORT}/healthz`);
  await expect.poll(async () => (await health()).status).toBe(200);
  expect((await (await health()).json()).warning).toMatch(/^Only 14 MB are free/);
  await expect.poll(() => bot.output.stdout).toMatch(/"level":"warn".*Only 14 MB are free/);
  const access = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const doctor = await slfBot(['doctor'], { ...env, ...access, ...databaseEnv(location) });
  expect(doctor.stdout).toMatch(/^note +Disk +Only 14 MB are free/m);
  const { players, boardWith } = table();
  await players[0].command('/slf create');
  await boardWith('Players (1)');

  writeFileSync(env.FULL_FLAG, '');
  players[1].press('Join').catch(() => {});
  const full = { code: 1, stderr: expect.stringMatching(/^The disk that holds .* is full.*\n$/) };
  expect(await bot.exited).toMatchObject(full);
  expect(await spawn(env).exited).toMatchObject(full);

  rmSync(env.FULL_FLAG);
  await launch();
  await players[2].press('Join');
  await boardWith('Players (2)');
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
