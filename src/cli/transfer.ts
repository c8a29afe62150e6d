import { backupCommand, restoreCommand } from '../store/backup/index.ts';
import type { BackupRequest } from './arguments.ts';
import { reporting } from './reporting.ts';
import { loadStorage } from './settings/config.ts';
import type { Surroundings } from './surroundings.ts';

/** `backup` and `restore`. */
export function transfer(
  { command, file, force }: BackupRequest,
  { env, cwd }: Surroundings,
): Promise<number> {
  return reporting('info', async (log) => {
    const { database, logLevel } = loadStorage(env, cwd);
    log.level = logLevel;
    const run = command === 'backup' ? backupCommand : restoreCommand;
    console.log(await run(database, file, { force, log }));
    return 0;
  });
}
