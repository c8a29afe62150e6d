import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { freshFolder } from '../support/folders.ts';

export const NODE = process.env.TEST_NODE || process.execPath;
export const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs the built program to its end. It sees only the given variables, and by default an empty folder. */
export function slfBot(args: string[], env: Record<string, string> = {}, cwd = freshFolder()) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(NODE, [PROGRAM, ...args], { cwd, env, timeout: 100_000 }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}
