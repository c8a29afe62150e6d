import { expect, onTestFinished } from 'vitest';
import { type Bot, type BotOptions, startBot } from '../../src/cli/bot.ts';
import { createLogger } from '../../src/cli/log.ts';
import { type MemberOptions, type ServerOptions, startStandIn } from '../../src/demo/stand-in/index.ts';
import type { Database } from '../../src/store/database.ts';
import { Random } from '../simulation/random.ts';
import { fakeClock } from './clock.ts';
import { type DatabaseKind, openTestDatabase } from './databases.ts';
import { lingerBeforePresses } from './human-second.ts';

/** One pixel, so that a test pays for no drawing. */
export const BLANK_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'base64',
);

export interface EveningOptions {
  /** One that is already open is closed with the evening. */
  database?: DatabaseKind | Database;
  /** What the clock shows at first. */
  startsAt?: number;
  /** Passed on to the bot, such as the host's terms. */
  bot?: Partial<BotOptions>;
  server?: ServerOptions;
  /** The locale of everyone's app. */
  locale?: MemberOptions['locale'];
}

/**
 * A server with the real bot on it and three friends in its channel, on a clock that only the test moves.
 * Each action returns when the bot has delivered all that follows from it. When the test ends, it fails if
 * Discord refused a request or the bot logged an error that the test did not `tolerate`.
 */
export async function gameEvening(options: EveningOptions = {}) {
  const clock = fakeClock(options.startsAt);
  const discord = await startStandIn({ now: clock.now, answerTimeoutMs: 30_000 });
  let stopLingering = lingerBeforePresses(discord, clock);
  const { database: wanted = 'embedded' } = options;
  const database = typeof wanted === 'string' ? await openTestDatabase(wanted) : wanted;
  const server = discord.createServer(options.server);
  const channel = server.createChannel('games');
  const member = (name: string, own: MemberOptions = {}) =>
    server.addMember(name, { locale: options.locale, ...own });

  const logs: string[] = [];
  const log = createLogger('debug', { write: (line) => void logs.push(line) });
  // Seeded, so that letters, game IDs and computers' answers are the same in every run.
  const random = new Random(1);
  let sweep = async () => {};
  const start = () =>
    startBot({
      // Records stay text, which tests can read, unless a test brings a painter.
      painter: async ({ kind }) => (kind === 'roundTable' ? undefined : BLANK_PNG),
      random: random.next,
      ...options.bot,
      token: discord.token,
      apiUrl: discord.apiUrl,
      database,
      log,
      clock,
      schedule: (task) => {
        sweep = task;
        return async () => {};
      },
    });
  let bot: Bot = await start();
  discord.afterAction = () => bot.idle();

  const tolerated = new Set<number | string>();
  onTestFinished(async () => {
    await bot.stop();
    await discord.close();
    await database.close();
    expect(
      discord.refused.filter(({ code, status }) => !tolerated.has(code ?? status) && !tolerated.has(status)),
    ).toEqual([]);
    const errors = logs.map((line) => JSON.parse(line)).filter(({ level }) => /warn|error|fatal/.test(level));
    expect(errors.filter(({ msg }) => !tolerated.has(msg))).toEqual([]);
  });

  const tick = async () => {
    await sweep();
    await bot.idle();
  };

  return {
    discord,
    database,
    clock,
    server,
    channel,
    logs,
    member,
    ada: member('Ada'),
    bob: member('Bob'),
    cy: member('Cy'),
    /** The newest public message. */
    board() {
      const board = channel.messages.at(-1);
      if (!board) throw new Error('The channel is empty.');
      return board;
    },
    /** Lets time pass with the bot running, in steps too short to look as if it had been away. */
    async wait(seconds: number) {
      for (let left = seconds; left > 0; left -= 10) {
        clock.advance(Math.min(left, 10) * 1000);
        await tick();
      }
    },
    /** Lets a long time pass in one step, for when no deadline is running. */
    async skip(seconds: number) {
      clock.advance(seconds * 1000);
      await tick();
    },
    /** Runs presses that follow the last answer at once. Otherwise people take a second before what cannot be undone. */
    async hastily<Value>(presses: () => Promise<Value>) {
      stopLingering();
      return presses().finally(() => {
        stopLingering = lingerBeforePresses(discord, clock);
      });
    },
    /** From now on an action returns with its answer, while the bot may still be at work. */
    runAhead() {
      // The bot holds presses back for four seconds at most while it thinks that its answer is on its way.
      discord.afterAction = async () => {
        for (let second = 0; second < 4; second++) clock.linger();
      };
    },
    /** One sweep, without moving the clock. A bot that is asleep does nothing, as in real time. */
    tick,
    /** Stops the bot, lets `seconds` pass, and starts another on the same database. */
    async restart(seconds = 0, meanwhile = () => {}) {
      await bot.stop();
      meanwhile();
      clock.advance(seconds * 1000);
      bot = await start();
      await tick();
    },
    /** Discord's error codes or statuses, and log messages, that this test brings about on purpose. */
    tolerate(...faults: (number | string)[]) {
      for (const fault of faults) tolerated.add(fault);
    },
  };
}

export type Evening = Awaited<ReturnType<typeof gameEvening>>;
