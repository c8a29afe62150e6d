import { randomUUID } from 'node:crypto';
import type { Host } from '../app/app.ts';
import type { Clock } from '../app/clock.ts';
import type { MailSettings } from '../app/mail/settings.ts';
import type { Observer } from '../app/observer.ts';
import type { Shards } from '../app/shards.ts';
import { doneWithin, repeatEvery, unlessAborted } from '../app/timeouts.ts';
import { slfCommand } from '../commands/slf.ts';
import { type Client, connect, createClient, whenDisconnectedForGood } from '../discord/client/client.ts';
import { type Registration, registerCommand } from '../discord/client/commands.ts';
import { logConnection } from '../discord/client/events.ts';
import { type InstallLinks, installLinks } from '../discord/client/install-links.ts';
import { awaitLogins, guardNewLogins } from '../discord/client/logins.ts';
import { logLongRateLimits } from '../discord/client/rate-limits.ts';
import { createPainter, type Painter } from '../discord/pictures/painter.ts';
import { type Database, isUnavailable } from '../store/database.ts';
import { StartFailure } from '../store/failure.ts';
import type { Site } from '../web/site.ts';
import { attachCore } from './core.ts';
import type { Logger } from './log.ts';

/** A deadline is to fire within 1.5 seconds, and this leaves half of that for the work. */
const SWEEP_EVERY_MS = 750;
/** This is longer than any one call to the database may take. */
const SWEEP_HUNG_AFTER_MS = 10_000;
const MAINTAIN_EVERY_MS = 60_000;
/** Discord waits this long for the answer to an interaction, so finishing one later is of no use. */
const FINISH_TIMEOUT_MS = 3_000;
const DISCONNECT_TIMEOUT_MS = 500;

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  database: Database;
  log: Logger;
  clock: Clock;
  /** By default, all that Discord recommends. */
  shards?: Shards | undefined;
  /** This process's share of Discord's global limit. Without it, discord.js alone keeps to that. */
  requestsPerSecond?: number | undefined;
  host?: Host;
  /** Turns e-mail invitations on. */
  mail?: MailSettings | undefined;
  /** Turns browser seats on. It stays open when the bot stops. */
  site?: Site | undefined;
  /** Is handed the client before it connects. */
  observe?: (client: Client) => Observer;
  /** Draws letters and game IDs. */
  random?: () => number;
  /** Draws the tables. */
  painter?: Painter;
  /** Repeats the sweep until the function that it returns is called. Tests use it to call the sweep by hand. */
  schedule?: (sweep: () => Promise<void>) => () => Promise<void>;
  /** Calls off the start, which then rejects. */
  signal?: AbortSignal;
}

export interface Bot {
  links: InstallLinks;
  /** Resolves if Discord shuts the bot out for good. It should then be stopped. */
  failure: Promise<StartFailure>;
  /** Has the bot look for changes that were made to the database without it. */
  wake(): Promise<void>;
  /** Does what is due now, without waiting for the schedule. */
  sweep(): Promise<void>;
  /** Resolves when every interaction so far is answered and no delivery is under way. */
  idle(): Promise<void>;
  /** Gives what is under way three seconds to finish, gives up the lease and disconnects. The database stays open. */
  stop(): Promise<void>;
}

/** Puts the parts together and connects to Discord. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, database, log, clock, shards, host, mail, site, signal } = options;
  const { random = Math.random, schedule = sweepSchedule(clock, log) } = options;
  const client = createClient(options);
  const coreOptions = {
    db: database.db,
    clock,
    log,
    random,
    shards,
    host: site ? { ...host, webUrl: site.publicUrl } : host,
    secret: token,
    holder: database.kind === 'server' ? randomUUID() : undefined,
    requestsPerSecond: options.requestsPerSecond,
    mail: mail && { ...mail, secret: token },
  };
  const core = attachCore(
    client,
    coreOptions,
    options.observe?.(client),
    options.painter ?? createPainter(log),
  );
  const failure = whenDisconnectedForGood(client);
  logConnection(client, log);
  logLongRateLimits(client.rest, clock, log);
  guardNewLogins(client, { shards, clock, log });
  const releaseLease = (): Promise<void> =>
    core.lease.release().catch((err: unknown) => log.warn({ err }, 'could not give up the lease'));
  const close = (): Promise<unknown> =>
    Promise.all([releaseLease(), doneWithin(clock, DISCONNECT_TIMEOUT_MS, client.destroy())]);

  async function logIn(): Promise<Registration> {
    // First, so that a start that fails here spends no login.
    const registration = await registerOnce(client, database, log).catch(explainLostServer);
    core.useCommandId(registration.id);
    await awaitLogins(client.rest, { shards, clock, log, signal });
    await connect(client, token);
    return registration;
  }

  let registration: Registration;
  try {
    await core.lease.announce().catch(explainLostServer);
    registration = await unlessAborted(logIn(), signal);
  } catch (error) {
    await close();
    throw error;
  }
  await core.wake();
  if (site) core.serve(site);
  const stopSweeping = schedule(core.sweep);
  const maintain = (): Promise<void> =>
    database.maintain().catch((err: unknown) => log.warn({ err }, 'could not maintain the database'));
  const stopMaintenance = repeatEvery(clock, MAINTAIN_EVERY_MS, maintain);

  return {
    links: installLinks(registration.application, { sendsMail: mail !== undefined }),
    failure,
    wake: core.wake,
    sweep: core.sweep,
    idle: core.idle,
    async stop() {
      core.detach();
      const finishing = Promise.all([stopSweeping().then(core.idle), stopMaintenance()]);
      if (!(await doneWithin(clock, FINISH_TIMEOUT_MS, finishing)))
        log.warn('leaving what is undelivered to the next start');
      await close();
    },
  };
}

export function sweepSchedule(clock: Clock, log: Logger): NonNullable<BotOptions['schedule']> {
  return (sweep) =>
    repeatEvery(clock, SWEEP_EVERY_MS, async () => {
      if (!(await doneWithin(clock, SWEEP_HUNG_AFTER_MS, sweep())))
        log.warn('a sweep is overdue, starting another');
    });
}

/** Of processes that start together, the first registers and the others find nothing to do. */
async function registerOnce(client: Client, database: Database, log: Logger): Promise<Registration> {
  const registration = await database.exclusively('commands', () =>
    registerCommand(client.rest, slfCommand()),
  );
  if (registration.changed) log.info('registered /slf');
  return registration;
}

function explainLostServer(cause: unknown): never {
  if (cause instanceof StartFailure || !isUnavailable(cause)) throw cause;
  throw new StartFailure('Lost the Postgres server during the start. Check that it is running.', {
    restartMayHelp: true,
    cause,
  });
}
