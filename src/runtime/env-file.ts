import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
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

/** Windows programs also save UTF-16 and Latin-1. The decoder drops a byte order mark. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes.toString('latin1');
}
