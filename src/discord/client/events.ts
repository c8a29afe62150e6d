import { type Client, Events, type Guild, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';

const dispatch = z.object({ t: z.string(), d: z.unknown() });

interface Listeners {
  onInteraction(interaction: Interaction): void;
  /** Not for the servers that arrive after a login or return from an outage, which discord.js knows already. */
  onAddedTo(server: Guild): void;
  /** Gets every gateway event as Discord sent it, since discord.js drops those about a thread that it has not cached. */
  onEvent(name: string, data: unknown): void;
}

/** Passes on what Discord sends, until the returned function is called. */
export function subscribe(client: Client, { onInteraction, onAddedTo, onEvent }: Listeners): () => void {
  const onRaw = (packet: unknown): void => {
    const { data } = dispatch.safeParse(packet);
    if (data) onEvent(data.t, data.d);
  };
  client.on(Events.InteractionCreate, onInteraction).on(Events.GuildCreate, onAddedTo).on(Events.Raw, onRaw);
  return () =>
    void client
      .off(Events.InteractionCreate, onInteraction)
      .off(Events.GuildCreate, onAddedTo)
      .off(Events.Raw, onRaw);
}

export function logConnection(client: Client, log: Logger): void {
  client
    .on(Events.Error, (err) => log.error({ err }, 'Discord client error'))
    .on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'gateway error'))
    .on(Events.ShardReady, (shard) => log.info({ shard }, 'connected'))
    .on(Events.ShardReconnecting, (shard) => log.debug({ shard }, 'connection closed'))
    .on(Events.ShardResume, (shard) => log.info({ shard }, 'resumed'));
}
