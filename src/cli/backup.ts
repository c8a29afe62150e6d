import { backupCommand, restoreCommand } from '../store/backup/commands.ts';
import type { BackupRequest } from './arguments.ts';
import type { Invocation } from './invocation.ts';
import { runCommand } from './run-command.ts';
import { loadStorage } from './settings/config.ts';

/** `backup` and `restore`. */
export function backupOrRestore(
  { command, file, ...flags }: BackupRequest,
  { env, cwd }: Invocation,
): Promise<number> {
  return runCommand('info', async (log) => {
    const { database, logLevel } = loadStorage(env, cwd);
    log.level = logLevel;
    const run = command === 'backup' ? backupCommand : restoreCommand;
    console.log(await run(database, file, { ...flags, log }));
    return 0;
  });
}
