import type { Host } from '../app/app.ts';
import { systemClock as clock } from '../app/clock.ts';
import { whenAborted } from '../app/timeouts.ts';
import { serveHolder } from '../store/backup/holder.ts';
import { type Database, openDatabase } from '../store/database.ts';
import { asDamage } from '../store/drivers/damage.ts';
import { StartFailure } from '../store/failure.ts';
import type { Site } from '../web/site.ts';
import { type Bot, startBot } from './bot.ts';
import { DAILY_BACKUP_DAYS, startDailyBackups } from './daily-backup.ts';
import { dataNotice } from './data-notice.ts';
import { watchDisk } from './disk-watch.ts';
import type { Logger } from './log.ts';
import { type Monitor, startMonitor } from './monitor/monitor.ts';
import { privacyRequestHandler } from './privacy.ts';
import type { Config } from './settings/config.ts';
import { openSite } from './web.ts';

/** Runs the monitor, the page for phones, the database, the bot and its daily backups until `signal` aborts or Discord refuses the bot. */
export async function serve(config: Config, log: Logger, signal: AbortSignal): Promise<void> {
  // First, so that a busy port is reported at once and spends no login.
  const monitor = await monitorFor(config, log);
  const running: Running = {};
  let site: Site | undefined;
  try {
    const health = config.web?.address.fromPlatform && monitor?.health;
    site = config.web && (await openSite(config.web, clock, log, health));
    const answerPrivacy = privacyRequestHandler(log);
    const database = await openDatabase(config.database, log, {
      // A deletion leaves boards to be redrawn.
      onConnection: serveHolder(log, clock, (...request) =>
        answerPrivacy(...request).finally(() => void running.wake?.()),
      ),
    });
    try {
      console.log(await dataNotice(database, config.database));
      await runBot(config, { database, monitor, site, log, signal, running });
    } catch (error) {
      if (config.database.kind === 'server') throw error;
      throw (await asDamage(error, config.database.folder)) ?? error;
    } finally {
      await database.close().catch((err: unknown) => log.warn({ err }, 'could not close the database'));
    }
  } finally {
    await Promise.all([monitor?.close(), site?.close()]);
  }
}

type Running = Partial<Pick<Bot, 'wake'>>;

interface Dependencies {
  running: Running;
  database: Database;
  monitor: Monitor | undefined;
  site: Site | undefined;
  log: Logger;
  signal: AbortSignal;
}

async function runBot(
  config: Config,
  { database, monitor, site, log, signal, running }: Dependencies,
): Promise<void> {
  const { token, apiUrl, shards } = config;
  const stopRequested = whenAborted(signal);
  const starting = startBot({
    ...{ token, apiUrl, shards, database, site, log, clock, signal },
    host: hostOf(config),
    mail: config.mail,
    requestsPerSecond: config.requestsPerSecond,
    observe: monitor && ((client) => monitor.observe({ client, database, shards })),
  });
  const bot = await starting.catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (bot === undefined) return;
  running.wake = bot.wake;
  const { server, account } = bot.links;
  const ways = [
    server && `Add it to a server: ${server}`,
    account && `Add it to your account, to play in DMs and on any server: ${account}`,
  ];
  console.log(`slf-bot is running. ${ways.filter(Boolean).join('\n')}`);
  if (site) console.log(`Links for phones begin with ${site.publicUrl()}`);
  const stopBackups = startDailyBackups(database, config.database, clock, log);
  const stopWatchingDisk = watchDisk(database, clock, log);
  const failure = await Promise.race([bot.failure, stopRequested]);
  await Promise.all([bot.stop(), stopBackups(), stopWatchingDisk()]);
  if (failure) throw failure;
}

/** Players are told how long any backup keeps their data, the bot's own included. */
export function hostOf({ host, database }: Pick<Config, 'host' | 'database'>): Host {
  if (database.kind === 'server') return host;
  return { ...host, backupDays: Math.max(DAILY_BACKUP_DAYS, host.backupDays ?? 0) };
}

/** PORT may be meant for another program on the same machine, so the bot runs on if it cannot have that one. */
async function monitorFor({ http, web }: Config, log: Logger): Promise<Monitor | undefined> {
  if (!http) return web?.address.fromPlatform && startMonitor(undefined, clock, log);
  return startMonitor(http, clock, log).catch((error: unknown) => {
    if (!http.fromPlatform || !(error instanceof StartFailure)) throw error;
    log.warn(`${error.message} Running without /healthz.`);
    return undefined;
  });
}
