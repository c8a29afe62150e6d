import { StartFailure } from '../../store/failure.ts';
import type { Invocation } from '../invocation.ts';
import type { Logger } from '../log.ts';
import { runCommand } from '../run-command.ts';
import { loadAccess, loadConfig, loadStorage } from '../settings/config.ts';
import { checkDatabase } from './database.ts';
import { checkDiscord } from './discord.ts';
import { type Finding, skipped } from './finding.ts';
import { checkMail } from './mail.ts';
import { checkPort } from './port.ts';
import { checkSettings } from './settings.ts';
import { checkWeb } from './web.ts';

/** Prints each finding as it comes, and returns 1 if any check failed. */
export function doctor(invocation: Invocation): Promise<number> {
  return runCommand('error', async (log) => {
    let failures = 0;
    for await (const { verdict, topic, text } of examine(invocation, log)) {
      console.log(`${verdict.padEnd(8)}${topic.padEnd(14)}${text}`);
      if (verdict === 'fault') failures += 1;
    }
    console.log(
      failures === 0 ? '\nNo faults.' : `\n${failures} ${failures === 1 ? 'fault' : 'faults'} to mend.`,
    );
    return failures === 0 ? 0 : 1;
  });
}

/** A bad variable stops only the checks that need it. Nothing is changed, at Discord or in the database. */
export async function* examine({ env, cwd }: Invocation, log: Logger): AsyncGenerator<Finding> {
  const config = ifValid(() => loadConfig(env, cwd));
  const access = ifValid(() => loadAccess(env, cwd));
  const storage = ifValid(() => loadStorage(env, cwd));
  const notChecked = (topic: string): Finding[] => [skipped(topic, 'Mend the settings first.')];

  yield* await checkSettings({ env, cwd });
  yield* access ? await checkDiscord({ ...config, ...access }) : notChecked('Discord');
  yield* storage ? await checkDatabase(storage.database, log) : notChecked('Database');
  if (config?.mail) yield* await checkMail(config.mail);
  if (config?.http) yield* await checkPort(config.http);
  if (config?.web) yield* await checkWeb(config.web, log);
}

function ifValid<Settings>(load: () => Settings): Settings | undefined {
  try {
    return load();
  } catch (error) {
    if (error instanceof StartFailure) return undefined;
    throw error;
  }
}
