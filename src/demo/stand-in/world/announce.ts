import { GatewayIntentBits } from 'discord-api-types/v10';
import type { Channel, Guild } from './model.ts';
import { channelPayload, guildPayload, userPayload } from './payloads.ts';
import { isClosedToBot } from './permissions.ts';
import type { World } from './world.ts';

const intent = GatewayIntentBits.Guilds;

export function announceChannel(
  world: World,
  channel: Channel,
  change: 'CREATE' | 'UPDATE' | 'DELETE',
): void {
  if (isClosedToBot(channel)) return;
  const name = `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`;
  world.dispatch({ name, guildId: channel.guild?.id, intent, data: () => channelPayload(world, channel) });
}

/** Without the privileged intent, Discord tells a bot only of its own membership. */
export function announceBotInThread(world: World, thread: Channel): void {
  const { id, guild } = thread;
  const member = { id, user_id: world.bot.id, join_timestamp: new Date(world.now()).toISOString(), flags: 0 };
  const data = (): unknown => ({ id, guild_id: guild?.id, member_count: 1, added_members: [member] });
  announceChannel(world, thread, 'CREATE');
  world.dispatch({ name: 'THREAD_MEMBERS_UPDATE', guildId: guild?.id, intent, data });
}

/** A change to the bot's own member needs no intent. */
export function announceBotRole(world: World, guild: Guild, roleId: string): void {
  const data = (): unknown => ({
    guild_id: guild.id,
    user: userPayload(world.bot),
    roles: [roleId],
    joined_at: new Date(guild.createdAt).toISOString(),
  });
  world.dispatch({ name: 'GUILD_MEMBER_UPDATE', guildId: guild.id, intent: 0, data });
}

/**
 * An outage sends the same events as the bot leaving and joining. Only the field `unavailable` tells them
 * apart.
 */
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
