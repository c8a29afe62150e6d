import { ChannelType, InteractionContextType as Context } from 'discord-api-types/v10';
import type { Channel, Guild, Installs, Interaction, Invite, Member, Message, User } from './model.ts';
import { appPermissions, EVERYONE, isClosedToBot, permissionsByRoles } from './permissions.ts';
import type { World } from './world.ts';

export type Json = Record<string, unknown>;

export const ATTACHMENT_SIZE_LIMIT = 10 * 1024 * 1024;

const iso = (time: number): string => new Date(time).toISOString();

export function userPayload(user: User): Json {
  return {
    id: user.id,
    // A handle differs from the display name, so a bot that shows the wrong one is caught.
    username: user.isBot ? user.name : `user${user.id.slice(-8)}`,
    global_name: user.isBot ? null : user.name,
    discriminator: '0',
    avatar: null,
    ...(user.isBot && { bot: true }),
  };
}

/** Without `user`, which Discord leaves out of resolved members. */
export function memberPayload(member: Member, guild: Guild): Json {
  return {
    nick: member.nick,
    roles: roleIdsOf(guild, member.user),
    joined_at: iso(member.joinedAt),
    permissions: String(member.permissions | permissionsByRoles(guild, member.user.id)),
    flags: 0,
  };
}

function roleIdsOf(guild: Guild, user: User): string[] {
  return guild.roles.filter(({ holders }) => holders.has(user.id)).map(({ id }) => id);
}

/** `@everyone` comes first, and has the server's id. */
export function rolePayloads(guild: Guild): (Json & { id: string })[] {
  const everyone = { id: guild.id, name: '@everyone', permissions: EVERYONE, managed: false };
  return [everyone, ...guild.roles].map(({ id, name, permissions, managed }, position) => ({
    id,
    name,
    permissions: String(permissions),
    position,
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    managed,
    mentionable: false,
    icon: null,
    unicode_emoji: null,
    flags: 0,
  }));
}

export function botMemberPayload(world: World, guild: Guild): Json {
  const roles = roleIdsOf(guild, world.bot);
  return { user: userPayload(world.bot), roles, joined_at: iso(guild.createdAt), flags: 0 };
}

export function channelPayload(world: World, channel: Channel): Json {
  const { id, name, guild, parent, recipient } = channel;
  if (recipient)
    return { id, type: ChannelType.DM, last_message_id: null, recipients: [userPayload(recipient)] };
  const common = { id, name, guild_id: guild?.id, parent_id: parent?.id ?? null, last_message_id: null };
  if (parent) {
    const metadata = { archived: channel.archived, locked: channel.locked, auto_archive_duration: 1440 };
    const type = channel.kind === 'privateThread' ? ChannelType.PrivateThread : ChannelType.PublicThread;
    return { ...common, type, thread_metadata: metadata };
  }
  const overwrite = {
    id: world.bot.id,
    type: 1,
    allow: String(channel.botAllowed),
    deny: String(channel.botDenied),
  };
  // The role that permissions are reserved for is not modelled, so each of them counts as denied while the bot lacks it.
  const reserved = {
    id: guild?.id,
    type: 0,
    allow: '0',
    deny: String(guild?.botHasRole ? 0n : channel.reserved),
  };
  const type = channel.kind === 'voice' ? ChannelType.GuildVoice : ChannelType.GuildText;
  const ofRoles = (guild?.roles ?? [])
    .filter(({ allowedIn }) => allowedIn.has(id))
    .map((role) => ({ id: role.id, type: 0, allow: String(role.allowedIn.get(id)), deny: '0' }));
  return { ...common, type, position: 0, permission_overwrites: [reserved, overwrite, ...ofRoles] };
}

/** Discord promises only a partial channel, so a group's members are left out. */
function privateChatPayload({ id, name, kind }: Channel, people: readonly User[], viewer: User): Json {
  const common = { id, last_message_id: null };
  if (kind === 'groupDm')
    return { ...common, type: ChannelType.GroupDM, name, icon: null, owner_id: people[0]?.id };
  return {
    ...common,
    type: ChannelType.DM,
    recipients: people.filter((each) => each !== viewer).map(userPayload),
  };
}

export function contextOf({ guild, recipient }: Channel): Context {
  if (guild) return Context.Guild;
  return recipient ? Context.BotDM : Context.PrivateChannel;
}

function ownersPayload({ server, user }: Installs, { guild }: Channel): Json {
  return { ...(server && { 0: guild?.id ?? '0' }), ...(user && { 1: user.id }) };
}

