import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { freshFolder } from './folders.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const READY = /^slf-bot is running\. .*(https:\S+)\n/m;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

export interface BotProcess {
  pid: number | undefined;
  /** Everything written so far. */
  output: { stdout: string; stderr: string };
  /** Resolves with the invite link, or rejects with the output if the process ends first. */
  ready(): Promise<string>;
  exited: Promise<Exit>;
  stop(signal?: NodeJS.Signals): Promise<Exit>;
  kill(): Promise<Exit>;
}

/**
 * Starts the built `slf-bot` inside a test, and kills it when that test ends. It sees only the given variables,
 * and by default an empty folder, so never a developer's own token. TEST_NODE names another Node to run it with.
 */
export function startProcess(options: { env?: Record<string, string>; cwd?: string } = {}): BotProcess {
  const child = spawn(process.env.TEST_NODE || process.execPath, [PROGRAM], {
    cwd: options.cwd ?? freshFolder(),
    env: { ...options.env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([code, signal]): Exit => ({ code, signal, ...output }));

  const ready = () =>
    new Promise<string>((resolve, reject) => {
      const check = () => {
        const link = READY.exec(output.stdout)?.[1];
        if (link) resolve(link);
      };
      check();
      child.stdout.on('data', check);
      exited.then(
        (exit) => reject(new Error(`slf-bot ended early: ${JSON.stringify(exit, null, 2)}`)),
        reject,
      );
    });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  const kill = () => stop('SIGKILL');
  onTestFinished(async () => void (await kill()));
  return { pid: child.pid, output, ready, exited, stop, kill };
}
