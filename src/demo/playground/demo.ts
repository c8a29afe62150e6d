import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '../../app/clock.ts';
import { type BotOptions, startBot } from '../../cli/bot.ts';
import { createLogger } from '../../cli/log.ts';
import { openDatabase } from '../../store/database.ts';
import { startStandIn } from '../stand-in/index.ts';
import { startMailbox } from './mailbox.ts';
import { type Playground, startPlayground } from './playground.ts';

const HINT = 'Send `/slf create` as Ada, press **Join** as Bob and Cy, then **Start** as Ada.';
const SENDER = { name: 'Playground', address: 'bot@playground.invalid' };
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export interface DemoOptions extends Partial<Pick<BotOptions, 'clock' | 'log' | 'random' | 'schedule'>> {
  /** By default, any free one. */
  port?: number | undefined;
}

export interface Demo extends Playground {
  /** Resolves when the bot has answered and delivered everything so far. */
  idle(): Promise<void>;
}

/** Serves the playground until the process is told to stop. Throws a StartFailure if the port is taken. */
export async function runDemo(options: DemoOptions & { print?: (line: string) => void } = {}): Promise<void> {
  const { print = (line) => void process.stdout.write(`${line}\n`) } = options;
  // The listeners stay, since Ctrl+C under npm arrives twice and the second must not cut the clean-up short.
  const stopRequested = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  print('Starting the bot on a throw-away database…');
  const demo = await startDemo(options);
  print(`The playground is open at ${demo.url}`);
  print('Ctrl+C ends it and deletes its games.');
  await stopRequested;
  await demo.close();
}

/** The real bot, on a database that is deleted with it, against the stand-in. */
export async function startDemo(options: DemoOptions = {}): Promise<Demo> {
  const { port, clock = systemClock, log = createLogger('warn'), random, schedule } = options;
  const undo: (() => Promise<void> | void)[] = [];
  const close = async (): Promise<void> => {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  };
  try {
    const discord = await startStandIn({ now: () => clock.now(), logRequests: false });
    undo.push(() => discord.close());
    const mailbox = await startMailbox(clock, log);
    undo.push(mailbox.close);
    // Before the database, so that a taken port is reported at once.
    const playground = await startPlayground({ discord, mailbox, hint: HINT, port, clock, log });
    undo.push(playground.close);
    const { folder, remove } = throwAwayFolder();
    undo.push(remove);
    const database = await openDatabase({ kind: 'embedded', folder }, log);
    undo.push(() => database.close());
    const { token, apiUrl } = discord;
    const mail = { url: mailbox.url, from: SENDER };
    const bot = await startBot({ token, apiUrl, mail, database, log, clock, random, schedule });
    undo.push(() => bot.stop());
    return { ...playground, idle: () => bot.idle(), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Also removed when the process exits on an error. */
function throwAwayFolder(): { folder: string; remove(): void } {
  const folder = mkdtempSync(join(tmpdir(), 'slf-demo-'));
  const remove = (): void => {
    process.off('exit', remove);
    rmSync(folder, { recursive: true, force: true });
  };
  process.on('exit', remove);
  return { folder, remove };
}
