import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { venue } from '../process/venue.ts';
import { databaseEnv } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { NODE, PROGRAM, slfBot } from './program.ts';

/** util-linux's `script` gives the program a real terminal. */
function onTerminal(cwd: string, env: Record<string, string>) {
  const command = ['--quiet', '--return', '--command', 'exec "$NODE" "$PROGRAM"', '/dev/null'];
  const child = spawn('script', command, { cwd, env: { ...env, NODE, PROGRAM, PATH: process.env.PATH } });
  onTestFinished(() => void child.kill());
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  return {
    screen: () => screen,
    exited: once(child, 'close').then(([code]) => code),
    async typeAfter(words: string, keys: string) {
      await expect.poll(() => screen, { timeout: 60_000 }).toContain(words);
      child.stdin.write(keys);
    },
  };
}

it('names the steps and the demo without a token, and creates nothing', async () => {
  const cwd = freshFolder();
  expect(await slfBot([], {}, cwd)).toMatchObject({
    code: 78,
    stderr: expect.stringMatching(/Reset Token.*slf-bot demo.*DISCORD_TOKEN is not set/s),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

it.runIf(process.platform === 'linux')(
  'takes a token on a terminal, checks it, saves it and goes on',
  async () => {
    const { discord, location } = await venue();
    const cwd = freshFolder();
    const file = join(cwd, '.env');
    const before = `# Mine\r\nDISCORD_TOKEN=\r\nDISCORD_API_URL=${discord.apiUrl}\r\n`;
    writeFileSync(file, before);
    const terminal = onTerminal(cwd, { ...databaseEnv(location), DISCORD_API_URL: discord.apiUrl });
    await terminal.typeAfter('paste the token', 'hunter2\r');
    await terminal.typeAfter('Discord refused DISCORD_TOKEN', '');
    expect(readFileSync(file, 'utf8')).toBe(before);
    await terminal.typeAfter('Nothing was saved', ` Bot ${discord.token} \r`);
    await terminal.typeAfter('slf-bot is running', '\x03');
    expect(await terminal.exited).toBe(0);
    expect(terminal.screen()).not.toMatch(/hunter2|stand-in\.token/);
    expect(readFileSync(file, 'utf8')).toBe(before.replace('TOKEN=', `TOKEN=${discord.token}`));
    expect(statSync(file).mode & 0o777).toBe(0o600);
  },
);

it.runIf(process.platform === 'linux').each([
  ['Enter', '\r', 78],
  ['Ctrl+C', '\x03', 130],
])('leaves the question on %s', async (_, keys, code) => {
  const cwd = freshFolder();
  const terminal = onTerminal(cwd, {});
  await terminal.typeAfter('paste the token', keys);
  expect(await terminal.exited).toBe(code);
  expect(readdirSync(cwd)).toEqual([]);
});
