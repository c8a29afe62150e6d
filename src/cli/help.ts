import { readFileSync } from 'node:fs';

export const SUBCOMMANDS = ['start', 'demo', 'doctor', 'backup', 'restore', 'privacy'] as const;
export type Subcommand = (typeof SUBCOMMANDS)[number];

const HELP: Record<Subcommand, { usage: string; summary: string; details: string }> = {
  start: {
    usage: '[start]',
    summary: 'Run the bot',
    details:
      'Without DISCORD_TOKEN it says how to get one, and on a terminal offers to save it to .env.\nExits with 1 if a restart may help, and with 78 if something has to be changed first.',
  },
  demo: {
    usage: 'demo [--port N]',
    summary: 'Play in the browser, without a token or a network',
    details: 'Listens on 127.0.0.1, on any free port unless --port names one. Its games end with it.',
  },
  doctor: {
    usage: 'doctor',
    summary: 'Check the settings, token, command, database, port and mail',
    details: 'Changes nothing, spends no login, and works while the bot runs. Exits with 1 on a fault.',
  },
  backup: {
    usage: 'backup FILE [--force]',
    summary: 'Write the database to FILE',
    details: 'Works while the bot runs, and needs no token. --force replaces an existing FILE.',
  },
  restore: {
    usage: 'restore FILE [--force]',
    summary: 'Fill the database from FILE',
    details: 'Stop the bot first. Needs no token. --force replaces a database that holds data.',
  },
  privacy: {
    usage: 'privacy ACTION USER_ID',
    summary: "Download or delete one person's data",
    details:
      'ACTION is "download", which prints JSON, or "delete", which cannot be undone.\nWorks while the bot runs, and needs no token.',
  },
};

export function helpText(about: Subcommand | undefined): string {
  if (about) return `Usage: slf-bot ${HELP[about].usage}\n\n${HELP[about].summary}.\n${HELP[about].details}`;
  const lines = [
    ...Object.values(HELP),
    { usage: '[COMMAND] --help', summary: 'Show this, or more about one command' },
    { usage: '--version', summary: 'Show the version' },
  ].map(({ usage, summary }) => `  slf-bot ${usage.padEnd(24)}${summary}`);
  return [
    'Stadt-Land-Fluss as a Discord bot.',
    '',
    ...lines,
    '',
    'Settings come from the environment, then from .env in the working directory.',
    'Only DISCORD_TOKEN is required. The package\'s ".env.example" lists the others.',
  ].join('\n');
}

export function version(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return String(JSON.parse(manifest).version);
}
