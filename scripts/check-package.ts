// Installs the package outside the checkout and uses it as a host would.
// `tsx scripts/check-package.ts` packs this checkout. An argument, such as a git URL, is installed instead.

import assert from 'node:assert/strict';
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import { type StandIn, startStandIn } from '../src/demo/stand-in/index.ts';
import { PREPARED_CLUSTER } from '../src/store/drivers/create-cluster.ts';
import { unhurried } from '../test/support/human-second.ts';
import { freePort } from '../test/support/ports.ts';
import { awaitRealAnswers } from '../test/support/stopgaps.ts';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const PATIENCE_MS = 60_000;
const ESSENTIAL = [
  'CHANGELOG.md',
  'package.json',
  'README.md',
  'LICENSE',
  '.env.example',
  'docs/running.md',
  'docs/privacy.md',
  'drizzle/meta/_journal.json',
  'answers/NOTICE.md',
  relative(CHECKOUT, PREPARED_CLUSTER),
  'answers/traits.json',
  'answers/en/built/lists.json',
  'answers/en/index/trigrams.txt',
  'answers/de/built/city.txt',
];

const folder = mkdtempSync(join(tmpdir(), 'slf-package-'));
const program = join(folder, 'node_modules/.bin/slf-bot');
// Nothing else, so never a developer's own token.
const env = { PATH: `${dirname(process.execPath)}:${process.env.PATH}`, TMPDIR: folder };
const children: ChildProcess[] = [];
const discord = await startStandIn({ answerTimeoutMs: PATIENCE_MS });

try {
  install(process.argv[2] ?? pack());
  checkContents(join(folder, 'node_modules/slf-bot'));
  assert.equal(run('--version').trim(), manifest.version);
  const settings = [
    `DISCORD_TOKEN=${discord.token}`,
    `DISCORD_API_URL=${discord.apiUrl}`,
    'WEB_HOST=127.0.0.1',
    `WEB_PORT=${await freePort()}`,
  ];
  writeFileSync(join(folder, '.env'), settings.join('\n'));
  // One after the other, since the demo's start would take the processor from answers that have three seconds.
  await checkDemo();
  await checkGame(discord);
  console.log(
    'The installed package plays a game, backs it up, and serves the page for phones and the demo.',
  );
} finally {
  for (const child of children) child.kill('SIGKILL');
  await discord.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

function npm(cwd: string, ...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Builds a copy of the checkout as hosting platforms do, without the development dependencies. */
function pack(): string {
  const copy = join(folder, 'checkout');
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ':!node_modules'];
  const files = execFileSync('git', listing, { cwd: CHECKOUT, encoding: 'utf8' }).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(CHECKOUT, name))))
    cpSync(join(CHECKOUT, file), join(copy, file));
  npm(copy, 'ci', '--omit=dev', '--prefer-offline', '--no-audit', '--no-fund');
  npm(copy, 'pack', '--pack-destination', folder);
  return join(folder, `${manifest.name}-${manifest.version}.tgz`);
}

function install(source: string): void {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}

function checkContents(root: string): void {
  const files = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((file) => !file.startsWith('node_modules/'));
  const missing = ESSENTIAL.filter((file) => !files.includes(file));
  const needless = files.filter((file) => !isNeeded(file));
  assert.deepEqual({ missing, needless }, { missing: [], needless: [] });
  console.log(`The package holds ${files.length} files.`);
}

/** What is in `dist` must have a source, since the compiler leaves a renamed file's old output behind. */
function isNeeded(file: string): boolean {
  if (file.startsWith('answers/') || /^docs\/[\w-]+\.md$/.test(file)) return true;
  if (ESSENTIAL.includes(file)) return true;
  if (!file.startsWith('dist/')) return /^drizzle\/\w+\.sql$/.test(file);
  // Each page has a copy of the code that both share.
  const source = file.replace(/^dist\/(.*\/page\/(?=page-kit\/))?/, 'src/');
  const candidates = [source.replace(/\.js$/, '.ts'), source.replace('/page/', '/page/static/')];
  return candidates.some((candidate) => existsSync(join(CHECKOUT, candidate)));
}

function run(...args: string[]): string {
  return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', timeout: PATIENCE_MS });
}

/** Resolves once the program has printed `sign`. */
async function launch(args: string[], sign: RegExp): Promise<{ found: string; stop(): Promise<void> }> {
  const child = spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  children.push(child);
  const exited = once(child, 'exit');
  let output = '';
  const found = await new Promise<string>((resolve, reject) => {
    const fail = (): void => reject(new Error(`slf-bot ${args} did not print ${sign}:\n${output}`));
    setTimeout(fail, PATIENCE_MS).unref();
    exited.then(fail, reject);
    child.stdout.on('data', (text) => {
      output += text;
      const match = sign.exec(output);
      if (match) resolve(match[0]);
    });
  });
  return {
    found,
    async stop() {
      child.kill('SIGTERM');
      assert.deepEqual(await exited, [0, null]);
    },
  };
}

async function checkGame(discord: StandIn): Promise<void> {
  const server = discord.createServer();
  const channel = server.createChannel('games');
  const [ada, bob] = ['Ada', 'Bob'].map((name) =>
    unhurried(awaitRealAnswers(server.addMember(name), discord), discord),
  );
  const board = (): string => channel.messages.at(-1)?.plain ?? '';
  const boardWith = (text: string): Promise<void> => discord.until(() => board().includes(text));

  const bot = await launch([], /(?<=Links for phones begin with )\S+(?=\n)/);
  await checkPage(bot.found);
  await ada.command('/slf create', { categories: 'City', rounds: 1 });
  await boardWith('Players (1)');
  await bob.press('Join');
  await ada.press('Start');
  await boardWith('Still writing');
  await ada.press('Write');
  await ada.submit({ City: `${/Letter: (.)/.exec(board())?.[1]}ville` });
  await ada.press('Pass');
  await bob.press('Write');
  await bob.submit({ City: `${/Letter: (.)/.exec(board())?.[1]}ville` });
  await bob.press('Pass');
  await boardWith('Time to rate');
  for (const player of [ada, bob]) {
    await player.press('Rate');
    await player.press('Confirm');
  }
  await boardWith('Final');
  assert.match(board(), /Ada\D+5\b[\s\S]*Bob\D+5\b/);
  assert.match(run('backup', 'games.slf.gz'), /^Backed up 1 game /);
  await bot.stop();
}

async function checkDemo(): Promise<void> {
  const demo = await launch(['demo'], /http:\/\/127\.0\.0\.1:\d+\//);
  await checkPage(demo.found);
  await demo.stop();
}

async function checkPage(url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  const files = [...page.matchAll(/(?:src|href)="([^"#]+)"/g)].map(([, file = '']) => file);
  assert.ok(files.some((file) => file.endsWith('.js')) && files.some((file) => file.endsWith('.css')), page);
  for (const file of files) assert.equal((await fetch(new URL(file, url))).status, 200, file);
}
