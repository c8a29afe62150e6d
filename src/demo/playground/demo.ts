import type { Logger } from 'pino';
import type { Clock } from '../../app/clock.ts';
import type { MailSettings } from '../../app/mail/settings.ts';
import { startStandIn } from '../stand-in/index.ts';
import { startMailbox } from './mailbox.ts';
import { type Playground, startPlayground } from './playground.ts';
import type { SeatLanguages } from './room.ts';
import { MovableTime, type Sleeper } from './time.ts';

const HINT =
  'Send `/slf create`, press **Add computer** twice, then **Start**. Others can **Join**, or use **Phones**.';
const SENDER = { name: 'Playground', address: 'bot@playground.invalid' };

/** What a bot needs to reach the stand-in and the playground's mail server. */
export interface DemoAccess {
  token: string;
  apiUrl: string;
  mail: MailSettings;
  /** The playground's own, which a visitor can move forward. */
  clock: Clock;
}

/** Registers a step of the clean-up. The steps run in reverse order, also when the start fails halfway. */
export type OnClose = (step: () => Promise<void> | void) => void;

interface DemoSetup {
  /** By default, any free one. */
  port: number | undefined;
  languages: SeatLanguages;
  clock: Clock;
  log: Logger;
  startBot(access: DemoAccess, onClose: OnClose): Promise<Sleeper & { idle(): Promise<void> }>;
}

export interface Demo extends Playground {
  /** Resolves when the bot has answered and delivered everything so far. */
  idle(): Promise<void>;
}

/** Starts the stand-in, a mail server and the playground, and then a bot that is connected to them. */
export async function openDemo({ port, languages, clock: base, log, startBot }: DemoSetup): Promise<Demo> {
  const time = new MovableTime(base);
  const { clock } = time;
  const cleanUp: (() => Promise<void> | void)[] = [];
  const onClose: OnClose = (step) => void cleanUp.push(step);
  const close = async (): Promise<void> => {
    for (let step = cleanUp.pop(); step; step = cleanUp.pop()) await step();
  };
  try {
    const discord = await startStandIn({ now: () => clock.now(), logRequests: false });
    onClose(() => discord.close());
    const mailbox = await startMailbox(clock, log);
    onClose(mailbox.close);
    // The playground starts before the bot, which is slower, so that a taken port is reported at once.
    const playground = await startPlayground({ discord, mailbox, hint: HINT, languages, port, time, log });
    onClose(playground.close);
    const { token, apiUrl } = discord;
    const bot = await startBot({ token, apiUrl, mail: { url: mailbox.url, from: SENDER }, clock }, onClose);
    time.lead(bot);
    return { ...playground, idle: () => bot.idle(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
