import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { freshFolder } from '../support/folders.ts';

/** Runs the container's entry point over a script in the bot's place. */
function entryPoint(bot: string, ...args: string[]) {
  const folder = freshFolder();
  writeFileSync(join(folder, 'slf-bot'), `#!/bin/sh\n${bot}\n`, { mode: 0o755 });
  const child = spawn('deploy/hold-on-78.sh', args, { env: { PATH: `${folder}:${process.env.PATH}` } });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  return { child, output: () => output, exited: once(child, 'exit').then(([code]) => code) };
}

it("passes on a code that a restart may mend, and any of a tool's", async () => {
  expect(await entryPoint('exit 1').exited).toBe(1);
  expect(await entryPoint('exit 78', 'doctor').exited).toBe(78);
});

it('passes on SIGTERM and waits for the bot', async () => {
  const { child, output, exited } = entryPoint(
    'trap "sleep 0.1; exit 7" TERM; echo up >&2; while :; do sleep 0.05; done',
  );
  await expect.poll(output).toContain('up');
  child.kill();
  expect(await exited).toBe(7);
});

it('stays after 78 until it is stopped', async () => {
  const { child, output, exited } = entryPoint('exit 78');
  await expect.poll(output).toContain('Not restarting');
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(child.exitCode).toBeNull();
  child.kill();
  expect(await exited).toBe(78);
});
