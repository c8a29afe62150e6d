import { Events, type Interaction } from 'discord.js';
import type { App } from './app/app.ts';
import { runCommand, slfCommand } from './commands/slf.ts';
import { Delivery } from './delivery/delivery.ts';
import { Messenger } from './delivery/messenger.ts';
import { sweep } from './delivery/sweep.ts';
import { route } from './interactions/router.ts';
import type { Clock } from './runtime/clock.ts';
import { connect, createClient, inviteUrl, registerCommands } from './runtime/discord.ts';
import type { Logger } from './runtime/log.ts';
import { everySecond, type Schedule } from './runtime/schedule.ts';
import type { Database } from './store/database.ts';

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  database: Database;
  log: Logger;
  clock: Clock;
  /** Draws letters and game IDs. */
  random?: () => number;
  /** Runs the sweep for deadlines and undelivered boards. */
  schedule?: Schedule;
}

export interface Bot {
  inviteUrl: string;
  /** Resolves when every interaction so far is answered and no delivery is under way. */
  idle(): Promise<void>;
  /** Finishes what is under way and disconnects. The database stays open. */
  stop(): Promise<void>;
}

/** Puts the parts together and connects to Discord. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, database, log, clock, random = Math.random, schedule = everySecond(log) } = options;
  const app: App = { db: database.db, clock, log, random };
  const client = createClient({ token, apiUrl });
  const delivery = new Delivery(app, new Messenger(client.rest, log));

  const underWay = new Set<Promise<void>>();
  const track = (work: Promise<void>, failure: string): Promise<void> => {
    const tracked = work
      .catch((err: unknown) => log.error({ err }, failure))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  };
  const idle = async (): Promise<void> => {
    do {
      await Promise.all(underWay);
      await delivery.idle();
    } while (underWay.size > 0);
  };
  const onInteraction = (interaction: Interaction): void => {
    void track(route({ app, delivery }, runCommand, interaction), 'could not read an interaction');
  };

  client.on(Events.Error, (err) => log.error({ err }, 'Discord client error'));
  client.on(Events.InteractionCreate, onInteraction);
  const { application } = await connect(client, token);
  try {
    await registerCommands(client, [slfCommand()]);
  } catch (error) {
    await client.destroy();
    throw error;
  }
  const stopSweeping = schedule(() => track(sweep(app, delivery), 'could not sweep'));

  return {
    inviteUrl: inviteUrl(application.id),
    idle,
    async stop() {
      client.off(Events.InteractionCreate, onInteraction);
      await stopSweeping();
      await idle();
      await client.destroy();
    },
  };
}
