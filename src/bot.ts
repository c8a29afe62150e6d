import { Events } from 'discord.js';
import { slfCommand } from './commands/slf.ts';
import { attachCore } from './core.ts';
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
  const client = createClient({ token, apiUrl });
  const core = attachCore(client, { db: database.db, clock, log, random, shards: undefined });
  client.on(Events.Error, (err) => log.error({ err }, 'Discord client error'));
  const { application } = await connect(client, token);
  try {
    await registerCommands(client, [slfCommand()]);
  } catch (error) {
    await client.destroy();
    throw error;
  }
  const stopSweeping = schedule(core.sweep);

  return {
    inviteUrl: inviteUrl(application.id),
    idle: core.idle,
    async stop() {
      core.detach();
      await stopSweeping();
      await core.idle();
      await client.destroy();
    },
  };
}
