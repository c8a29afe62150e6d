import { isIP } from 'node:net';
import { z } from 'zod';
import { withoutBrackets } from '../../app/network.ts';
import { LOG_LEVELS } from '../log.ts';

export const PORTAL = 'https://discord.com/developers/applications';
export const NO_TOKEN = `is not set. Copy the token from your application's Bot page at ${PORTAL} into .env.`;

const MAX_CONTACT_LENGTH = 200;
const MAX_DAYS = 36_500;

// Not nodemailer's address parser, which drops "(Bot)" from a name and takes "SLF: Bot" for a group.
const ADDRESS = String.raw`[^\s<>@,;:"]+@[^\s<>@,;:"]+`;
const SENDER = new RegExp(
  String.raw`^(?:(?<name>[^<>\r\n]*)<(?<bracketed>${ADDRESS})>|(?<bare>${ADDRESS}))$`,
);

const days = wholeNumber(
  /^(\d+) ?(?:d|days?|tage?)?$/i,
  MAX_DAYS,
  `must be a number of days from 1 to ${MAX_DAYS}, or be left out.`,
);

export const HOST_PROBLEM =
  'must be an address of this machine without a port, such as 127.0.0.1 or 0.0.0.0.';
export const hostName = z
  .string()
  .transform(withoutBrackets)
  .refine((host) => isIP(host) !== 0 || /^[a-z][\w.-]*$/i.test(host), HOST_PROBLEM);

// Each message follows its variable's name. None quotes the value, which may be a secret in the wrong place.
export const variables = z.object({
  DISCORD_TOKEN: z
    .string(NO_TOKEN)
    .transform((token) => token.replace(/^(DISCORD_TOKEN\s*=\s*)?(Bot(\s+|$))?/i, ''))
    .pipe(z.string().regex(/^[\w.+/=-]+$/, `is not a token. Copy it again from the Bot page at ${PORTAL}.`)),
  DATABASE_URL: z
    .string()
    // Providers' dashboards offer the URL as a line for .env, or inside a psql command.
    .transform((url) => url.replace(/^(?:DATABASE_URL\s*=\s*|psql\s+)(["']?)(.*)\1$/, '$2'))
    .refine(
      (url) => !/\[YOUR-PASSWORD\]/i.test(url),
      "still has [YOUR-PASSWORD] in place of the database's password.",
    )
    .refine(
      isPostgresUrl,
      'must look like postgres://user:password@host:5432/database, with # / ? % in the password written as %23 %2F %3F %25.',
    )
    .optional(),
  DATA_DIR: z.string().default('data'),
  DISCORD_API_URL: z
    .string()
    .refine(isApiUrl, 'must look like http://127.0.0.1:8080/api, without a password or a query.')
    // discord.js appends the version itself.
    .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
    .optional(),
  DISCORD_RATE_LIMIT: wholeNumber(
    /^(\d+)$/,
    1_000_000,
    'must be a number of requests a second, such as 50.',
  ).default(50),
  SHARD_IDS: z.string().optional(),
  SHARD_COUNT: z.string().optional(),
  HOST_CONTACT: z
    .string()
    .normalize()
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, 'must be one line.')
    .max(MAX_CONTACT_LENGTH, `must be at most ${MAX_CONTACT_LENGTH} characters long.`)
    .optional(),
  RETENTION_DAYS: days.optional(),
  BACKUP_DAYS: days.optional(),
  SMTP_URL: z
    .string()
    .refine(
      (url) => /^smtps?:\/\/[^\s/?#]+\/?(\?[^@#]*)?$/i.test(url) && URL.canParse(url),
      'must look like smtps://user:password@host:465, with # / ? % in the password written as %23 %2F %3F %25.',
    )
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(SENDER, 'must look like slf@example.org or Stadt-Land-Fluss <slf@example.org>.')
    .transform((text) => {
      const { name = '', bracketed, bare = '' } = SENDER.exec(text)?.groups ?? {};
      return { name: name.trim().replace(/^"(.*)"$/, '$1'), address: bracketed ?? bare };
    })
    .optional(),
  HTTP_PORT: wholeNumber(
    /^:?(\d+)$/,
    65_535,
    'must be a number from 1 to 65535. An address belongs in HTTP_HOST.',
  ).optional(),
  HTTP_HOST: hostName.optional(),
  WEB_PORT: z
    .string()
    // Some platforms choose another PORT at each start, and their dashboards expand no variables.
    .transform((text) =>
      /^(\$\{*)?PORT\}*$/i.test(text) ? ('PORT' as const) : readNumber(/^:?(\d+)$/, text),
    )
    .refine(
      (port) => port === 'PORT' || (port >= 1 && port <= 65_535),
      "must be a number from 1 to 65535, or the word PORT for a platform's port. An address belongs in WEB_HOST.",
    )
    .optional(),
  WEB_HOST: z.string().optional(),
  PUBLIC_URL: z.string().optional(),
  // Other programs read PORT too, so a value that is no port is not the bot's to refuse.
  PORT: wholeNumber(/^:?(\d+)$/, 65_535, '')
    .optional()
    .catch(undefined),
  LOG_LEVEL: z
    .string()
    .normalize('NFKC')
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
});

export type Variables = z.infer<typeof variables>;

/** Whether it is one of libpq's variables, which the database's driver reads. */
export function isForPostgres(name: string): boolean {
  return name.startsWith('PG');
}

/** From 1 to `max`, with the digits in the pattern's first group. */
function wholeNumber(pattern: RegExp, max: number, message: string): z.ZodType<number, string> {
  return z
    .string()
    .transform((text) => readNumber(pattern, text))
    .refine((value) => value >= 1 && value <= max, message);
}

function readNumber(pattern: RegExp, text: string): number {
  return Number(pattern.exec(text.normalize('NFKC'))?.[1] ?? 0);
}

/** Not `URL.canParse`, which refuses the lists of hosts that Postgres allows. */
function isPostgresUrl(text: string): boolean {
  const authority = /^postgres(?:ql)?:\/\/([^/?]*)[^@]*(?:\?.*)?$/.exec(text)?.[1];
  if (authority === undefined || authority.includes('#')) return false;
  const hosts = authority.slice(authority.lastIndexOf('@') + 1);
  return hosts.split(',').every((host) => URL.canParse(`postgres://${host}`));
}

function isApiUrl(text: string): boolean {
  return /^https?:\/\/[^\s@?#]+$/i.test(text) && URL.canParse(text);
}
