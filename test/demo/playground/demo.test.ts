import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { freshFolder } from '../../support/folders.ts';

it('prints the address of the built demo, and leaves nothing behind after Ctrl+C', async () => {
  const TMPDIR = freshFolder();
  const child = spawn(process.execPath, ['dist/cli/main.js', 'demo'], { env: { TMPDIR } });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 90_000 }).toContain('Ctrl+C');

  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
  expect(await (await fetch(url)).text()).toContain('<title>Playground</title>');
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(readdirSync(TMPDIR)).toEqual([]);
});
