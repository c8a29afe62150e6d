import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.ts';

export interface PostgresServer {
  url: string;
  stop(): Promise<void>;
}

/** Debian and Ubuntu keep the server's programs off the PATH. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export function findPostgresPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.sort((a, b) => Number(b) - Number(a)).map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));
}

/** A throw-away server on loopback, with a password of its own. */
export async function startPostgres(programs: string): Promise<PostgresServer> {
  const folder = mkdtempSync(join(tmpdir(), 'slf-postgres-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    const server = await startIn(folder, programs);
    return { url: server.url, stop: () => server.stop().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}

async function startIn(folder: string, programs: string): Promise<PostgresServer> {
  const user = unprivilegedUser();
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password);
  if (user) for (const path of [folder, join(folder, 'password')]) chownSync(path, user.uid, user.gid);
  const setup = '-D data -U slf -E UTF8 --auth=scram-sha-256 --pwfile=password --no-sync';
  await promisify(execFile)(join(programs, 'initdb'), setup.split(' '), options);

  const port = await freePort();
  const flags = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=off -c max_connections=200`;
  const server = spawn(join(programs, 'postgres'), flags.split(' '), {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // To Postgres, SIGQUIT means "exit now, without saving".
  const quit = () => server.kill('SIGQUIT');
  process.once('exit', quit);
  const exited = once(server, 'exit');
  await new Promise<void>((resolve, reject) => {
    let log = '';
    server.stderr.on('data', function watch(chunk) {
      log += chunk;
      if (!log.includes('ready to accept connections')) return;
      server.stderr.off('data', watch).resume();
      resolve();
    });
    exited.then(() => reject(new Error(`Postgres did not start:\n${log}`)), reject);
  });
  return {
    url: `postgres://slf:${password}@127.0.0.1:${port}/postgres`,
    async stop() {
      quit();
      await exited;
    },
  };
}

/** Postgres refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
