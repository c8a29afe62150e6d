import { PermissionFlagsBits } from 'discord-api-types/v10';
import { Refusal } from '../rules/refusal.ts';
import type { Guild, Member, Role } from '../world/model.ts';
import {
  botMemberPayload,
  channelPayload,
  type Json,
  memberPayload,
  ownerIdOf,
  rolePayloads,
  userPayload,
} from '../world/payloads.ts';
import { botMay, permissionsByRoles } from '../world/permissions.ts';
import { type Call, type Route, route } from './route.ts';

const MEMBER = '/guilds/{guild_id}/members/{user_id}';

export const guildRoutes: readonly Route[] = [
  route('GET', '/guilds/{guild_id}', server),
  route('GET', '/guilds/{guild_id}/channels', channels),
  route('GET', MEMBER, member),
  route('PUT', `${MEMBER}/roles/{role_id}`, (call) => changeRole(call, 'add')),
  route('DELETE', `${MEMBER}/roles/{role_id}`, (call) => changeRole(call, 'delete')),
];

function server(call: Call): Json {
  const guild = guildOf(call);
  const { id, name, locksOutBotOwner } = guild;
  return {
    id,
    name,
    owner_id: ownerIdOf(guild),
    mfa_level: locksOutBotOwner ? 1 : 0,
    roles: rolePayloads(guild),
  };
}

/** Discord leaves out threads, and the channels that the bot may not view. */
function channels(call: Call): Json[] {
  return [...guildOf(call).channels]
    .filter((channel) => !channel.parent && botMay(channel, 'ViewChannel'))
    .map((channel) => channelPayload(call.world, channel));
}

function member(call: Call): Json {
  const guild = guildOf(call);
  if (call.params.user_id === call.world.bot.id) return botMemberPayload(call.world, guild);
  const found = memberOf(call, guild);
  return { ...memberPayload(found, guild), permissions: undefined, user: userPayload(found.user) };
}

function changeRole(call: Call, change: 'add' | 'delete'): undefined {
  const guild = guildOf(call);
  const { user } = memberOf(call, guild);
  grantableRole(call, guild).holders[change](user.id);
  call.world.changed();
}

/** The bot needs Manage Roles, and a role of its own above this one. */
function grantableRole({ world, params }: Call, guild: Guild): Role {
  const role = guild.roles.find(({ id }) => id === params.role_id);
  if (!role) throw new Refusal('unknownRole');
  const highest = guild.roles.findLastIndex(({ holders }) => holders.has(world.bot.id));
  const mayManage = (permissionsByRoles(guild, world.bot.id) & PermissionFlagsBits.ManageRoles) !== 0n;
  if (!mayManage || role.managed || guild.roles.indexOf(role) >= highest)
    throw new Refusal('missingPermissions');
  if (guild.locksOutBotOwner) throw new Refusal('twoFactorRequired');
  return role;
}

function guildOf({ world, params }: Call): Guild {
  const guild = world.guilds.get(params.guild_id ?? '');
  if (!guild) throw new Refusal('unknownGuild');
  if (guild.unavailable) throw new Refusal('unavailable');
  return guild;
}

function memberOf({ params }: Call, guild: Guild): Member {
  const found = guild.members.get(params.user_id ?? '');
  if (!found) throw new Refusal('unknownMember');
  return found;
}
