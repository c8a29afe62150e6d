import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Clock } from '../app/clock.ts';
import { dump } from '../store/backup/dump.ts';
import { DRAFT_SUFFIX, saveBackup } from '../store/backup/save.ts';
import type { Database } from '../store/database.ts';
import type { Logger } from './log.ts';

/** While the bot runs, no daily backup is older than this, and there are no more of them. */
export const DAILY_BACKUP_DAYS = 7;

const DAY_MS = 24 * 60 * 60 * 1000;
const RETRY_MS = 60 * 60 * 1000;
const DAILY = /^daily-\d{4}-\d\d-\d\d\.slf\.gz$/;

export interface DailyBackups {
  /**
   * Makes the day's backup if it is missing, and resolves when that is done. Never rejects, and costs nothing
   * while a backup is under way or none is due.
   */
  tick(): Promise<void>;
  /** Gives up a backup that is under way. The database can be closed afterwards. */
  stop(): Promise<void>;
}

/** Keeps backups of the embedded database in the data folder's `backups`. Does nothing for a server. */
export function dailyBackups(
  database: Database,
  dataFolder: string,
  clock: Clock,
  log: Logger,
): DailyBackups {
  const folder = join(dataFolder, 'backups');
  const stopped = new AbortController();
  let running: Promise<void> | undefined;
  let last: { name: string; retryAt: number } | undefined;

  async function backUp(now: number): Promise<void> {
    const name = nameFor(now);
    last = { name, retryAt: Number.POSITIVE_INFINITY };
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // First, so that old data goes in time even if no new backup can be made.
      await prune(folder, now);
      if ((await readdir(folder)).includes(name)) return;
      const file = join(folder, name);
      await saveBackup(file, false, (output) => dump(database, output, { now, signal: stopped.signal }));
      log.info({ file }, 'made the daily backup');
    } catch (err) {
      last.retryAt = now + RETRY_MS;
      if (!stopped.signal.aborted) log.error({ err }, 'could not make the daily backup');
    }
  }

  return {
    async tick() {
      if (database.kind === 'server' || running || stopped.signal.aborted) return;
      const now = clock.now();
      if (last?.name === nameFor(now) && now < last.retryAt) return;
      running = backUp(now);
      await running;
      running = undefined;
    },
    async stop() {
      stopped.abort();
      await running;
    },
  };
}

/** The names sort by date. */
function nameFor(time: number): string {
  return `daily-${new Date(time).toISOString().slice(0, 10)}.slf.gz`;
}

/** Leaves room for today's backup, and touches no file that the host put there. */
async function prune(folder: string, now: number): Promise<void> {
  const today = nameFor(now);
  const oldest = nameFor(now - (DAILY_BACKUP_DAYS - 1) * DAY_MS);
  const names = (await readdir(folder)).sort();
  const drafts = names.filter((name) => name.startsWith('daily-') && name.endsWith(DRAFT_SUFFIX));
  const others = names.filter((name) => DAILY.test(name) && name !== today);
  // If there are too many, those that a wrong clock has dated in the future are deleted first.
  const kept = others.filter((name) => name >= oldest).slice(0, DAILY_BACKUP_DAYS - 1);
  const expired = others.filter((name) => !kept.includes(name));
  for (const name of [...drafts, ...expired]) await rm(join(folder, name), { force: true });
}
