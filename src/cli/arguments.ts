import { parseArgs } from 'node:util';
import { SUBCOMMANDS, type Subcommand } from './help.ts';
import { meant } from './suggest.ts';

export interface Transfer {
  command: 'backup' | 'restore';
  file: string;
  force: boolean;
}

export const PRIVACY_ACTIONS = ['download', 'delete'] as const;

export interface PrivacyRequest {
  command: 'privacy';
  action: (typeof PRIVACY_ACTIONS)[number];
  userId: string;
}

export type Request =
  | { command: 'help'; about: Subcommand | undefined }
  | { command: 'version' | 'start' | 'doctor' }
  | { command: 'demo'; port: number | undefined }
  | Transfer
  | PrivacyRequest;

export class UsageError extends Error {
  override readonly name = 'UsageError';
}

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  force: { type: 'boolean', short: 'f' },
  port: { type: 'string', short: 'p' },
} as const;

const TAKES: Record<Subcommand, readonly string[]> = {
  start: [],
  demo: ['port'],
  doctor: [],
  backup: ['force'],
  restore: ['force'],
  privacy: [],
};

/** Throws a UsageError naming what is wrong. */
export function parseArguments(args: string[]): Request {
  // Not strict, since Node's own messages suggest nothing and repeat whatever was typed.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [word, ...rest] = positionals;
  if (word === 'help') return { command: 'help', about: subcommand(rest[0]) };
  if (values.help) return { command: 'help', about: subcommand(word) };
  if (values.version || word === 'version') return { command: 'version' };

  const options = tokens.filter((token) => token.kind === 'option');
  for (const { name, rawName } of options) {
    if (Object.hasOwn(OPTIONS, name)) continue;
    const known = Object.keys(OPTIONS).map((each) => `--${each}`);
    throw unknown('option', rawName, known);
  }
  const command = subcommand(word) ?? 'start';
  for (const { name, value } of options) {
    if (!TAKES[command].includes(name)) throw new UsageError(`"${command}" has no option --${name}.`);
    if (name === 'force' && value !== undefined) throw new UsageError('--force takes no value.');
  }

  if (command === 'backup' || command === 'restore')
    return { command, file: onlyFile(command, rest), force: values.force === true };
  if (command === 'privacy') return privacyRequest(rest);
  if (rest.length > 0) throw new UsageError(`"${command}" takes no further words.`);
  return command === 'demo' ? { command, port: portIn(values.port) } : { command };
}

function subcommand(word: string | undefined): Subcommand | undefined {
  if (word === undefined) return undefined;
  const found = SUBCOMMANDS.find((name) => name === word.toLowerCase());
  if (!found) throw unknown('command', word, SUBCOMMANDS);
  return found;
}

/** Only a short, plain word is repeated: anything else may be a token. */
function unknown(kind: string, word: string, known: readonly string[]): UsageError {
  const shown = /^[\p{L}\p{Pd}\d]{1,24}$/u.test(word) ? ` "${word}"` : '';
  const guess = meant(word.toLowerCase(), known);
  return new UsageError(`Unknown ${kind}${shown}.${guess ? ` Did you mean "${guess}"?` : ''}`);
}

function onlyFile(command: string, [file, ...more]: string[]): string {
  if (!file) throw new UsageError(`"${command}" needs a file, as in "slf-bot ${command} games.slf.gz".`);
  if (file === '-') throw new UsageError(`"${command}" needs a file, and cannot use a pipe.`);
  if (more.length > 0) throw new UsageError(`"${command}" takes one file. Put a name with spaces in quotes.`);
  return file;
}

function privacyRequest([word, person, ...more]: string[]): PrivacyRequest {
  if (word === undefined || person === undefined || more.length > 0)
    throw new UsageError('"privacy" takes "download" or "delete", and one user ID.');
  const action = PRIVACY_ACTIONS.find((name) => name === word.toLowerCase());
  if (!action) throw unknown('action', word, PRIVACY_ACTIONS);
  const userId = person.trim().replace(/^<@!?(\d+)>$/, '$1');
  if (!/^\d{17,20}$/.test(userId))
    throw new UsageError(
      'A user ID has 17 to 20 digits. With Developer Mode on, Discord offers Copy User ID.',
    );
  return { command: 'privacy', action, userId };
}

function portIn(value: string | boolean | undefined): number | undefined {
  if (value === undefined) return undefined;
  const port = /^\d+$/.test(String(value)) ? Number(value) : 0;
  if (port < 1 || port > 65_535) throw new UsageError('--port must be a number from 1 to 65535.');
  return port;
}
