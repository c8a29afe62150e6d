import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';

const BROWSER_ID = /^browser-[0-9a-f]{16}$/;

export interface BackupRequest {
  command: 'backup' | 'restore';
  file: string;
  force: boolean;
  botIsStopped?: boolean;
}

export const PRIVACY_ACTIONS = ['download', 'delete', 'list'] as const;

export interface PrivacyRequest {
  command: 'privacy';
  action: (typeof PRIVACY_ACTIONS)[number];
  /** For `list`, it is the ID of a game. */
  userId: string;
}

export type Request =
  | { command: 'print'; text: string }
  | { command: 'start' | 'doctor' }
  | { command: 'demo'; port: number | undefined }
  | BackupRequest
  | PrivacyRequest;

export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** Throws a UsageError naming what is wrong. Help and the version come back as a text to print. */
export function parseArguments(args: string[]): Request {
  let request: Request = { command: 'start' };
  let text = '';
  const collect = (more: string): void => {
    text += more;
  };
  const program = new Command('slf-bot')
    .exitOverride()
    .configureOutput({ writeOut: collect, writeErr: collect });
  defineCommands(program, (chosen) => {
    request = chosen;
  });
  try {
    program.parse(args.length > 0 ? args : ['start'], { from: 'user' });
    return request;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return { command: 'print', text: text.trimEnd() };
    throw new UsageError(withoutSecrets(text.trimEnd()));
  }
}

function defineCommands(program: Command, choose: (request: Request) => void): void {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  program
    .description(
      'Stadt-Land-Fluss as a Discord bot.\n\nSettings come from the environment, then from .env in the working directory. Only DISCORD_TOKEN is required. The package\'s ".env.example" lists the others.',
    )
    .version(version, '-v, --version');
  program.command('version', { hidden: true }).action(() => choose({ command: 'print', text: version }));
  const command = (usage: string, summary: string, details: string): Command =>
    program.command(usage).summary(summary).description(`${summary}. ${details}`);

  command(
    'start',
    'Run the bot (the default)',
    'Without DISCORD_TOKEN it says how to get one, and on a terminal offers to save it to .env. Exits with 1 if a restart may help, and with 78 if something has to be changed first.',
  ).action(() => choose({ command: 'start' }));
  command('demo', 'Play in the browser, without a token or a network', 'Its games end with it.')
    .option('-p, --port <N>', 'listen on this port of 127.0.0.1, instead of any free one', parsePort)
    .action(({ port }) => choose({ command: 'demo', port }));
  command(
    'doctor',
    'Check the settings, token, command, database, port and mail',
    'Changes nothing, spends no login, and works while the bot runs. Exits with 1 on a fault.',
  ).action(() => choose({ command: 'doctor' }));
  command('backup', 'Write the database to FILE', 'Works while the bot runs, and needs no token.')
    .argument('<FILE>', 'such as games.slf.gz', parseFile)
    .option('-f, --force', 'replace an existing FILE', false)
    .action((file, { force }) => choose({ command: 'backup', file, force }));
  command('restore', 'Fill the database from FILE', 'Stop the bot first. Needs no token.')
    .argument('<FILE>', 'a backup', parseFile)
    .option('-f, --force', 'replace a database that holds data', false)
    .option(
      '--bot-is-stopped',
      'go on although a bot has not signed off from the Postgres server, as after a crash',
    )
    .action((file, flags) => choose({ command: 'restore', file, ...flags }));
  command('privacy', "Download or delete one person's data", 'Works while the bot runs, and needs no token.')
    .argument(
      '<ACTION>',
      '"download", which prints JSON, "delete", which cannot be undone, or "list"',
      parseAction,
    )
    .argument(
      '<USER_ID>',
      'a Discord ID or a browser player\'s ID. "list" takes a game ID, and prints those of its browser players',
    )
    .action((action, id: string) =>
      choose({ command: 'privacy', action, userId: action === 'list' ? parseGameId(id) : parseUserId(id) }),
    );
}

/** Commander quotes a word that it does not know. Only a short, plain one stays, since any other may be a token. */
function withoutSecrets(message: string): string {
  return message.replace(/(?<=^error: unknown \w+) '(?![\p{L}\p{Pd}\d]{1,24}'$).*'/msu, '');
}

function parseFile(file: string): string {
  if (file === '' || file === '-') throw new UsageError('Name a file. A pipe cannot be used.');
  return file;
}

function parseAction(word: string): PrivacyRequest['action'] {
  const action = PRIVACY_ACTIONS.find((name) => name === word.toLowerCase());
  if (!action)
    throw new UsageError('"privacy" takes "download" or "delete", and one user ID, or "list" and a game ID.');
  return action;
}

function parseUserId(person: string): string {
  const userId = person.trim().replace(/^<@!?(\d+)>$/, '$1');
  if (/^\d{17,20}$/.test(userId) || BROWSER_ID.test(userId)) return userId;
  throw new UsageError(
    'A user ID has 17 to 20 digits. With Developer Mode on, Discord offers Copy User ID. "privacy list GAME_ID" prints the IDs of browser players.',
  );
}

function parseGameId(word: string): string {
  if (/^[a-z0-9]{6}$/i.test(word)) return word.toUpperCase();
  throw new UsageError(
    "A game ID has six letters and digits. It also follows the # in a browser player's link.",
  );
}

function parsePort(value: string): number {
  const port = /^\d+$/.test(value) ? Number(value) : 0;
  if (port < 1 || port > 65_535) throw new UsageError('--port must be a number from 1 to 65535.');
  return port;
}
