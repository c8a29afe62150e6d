import { GatewayIntentBits } from 'discord.js';
import type { Channel, Guild } from './model.ts';
import { channelPayload, guildPayload } from './payloads.ts';
import type { World } from './world.ts';

const intent = GatewayIntentBits.Guilds;

export function announceChannel(
  world: World,
  channel: Channel,
  change: 'CREATE' | 'UPDATE' | 'DELETE',
): void {
  const name = `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`;
  world.dispatch({ name, guildId: channel.guild?.id, intent, data: () => channelPayload(world, channel) });
}

/** Only the presence of `unavailable` tells an outage and its end from the bot leaving and joining. */
export function announceGuild(
  world: World,
  guild: Guild,
  change: 'CREATE' | 'DELETE',
  unavailable?: boolean,
): void {
  const data = (): unknown => ({
    ...(change === 'CREATE' ? guildPayload(world, guild) : { id: guild.id }),
    unavailable,
  });
  world.dispatch({ name: `GUILD_${change}`, guildId: guild.id, intent, data });
}
