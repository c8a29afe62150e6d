import { type Client, Events, GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';

/** Each interaction brings its own channel and permissions. Threads stay, since their type picks a permission. */
const UNREAD = {
  channels: [],
  roles: [],
  emojis: [],
  stickers: [],
  voice_states: [],
  stage_instances: [],
  guild_scheduled_events: [],
  soundboard_sounds: [],
} as const;

/**
 * discord.js allows no limit on its caches of channels and roles, so these are removed from a server's packet
 * before it reads that. With 2,500 servers of 30 channels, 20 roles and 20 emojis, this saves 100 MB.
 */
export function keepCachesSmall(client: Client): void {
  client.on(Events.Raw, ({ t, d }: GatewayDispatchPayload) => {
    // A server that has only just added the bot keeps them, since they say where the greeting may go.
    if (t === GatewayDispatchEvents.GuildCreate && client.guilds.cache.has(d.id)) Object.assign(d, UNREAD);
    // An update lists no channels, and an empty list would clear those that games are played in.
    if (t === GatewayDispatchEvents.GuildUpdate) Object.assign(d, { roles: [], emojis: [], stickers: [] });
  });
  // Otherwise a channel would stay cached for each person who has ever clicked in a DM.
  client.on(Events.InteractionCreate, ({ guildId, channelId }) => {
    if (guildId === null && channelId !== null) client.channels.cache.delete(channelId);
  });
}
