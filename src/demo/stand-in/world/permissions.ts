import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Channel, Guild, Interaction } from './model.ts';

export type Permission = keyof typeof PermissionFlagsBits;

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);
}

/** What the `@everyone` role grants in every server. */
export const EVERYONE = bitsOf([
  'ViewChannel',
  'CreateInstantInvite',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'MentionEveryone',
  'UseExternalEmojis',
  'UseApplicationCommands',
  'UseExternalApps',
  'Connect',
]);

const ALL = Object.values(PermissionFlagsBits).reduce((bits, bit) => bits | bit, 0n);

const IN_PRIVATE_CHATS = bitsOf(['AttachFiles', 'EmbedLinks', 'MentionEveryone']);
const IN_DMS = IN_PRIVATE_CHATS | bitsOf(['UseExternalEmojis']);

export function memberPermissions(granted: readonly Permission[], denied: readonly Permission[]): bigint {
  return granted.includes('Administrator') ? ALL : (EVERYONE | bitsOf(granted)) & ~bitsOf(denied);
}

/** What a user may do on top of their own permissions, as the owner or by their roles. */
export function permissionsByRoles(guild: Guild, userId: string): bigint {
  const bits = guild.roles.reduce(
    (all, role) => (role.holders.has(userId) ? all | role.permissions : all),
    0n,
  );
  return guild.ownerId === userId || bits & PermissionFlagsBits.Administrator ? ALL : bits;
}

/**
 * A thread inherits its parent's overwrites. Unlike on Discord it can also have its own, which keeps tests
 * short.
 */
function botPermissions(channel: Channel): bigint {
  if (channel.people) return IN_PRIVATE_CHATS;
  if (!channel.guild || channel.guild.commandsOnly) return IN_DMS;
  const inherited = channel.parent ? botPermissions(channel.parent) : EVERYONE;
  const withheld = channel.guild.botHasRole ? 0n : channel.reserved;
  return (inherited & ~withheld & ~channel.botDenied) | channel.botAllowed;
}

/** In a server that has not installed it, the application may do no more than the person who uses it. */
export function appPermissions(channel: Channel, by: Interaction | undefined): bigint {
  if (!channel.guild || !by || by.installs.server) return botPermissions(channel);
  return IN_DMS & (channel.guild.members.get(by.user.id)?.permissions ?? 0n);
}

export function appMay(channel: Channel, by: Interaction | undefined, permission: Permission): boolean {
  return (appPermissions(channel, by) & PermissionFlagsBits[permission]) !== 0n;
}

/** A private thread admits members and moderators. Its permissions do not show that. */
export function isClosedToBot(channel: Channel): boolean {
  return channel.kind === 'privateThread' && !channel.botIsMember && !botMay(channel, 'ManageThreads');
}

export function botMay(channel: Channel, permission: Permission): boolean {
  return (botPermissions(channel) & PermissionFlagsBits[permission]) !== 0n;
}
