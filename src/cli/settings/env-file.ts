import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { errorCode, StartFailure } from '../../store/failure.ts';

const ASSIGNMENT = /^[^\S\r\n]*(?:export +|set +|\$env:)?(\w+)[^\S\r\n]*=(.*)$/gim;
const COMMENT = /\s#.*/;
/** A contact may be a channel, as in "Ask in #help". */
const COMMENT_AFTER_CONTACT = /\s#(\s.*)?$/;

/** The variables in a `.env` file; none if there is no such file. */
export function readEnvFile(path: string): Record<string, string> {
  try {
    return parse(plain(decode(readFileSync(path))));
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

/**
 * Rewrites what dotenv would misread without a word: it ends a value at any `#`, makes a line break of the `\n` in
 * "C:\new", and passes over a name after an invisible character or Windows's `set`. It takes backticks literally.
 */
function plain(text: string): string {
  return text.replace(/\p{Cf}/gu, '').replace(ASSIGNMENT, (_, name: string, rest: string) => {
    const quoted = /^\s*(["'])(.*?)\1\s*(#.*)?$/.exec(rest)?.[2];
    const value =
      quoted ?? rest.replace(name === 'HOST_CONTACT' ? COMMENT_AFTER_CONTACT : COMMENT, '').trim();
    // An open quote may close on a later line.
    const isLeftToDotenv = value.includes('`') || (quoted === undefined && /^["']/.test(value));
    return isLeftToDotenv ? `${name}=${rest}` : `${name}=\`${value}\``;
  });
}

/** Sets one variable and keeps the other lines. The file is replaced in one step, for its owner's eyes only. */
export function saveVariable(path: string, name: string, value: string): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const text = exists ? decode(readFileSync(target)) : '';
  const newline = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const line = `${name}=${value}`;
  const isThere = [...text.matchAll(ASSIGNMENT)].some(([, found]) => found === name);
  const saved = isThere
    ? text.replace(ASSIGNMENT, (old, found) =>
        found === name ? old.slice(0, old.indexOf(name)) + line : old,
      )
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