const featuresOf = (guild: Guild): string[] => (guild.community ? ['COMMUNITY'] : []);

/** Unless a test names one, the owner is somebody who never appears. */
export const ownerIdOf = (guild: Guild): string => guild.ownerId ?? '1';

export function guildPayload(world: World, guild: Guild): Json {
  const channels = [...guild.channels];
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    preferred_locale: guild.locale,
    system_channel_id: guild.systemChannelId ?? null,
    features: featuresOf(guild),
    joined_at: iso(guild.createdAt),
    member_count: guild.members.size + 1,
    owner_id: ownerIdOf(guild),
    roles: rolePayloads(guild),
    // Without the privileged intents, the only member that the bot learns of is itself.
    members: [botMemberPayload(world, guild)],
    channels: channels.filter((each) => !each.parent).map((each) => channelPayload(world, each)),
    threads: channels
      .filter((each) => each.parent && !each.archived && !isClosedToBot(each))
      .map((each) => channelPayload(world, each)),
    emojis: [],
    stickers: [],
  };
}

export function invitePayload(world: World, { id, name, guild }: Channel, invite: Invite): Json {
  return {
    type: 0,
    code: invite.code,
    guild: guild && { id: guild.id, name: guild.name, features: featuresOf(guild) },
    guild_id: guild?.id,
    channel: { id, name, type: ChannelType.GuildText },
    inviter: userPayload(world.bot),
    uses: 0,
    max_age: invite.maxAge,
    max_uses: invite.maxUses,
    temporary: invite.temporary,
    created_at: iso(invite.createdAt),
    expires_at: invite.expiresAt === undefined ? null : iso(invite.expiresAt),
  };
}

export function messagePayload(world: World, message: Message): Json {
  const { byInteraction, channel } = message;
  return {
    id: message.id,
    type: byInteraction?.type === 2 ? 20 : 0,
    channel_id: channel.id,
    author: userPayload(world.bot),
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: message.attachments.map(({ id, filename, contentType, data }) => ({
      id,
      filename,
      content_type: contentType,
      size: data.byteLength,
      url: `https://cdn.invalid/attachments/${channel.id}/${id}/${encodeURIComponent(filename)}`,
    })),
    flags: message.flags,
    timestamp: iso(message.createdAt),
    edited_timestamp: message.editedAt === undefined ? null : iso(message.editedAt),
    mentions: message.mentioned.map(userPayload),
    mention_roles: [],
    pinned: false,
    tts: false,
    ...(byInteraction && {
      webhook_id: world.bot.id,
      application_id: world.bot.id,
    }),
    ...(byInteraction &&
      !world.readings.omitted.includes('interaction_metadata') && {
        interaction_metadata: {
          id: byInteraction.id,
          type: byInteraction.type,
          user: userPayload(byInteraction.user),
          authorizing_integration_owners: ownersPayload(byInteraction.installs, channel),
        },
      }),
  };
}

export function resolvedPayload(users: readonly User[], guild: Guild | undefined): Json {
  const members = users.flatMap((user) => guild?.members.get(user.id) ?? []);
  return {
    users: Object.fromEntries(users.map((user) => [user.id, userPayload(user)])),
    ...(guild &&
      members.length > 0 && {
        members: Object.fromEntries(members.map((member) => [member.user.id, memberPayload(member, guild)])),
      }),
  };
}

export function interactionPayload(world: World, interaction: Interaction, data: Json): Json {
  const { id, token, type, user, channel, source } = interaction;
  const { guild } = channel;
  const { omitted } = world.readings;
  const member = guild?.members.get(user.id);
  const origin =
    guild && member
      ? {
          guild_id: guild.id,
          guild_locale: guild.locale,
          guild: { id: guild.id, locale: guild.locale, features: featuresOf(guild) },
          member: { ...memberPayload(member, guild), user: userPayload(user) },
        }
      : { user: userPayload(user) };
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: world.bot.id,
    ...(!omitted.includes('channel_id') && { channel_id: channel.id }),
    ...(!omitted.includes('channel') && {
      channel: channel.people
        ? privateChatPayload(channel, [...channel.people], user)
        : channelPayload(world, channel),
    }),
    context: contextOf(channel),
    locale: user.locale,
    app_permissions: String(appPermissions(channel, interaction)),
    attachment_size_limit: ATTACHMENT_SIZE_LIMIT,
    entitlements: [],
    authorizing_integration_owners: ownersPayload(interaction.installs, channel),
    ...origin,
    ...(source && { message: messagePayload(world, source) }),
  };
}
