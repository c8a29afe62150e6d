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

/** discord.js allows no limit on its caches of channels and roles, so they are taken out before it reads a server. */
export function keepCachesSmall(client: Client): void {
  client.on(Events.Raw, ({ t, d }: GatewayDispatchPayload) => {
    if (t === GatewayDispatchEvents.GuildCreate) Object.assign(d, UNREAD);
    // This one lists no channels, and an empty list would clear those in use.
    if (t === GatewayDispatchEvents.GuildUpdate) Object.assign(d, { roles: [], emojis: [], stickers: [] });
  });
  // Or one would stay for each person who has ever clicked in a DM.
  client.on(Events.InteractionCreate, ({ guildId, channelId }) => {
    if (guildId === null && channelId !== null) client.channels.cache.delete(channelId);
  });
}
