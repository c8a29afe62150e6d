import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { errorCode, StartFailure } from './failure.ts';

/** The variables in a `.env` file; none if there is no such file. */
export function readEnvFile(path: string): Record<string, string> {
  try {
    return parse(decode(readFileSync(path)));
  } catch (cause) {
    const code = errorCode(cause);
    if (code === 'ENOENT') return {};
    throw new StartFailure(
      `Cannot read ${path} (${code}). It has to be a text file that this user may read.`,
      {
        restartMayHelp: false,
        cause,
      },
    );
  }
}

/** Sets one variable and keeps the other lines. The file is replaced in one step, for its owner's eyes only. */
export function saveVariable(path: string, name: string, value: string): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const text = exists ? decode(readFileSync(target)) : '';
  const newline = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const assignment = new RegExp(`^([^\\S\\r\\n]*(?:export )?\\s*?)${name}[^\\S\\r\\n]*=.*$`, 'gm');
  const line = `${name}=${value}`;
  const saved = assignment.test(text)
    ? text.replace(assignment, (_, lead: string) => lead + line)
    : `${text}${/[^\r\n]$/.test(text) ? newline : ''}${line}${newline}`;
  const draft = `${target}.${process.pid}.partial`;
  try {
    writeFileSync(draft, saved, { mode: 0o600, flag: 'wx' });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Windows programs also save UTF-16 and Latin-1. The decoder drops a byte order mark. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes.toString('latin1');
}
