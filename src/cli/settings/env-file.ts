import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { errorCode, StartFailure } from '../../store/failure.ts';

// The manual promises three things that dotenv's syntax lacks: a `#` inside a value is kept, the `\n` in
// "C:\new" is no line break, and a line may begin with Windows's `set` or `$env:`.
const BLANKS = String.raw`[^\S\r\n]*`;
const NAME = String.raw`(?<prefix>${BLANKS}(?:export\s+|set +|\$env:)?)(?<name>[\w.-]+)`;
/** On one line, the quote may also occur inside the value. Over several lines, it may not. */
const QUOTED = String.raw`(?<quote>["'\x60])(?<quoted>.*?|(?:(?!\k<quote>)[^])*)\k<quote>${BLANKS}(?:#.*)?`;
const ASSIGNMENT = new RegExp(`^${NAME}${BLANKS}(?:=|:(?= ))(?:${BLANKS}${QUOTED}|(?<bare>.*))$`, 'gim');
const COMMENT = /\s#.*/;
/** A contact may be a channel, as in "Ask in #help". */
const COMMENT_AFTER_CONTACT = /\s#(\s.*)?$/;
/** Such as the zero-width space, which comes along when text is copied from a web page. */
const INVISIBLE = /\p{Cf}/gu;

/** The variables in a `.env` file; none if there is no such file. */
export function readEnvFile(path: string): Record<string, string> {
  try {
    const variables: Record<string, string> = {};
    for (const { groups = {} } of readText(path).replace(INVISIBLE, '').matchAll(ASSIGNMENT)) {
      const { name = '', quoted, bare = '' } = groups;
      variables[name] =
        quoted ?? bare.replace(name === 'HOST_CONTACT' ? COMMENT_AFTER_CONTACT : COMMENT, '').trim();
    }
    return variables;
  } catch (cause) {
    const code = errorCode(cause);
    if (code === 'ENOENT') return {};
    const message = `Cannot read ${path} (${code}). It has to be a text file that this user may read.`;
    throw new StartFailure(message, { restartMayHelp: false, cause });
  }
}

/** Sets one variable and keeps the other lines. The file is replaced in one step, and only its owner may read it. */
export function saveVariable(path: string, name: string, value: string): void {
  const text = existsSync(path) ? readText(path) : '';
  const newline = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const line = `${name}=${value}`;
  const saved = [...text.matchAll(ASSIGNMENT)].some(({ groups }) => groups?.name === name)
    ? text.replace(ASSIGNMENT, (old, prefix, found) => (found === name ? prefix + line : old))
    : `${text}${/[^\r\n]$/.test(text) ? newline : ''}${line}${newline}`;
  writeFileAtomic.sync(path, saved, { mode: 0o600 });
}

/**
 * The manual promises UTF-8, UTF-16 and Latin-1, which the bytes tell apart for certain. Libraries guess by
 * language instead: chardet takes some German sentences in UTF-8 for Latin-1, and misses UTF-16 without a mark.
 */
function readText(path: string): string {
  const bytes = readFileSync(path);
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'latin1').decode(bytes);
}
