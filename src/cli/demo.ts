import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '../app/clock.ts';
import { type Demo, openDemo } from '../demo/playground/demo.ts';
import type { SeatLanguage, SeatLanguages } from '../demo/playground/room.ts';
import type { Language } from '../game/language.ts';
import { DEFAULT_LANGUAGE, localeOf, OTHER_LANGUAGES } from '../locales/index.ts';
import { openDatabase } from '../store/database.ts';
import { pendingWork } from '../store/pending.ts';
import { type BotOptions, startBot } from './bot.ts';
import { createLogger } from './log.ts';
import { runCommand } from './run-command.ts';
import type { WebSettings } from './settings/web.ts';
import { openSite } from './web.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const ON_LOOPBACK: WebSettings = { address: { host: '127.0.0.1', port: 0 }, publicUrl: undefined };

export interface DemoOptions extends Partial<Pick<BotOptions, 'clock' | 'log' | 'random' | 'schedule'>> {
  /** By default, any free one. */
  port?: number | undefined;
}

/**
 * Serves the playground until the process is told to stop. It reads no settings, so it cannot touch a real
 * bot's token or database.
 */
export function demo(port: number | undefined): Promise<number> {
  return runCommand('warn', async (log) => {
    // The listeners stay, since Ctrl+C under npm arrives twice and the second must not cut the clean-up short.
    const stopRequested = new Promise((resolve) => {
      for (const signal of STOP_SIGNALS) process.on(signal, resolve);
    });
    console.log('Starting the bot on a throw-away database…');
    const { url, close } = await startDemo({ port, log });
    console.log(`The playground is open at ${url}`);
    console.log('Ctrl+C ends it and deletes its games.');
    await stopRequested;
    await close();
    return 0;
  });
}

/** Starts the playground with the real bot, on a database that is deleted when the demo is closed. */
export function startDemo(options: DemoOptions = {}): Promise<Demo> {
  const { port, clock = systemClock, log = createLogger('warn'), random } = options;
  return openDemo({
    port,
    languages: seatLanguages(),
    clock,
    log,
    async startBot(access, onClose) {
      const { folder, remove } = throwAwayFolder();
      onClose(remove);
      const database = await openDatabase({ kind: 'embedded', folder }, log);
      onClose(() => database.close());
      const site = await openSite(ON_LOOPBACK, clock, log);
      onClose(site.close);
      const bot = await startBot({ ...access, site, database, log, random, schedule: options.schedule });
      onClose(() => bot.stop());
      return {
        idle: bot.idle,
        dueAt: async () =>
          (
            await pendingWork(database.db, {
              shards: undefined,
              endedSince: access.clock.now(),
              withMails: true,
            })
          ).dueAt,
        async catchUp() {
          await bot.idle();
          await bot.wake();
          await bot.sweep();
          await bot.idle();
        },
      };
    },
  });
}

export function seatLanguages(): SeatLanguages {
  const forSeat = (language: Language): SeatLanguage => {
    const { name, discordLocales, words } = localeOf(language);
    return { locale: discordLocales[0], name, words: words.playground };
  };
  return [forSeat(DEFAULT_LANGUAGE), ...OTHER_LANGUAGES.map(forSeat)];
}

/** The folder is also removed when the process exits on an error. */
function throwAwayFolder(): { folder: string; remove(): void } {
  const folder = mkdtempSync(join(tmpdir(), 'slf-demo-'));
  const remove = (): void => {
    process.off('exit', remove);
    rmSync(folder, { recursive: true, force: true });
  };
  process.on('exit', remove);
  return { folder, remove };
}
