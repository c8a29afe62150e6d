import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { readEnvFile } from './env-file.ts';
import { StartFailure } from './failure.ts';
import { LOG_LEVELS, type LogLevel } from './log.ts';
import { parseShards } from './shard-settings.ts';
import type { Shards } from './shards.ts';

export type DatabaseLocation = { kind: 'server'; url: string } | { kind: 'embedded'; folder: string };

export interface Config {
  token: string;
  database: DatabaseLocation;
  apiUrl: string | undefined;
  shards: Shards | undefined;
  logLevel: LogLevel;
}

type Environment = Readonly<Record<string, string | undefined>>;

const PORTAL = 'https://discord.com/developers/applications';

// Each message follows its variable's name. None quotes the value, which may be a secret in the wrong place.
const variables = z.object({
  DISCORD_TOKEN: z
    .string(`is not set. Copy the token from your application's Bot page at ${PORTAL} into .env.`)
    .transform((token) => token.replace(/^Bot(\s+|$)/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/, `is not a token. Copy it again from the Bot page at ${PORTAL}.`)),
  DATABASE_URL: z
    .string()
    .refine(
      isPostgresUrl,
      'must look like postgres://user:password@host:5432/database, with # / ? in the password written as %23 %2F %3F.',
    )
    .optional(),
  DATA_DIR: z.string().default('data'),
  DISCORD_API_URL: z
    .string()
    .refine(isApiUrl, 'must look like http://127.0.0.1:8080/api, without a password or a query.')
    // discord.js appends the version itself.
    .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
    .optional(),
  SHARD_IDS: z.string().optional(),
  SHARD_COUNT: z.string().optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
});

/** Reads the settings from `env` and then from `.env` in `cwd`. Throws a StartFailure naming what is wrong. */
export function loadConfig(env: Environment, cwd: string): Config {
  const parsed = variables.safeParse({ ...tidy(readEnvFile(join(cwd, '.env'))), ...tidy(env) });
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`);
    throw new StartFailure(problems.join(' '), { restartMayHelp: false });
  }
  const { DISCORD_TOKEN, DATABASE_URL, DATA_DIR, DISCORD_API_URL, LOG_LEVEL } = parsed.data;
  const shards = parseShards(parsed.data.SHARD_IDS, parsed.data.SHARD_COUNT);
  if (shards && shards.ids.length < shards.count && !DATABASE_URL) {
    throw new StartFailure(
      'SHARD_IDS leaves shards to other processes, which cannot share the embedded database. Set DATABASE_URL, or remove SHARD_IDS.',
      { restartMayHelp: false },
    );
  }
  return {
    token: DISCORD_TOKEN,
    database: DATABASE_URL
      ? { kind: 'server', url: DATABASE_URL }
      : { kind: 'embedded', folder: resolve(cwd, expandHome(DATA_DIR)) },
    apiUrl: DISCORD_API_URL,
    shards,
    logLevel: LOG_LEVEL,
  };
}

/** Drops what pasting adds and the quotes that `docker --env-file` and cmd.exe leave on. Empty means unset. */
function tidy(env: Environment): Environment {
  const values = Object.entries(env).map(([name, value = '']) => [
    name,
    value
      .replace(/\p{Cf}/gu, '')
      .trim()
      .replace(/^["'“„‘](.*)["'”“’]$/s, '$1')
      .trim(),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== ''));
}

/** No shell has expanded a `~` that comes from `.env`. */
function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}

/** Not `URL.canParse`, which refuses the lists of hosts that Postgres allows. */
function isPostgresUrl(text: string): boolean {
  const authority = /^postgres(?:ql)?:\/\/([^/?]*)[^@]*(?:\?.*)?$/.exec(text)?.[1];
  if (authority === undefined) return false;
  const hosts = authority.slice(authority.lastIndexOf('@') + 1);
  return hosts.split(',').every((host) => !host.includes('#') && URL.canParse(`postgres://${host}`));
}

function isApiUrl(text: string): boolean {
  return /^https?:\/\/[^\s@?#]+$/i.test(text) && URL.canParse(text);
}
