import { statSync } from 'node:fs';
import { join } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import type { Invocation } from '../invocation.ts';
import { loadConfig } from '../settings/config.ts';
import { readEnvFile } from '../settings/env-file.ts';
import { isForPostgres, variables } from '../settings/variables.ts';
import { type Finding, failed, note, ok, orFailure } from './finding.ts';

const TOPIC = 'Settings';
const KNOWN = Object.keys(variables.shape);
/** Without PORT and most of libpq's, since they resemble other names, such as HOST and each other's. */
const CHECKED_FOR_TYPOS = [...KNOWN.filter((name) => name !== 'PORT'), 'PGSSLMODE', 'PGSSLROOTCERT'];
const MAX_TYPOS = 2;
const NO_CONTACT = note(TOPIC, 'Players have nowhere to report problems. Set HOST_CONTACT.');

export function checkSettings({ env, cwd }: Invocation): Promise<Finding[]> {
  return orFailure(TOPIC, async () => {
    const path = join(cwd, '.env');
    const inFile = readEnvFile(path);
    const validity = await orFailure(TOPIC, async () => {
      const { host } = loadConfig(env, cwd);
      return [ok(TOPIC, 'Every variable is valid.'), ...(host.contact ? [] : [NO_CONTACT])];
    });
    const read = [...KNOWN, ...Object.keys(inFile).filter(isForPostgres)];
    const overruled = read
      .filter((name) => inFile[name] && env[name] && env[name] !== inFile[name])
      .map((name) => note(TOPIC, `The environment's ${name} overrules the one in .env. Remove one of them.`));
    return [...validity, ...Object.keys(inFile).flatMap(checkSpelling), ...overruled, ...checkFileMode(path)];
  });
}

/** Other names are left alone, since Compose and other programs share the file. */
function checkSpelling(name: string): Finding[] {
  const known = closest(name.toUpperCase(), CHECKED_FOR_TYPOS);
  // DB_PORT and DB_HOST are two letters away from these.
  const maxTypos = known.startsWith('WEB_') ? 1 : MAX_TYPOS;
  if (name === known || distance(name.toUpperCase(), known) > maxTypos) return [];
  return [failed(TOPIC, `.env sets ${name}, which the bot does not read. Write ${known}.`)];
}

function checkFileMode(path: string): Finding[] {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if (process.platform === 'win32' || (mode & 0o004) === 0) return [];
  return [note(TOPIC, 'Every user of this machine may read .env. Run "chmod 600 .env".')];
}
