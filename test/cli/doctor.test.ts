import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { examine } from '../../src/cli/doctor/doctor.ts';
import { createLogger } from '../../src/cli/log.ts';
import { slfCommand } from '../../src/commands/slf.ts';
import { startStandIn } from '../../src/demo/stand-in/index.ts';
import { createClient } from '../../src/discord/client/client.ts';
import { registerCommand } from '../../src/discord/client/commands.ts';
import { levelOf } from '../../src/store/backup/migrations.ts';
import { openDatabase } from '../../src/store/database.ts';
import { QUICK_DATABASE } from '../process/venue.ts';
import { databaseEnv, freshLocation } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { freePort, listen } from '../support/ports.ts';
import { slfBot } from './program.ts';

const log = createLogger('silent');

async function practice() {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const cwd = freshFolder();
  const access = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  async function report(env = {}) {
    const lines = [];
    for await (const { verdict, topic, text } of examine({ env: { ...access, ...env }, cwd }, log))
      lines.push(`${verdict} ${topic}: ${text}`);
    return lines.join('\n');
  }
  return { discord, cwd, access, report };
}

async function serving(answer: object) {
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(answer)),
  );
  onTestFinished(() => void server.close().closeAllConnections());
  return listen(server);
}

it('finds no fault before the first start, and creates, registers and spends nothing', async () => {
  const { discord, cwd, report } = await practice();
  const text = await report({ HTTP_PORT: String(await freePort()) });
  expect(text).toMatch(/note Command: .*not registered.*note Database: There is none.*ok Monitoring/s);
  expect(text).not.toContain('fault');
  expect(readdirSync(cwd)).toEqual([]);
  expect(discord.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  expect(discord.gateway.identifies).toBe(0);
});

it('names every fault at once, without a secret, and exits with 1', async () => {
  const { cwd, access } = await practice();
  writeFileSync(
    join(cwd, '.env'),
    'DATABSE_URL=x\nRETENTION_DAYS=soon\nDATA_DIR=.env/data\nPOSTGRES_PASSWORD=x\nHOST=x\nPORT=x',
  );
  const { code, stdout } = await slfBot(['doctor'], { ...access, DISCORD_TOKEN: 'hunter2' }, cwd);
  expect(stdout.split('\n').filter((line) => line.startsWith('fault'))).toEqual(
    ['RETENTION_DAYS must be', 'Write DATABASE_URL', 'Press Reset Token', 'Set DATA_DIR'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect(stdout).not.toContain('hunter2');
  expect(code).toBe(1);
});

it('finds that logins are running out, and that the port is taken', async () => {
  const { discord, report } = await practice();
  discord.gateway.setSessionStartLimit({ remaining: 7, reset_after: 600_000 });
  expect(await report({ HTTP_PORT: String(await serving({})) })).toMatch(
    /fault Logins: Only 7 .* 10 min.*fault Monitoring: Port \d+ is in use/s,
  );
});

it("finds the portal's settings that keep the bot from working", async () => {
  const { report } = await practice();
  const port = await serving({
    id: '1',
    name: 'Mine',
    interactions_endpoint_url: 'https://example.org',
    bot_require_code_grant: true,
  });
  expect(await report({ DISCORD_API_URL: `http://127.0.0.1:${port}/api` })).toMatch(
    /fault Interactions: .*Clear Interactions Endpoint URL.*\nfault Link: .*Code Grant/,
  );
});

const installing = (...scopes: string[]) => ({
  integration_types_config: { 0: { oauth2_install_params: { scopes, permissions: '0' } }, 1: {} },
});

it.each([
  [installing('applications.commands'), /note Add App: .*Games work.*scope "bot".*\/1\/installation/],
  [installing('applications.commands', 'bot'), /ok Add App: It adds the bot/],
  [{ install_params: { scopes: ['applications.commands'] } }, /note Add App/],
  [
    { custom_install_url: 'https://discord.com/oauth2/authorize?scope=applications.commands' },
    /note Add App/,
  ],
  [{ custom_install_url: 'https://discord.com/oauth2/authorize?scope=identify' }, /fault Add App/],
  [{ custom_install_url: 'https://discord.com/oauth2/authorize?scope=identify+bot' }, /ok Add App/],
  [{ custom_install_url: 'https://example.org' }, /note Add App/],
  [{ integration_types_config: { 0: {} } }, /ok Add App: It installs nothing/],
])('judges the Add App button of %j', async (settings, finding) => {
  const { report } = await practice();
  const port = await serving({ id: '1', name: 'Mine', ...settings });
  expect(await report({ DISCORD_API_URL: `http://127.0.0.1:${port}/api` })).toMatch(finding);
});

it('shows the link for an account, or how to allow it, and judges /slf by that setting', async () => {
  const { discord, report } = await practice();
  discord.userInstalls = false;
  await registerCommand(createClient({ token: discord.token, apiUrl: discord.apiUrl }).rest, slfCommand());
  expect(await report()).toMatch(/note User install: .*tick User Install.*\/installation\nok Command/);
  discord.userInstalls = true;
  expect(await report()).toMatch(/ok User install: https:\S+integration_type=1\nnote Command: .*settings/);
});

it('offers no link for servers if the application allows none', async () => {
  const { report } = await practice();
  const port = await serving({ id: '1', name: 'Mine', integration_types_config: { 1: {} } });
  expect(await report({ DISCORD_API_URL: `http://127.0.0.1:${port}/api` })).toMatch(
    /note Link: .*tick Guild Install.*ok User install/s,
  );
});

it('tells an empty, a current and a newer database apart, and migrates none', async () => {
  const { report } = await practice();
  const location = await freshLocation(QUICK_DATABASE);
  const env = databaseEnv(location);
  expect(await report(env)).toMatch(/note Database: .*no tables yet/);
  const untouched = await openDatabase(location, log, { asTool: true });
  expect(await levelOf(untouched.db).finally(untouched.close)).toBeUndefined();

  await (await openDatabase(location, log)).close();
  expect(await report(env)).toMatch(/ok Database: .*up to date/);

  const { db, close } = await openDatabase(location, log);
  await db.execute(sql`update drizzle.__drizzle_migrations set created_at = created_at * 2`).finally(close);
  expect(await report(env)).toMatch(/fault Database: .*newer version/);
});

it('follows the link for phones, and names a taken port and a proxy that drops WebSockets', async () => {
  const { cwd, report } = await practice();
  writeFileSync(join(cwd, '.env'), 'DB_PORT=5432\nDB_HOST=db\n');
  const env = { WEB_HOST: '127.0.0.1', WEB_PORT: String(await freePort()) };
  const plain = await report(env);
  expect(plain).toMatch(
    /ok Phones: .* is free.*ok Phones: .* leads to the bot.*note Phones: .*only on this machine/s,
  );
  expect(plain).not.toContain('fault');

  const other = await serving({});
  expect(await report({ ...env, WEB_PORT: String(other) })).toMatch(/fault Phones: .*in use.*WEB_PORT/);
  expect(await report({ ...env, PUBLIC_URL: `127.0.0.1:${other}` })).toMatch(/note Phones: .*something else/);
  const proxy = createServer(async ({ url }, response) => {
    const { status, headers } = await fetch(`http://127.0.0.1:${env.WEB_PORT}${url}`);
    response.writeHead(status, { 'set-cookie': headers.getSetCookie(), connection: 'close' }).end();
  });
  onTestFinished(() => void proxy.close());
  const PUBLIC_URL = `127.0.0.1:${await listen(proxy)}`;
  expect(await report({ ...env, PUBLIC_URL })).toMatch(/fault Phones: .*takes no WebSocket/);
});
