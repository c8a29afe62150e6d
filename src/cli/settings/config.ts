import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { z } from 'zod';
import type { MailSettings } from '../../app/mail/settings.ts';
import type { Shards } from '../../app/shards.ts';
import type { DatabaseLocation } from '../../store/connection.ts';
import { StartFailure } from '../../store/failure.ts';
import type { LogLevel } from '../log.ts';
import { INVISIBLE, NO_TEXT, readEnvFile, UNDECODABLE } from './env-file.ts';
import { parseShards } from './shards.ts';
import { isForPostgres, NO_TOKEN, type Variables, variables } from './variables.ts';
import { type WebSettings, webOf } from './web.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Address {
  /** Undefined means all of the machine's addresses. */
  host: string | undefined;
  port: number;
  /** Set if the port is PORT, which hosting platforms open to the internet. */
  fromPlatform?: true;
}

/** All that a tool needs to find the database. */
export interface Storage {
  database: DatabaseLocation;
  logLevel: LogLevel;
}

/** All that a request to Discord needs. */
export interface Access {
  token: string;
  apiUrl: string | undefined;
}

export interface Config extends Storage, Access {
  shards: Shards | undefined;
  /** This process's share of Discord's global limit, which is per bot. */
  requestsPerSecond: number;
  host: { contact?: string; retentionDays?: number; backupDays?: number };
  mail: MailSettings | undefined;
  /** Where to serve /healthz and /metrics. */
  http: Address | undefined;
  /** Where to serve the page for phones. */
  web: WebSettings | undefined;
}

/** Thrown when the token is missing and all other variables are valid. */
export class NoToken extends StartFailure {}

const storageVariables = variables.pick({ DATABASE_URL: true, DATA_DIR: true, LOG_LEVEL: true });
const accessVariables = variables.pick({ DISCORD_TOKEN: true, DISCORD_API_URL: true });

/** Reads the settings from `env` and then from `.env` in `cwd`. Throws a StartFailure naming what is wrong. */
export function loadConfig(env: Environment, cwd: string): Config {
  const values = read(variables, env, cwd);
  const shards = parseShards(values.SHARD_IDS, values.SHARD_COUNT);
  if (shards && shards.ids.length < shards.count && !values.DATABASE_URL) {
    throw new StartFailure(
      'SHARD_IDS leaves shards to other processes, which cannot share the embedded database. Set DATABASE_URL, or remove SHARD_IDS.',
    );
  }
  const web = webOf(values);
  return {
    ...storageOf(values, cwd),
    ...accessOf(values),
    shards,
    requestsPerSecond: Math.max(
      1,
      Math.floor(values.DISCORD_RATE_LIMIT * (shards ? shards.ids.length / shards.count : 1)),
    ),
    host: {
      contact: values.HOST_CONTACT,
      retentionDays: values.RETENTION_DAYS,
      backupDays: values.BACKUP_DAYS,
    },
    mail: mailOf(values),
    http: addressOf(web?.address.fromPlatform ? { ...values, PORT: undefined } : values),
    web,
  };
}

/** Reads only the database's variables, so that a mistake in another one does not block a backup. */
export function loadStorage(env: Environment, cwd: string): Storage {
  return storageOf(read(storageVariables, env, cwd), cwd);
}

/** Reads only Discord's variables, so that the doctor can check the token despite a mistake in another one. */
export function loadAccess(env: Environment, cwd: string): Access {
  return accessOf(read(accessVariables, env, cwd));
}

function storageOf(values: z.infer<typeof storageVariables>, cwd: string): Storage {
  const database: DatabaseLocation = values.DATABASE_URL
    ? { kind: 'server', url: values.DATABASE_URL }
    : { kind: 'embedded', folder: resolve(cwd, expandHome(values.DATA_DIR)) };
  return { database, logLevel: values.LOG_LEVEL };
}

function mailOf({ SMTP_URL: url, MAIL_FROM: from }: Variables): MailSettings | undefined {
  if (url === undefined) return undefined;
  if (from) return { url, from };
  throw new StartFailure('SMTP_URL needs MAIL_FROM, the address that invitations come from.');
}

function addressOf({ HTTP_HOST: host, HTTP_PORT, PORT }: Variables): Address | undefined {
  if (HTTP_PORT !== undefined) return { host: host ?? '127.0.0.1', port: HTTP_PORT };
  return PORT === undefined ? undefined : { host, port: PORT, fromPlatform: true };
}

function accessOf(values: z.infer<typeof accessVariables>): Access {
  return { token: values.DISCORD_TOKEN, apiUrl: values.DISCORD_API_URL };
}

function read<Schema extends z.ZodObject>(schema: Schema, env: Environment, cwd: string): z.infer<Schema> {
  const values = { ...cleanValues(readEnvFile(join(cwd, '.env'))), ...cleanValues(env) };
  const isUsed = (name: string): boolean => (isForPostgres(name) ? 'DATABASE_URL' : name) in schema.shape;
  const garbled = Object.keys(values).find((name) => isUsed(name) && values[name]?.includes(UNDECODABLE));
  if (garbled) throw new StartFailure(`${garbled} ${NO_TEXT}`);
  const parsed = schema.safeParse(values);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const Failure = issues.every(({ message }) => message === NO_TOKEN) ? NoToken : StartFailure;
  throw new Failure(issues.map(({ path, message }) => `${path.join('.')} ${message}`).join(' '));
}

/** Drops what pasting adds and the quotes that `docker --env-file` and cmd.exe leave on. Empty means unset. */
function cleanValues(env: Environment): Environment {
  const values = Object.entries(env).map(([name, value = '']) => [
    name,
    value
      .replace(INVISIBLE, '')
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
