import { GatewayIntentBits, MessageFlags } from 'discord-api-types/v10';
import { isForcedEphemeral } from '../rules/installs.ts';
import { type AllowedMentions, whoIsMentioned } from '../rules/mentions.ts';
import { BLANK, type Draft, editedContent, firstContent, textsOf } from '../rules/messages.ts';
import { checkPublicWrite, checkReachable } from '../rules/places.ts';
import { Refusal } from '../rules/refusal.ts';
import { announceChannel } from '../world/announce.ts';
import type { Channel, Interaction, Message, MessageContent } from '../world/model.ts';
import { messagePayload } from '../world/payloads.ts';
import { appMay } from '../world/permissions.ts';
import type { World } from '../world/world.ts';

export function postMessage(world: World, channel: Channel, draft: Draft, by?: Interaction): Message {
  checkUploads(channel, draft, by);
  const content = firstContent(draft, () => world.ids.next());
  return create(world, channel, content, draft.allowed_mentions, by);
}

/** The "is thinking" message of a deferred reply. */
export function postLoading(world: World, by: Interaction, flags: number): Message {
  return create(world, by.channel, { ...BLANK, flags: flags | MessageFlags.Loading }, {}, by);
}

/** An edit can highlight a mention, but it notifies nobody. */
export function editMessage(world: World, before: Message, draft: Draft, by?: Interaction): Message {
  checkReachable(before.channel, by);
  checkUploads(before.channel, draft, by);
  const content = editedContent(before, draft, () => world.ids.next());
  if (!before.viewer) checkPublicWrite(before.channel, content, 'edit');
  const mentioned = whoIsMentioned(textsOf(content).join('\n'), draft.allowed_mentions, before.channel, by);
  const message = world.storeMessage({ ...before, ...content, mentioned, editedAt: world.now() });
  announce(world, 'MESSAGE_UPDATE', message);
  return message;
}

export function deleteMessage(world: World, message: Message): void {
  world.removeMessage(message);
  announce(world, 'MESSAGE_DELETE', message);
}

function create(
  world: World,
  channel: Channel,
  asked: MessageContent,
  allowed: AllowedMentions | null | undefined,
  by: Interaction | undefined,
): Message {
  const content =
    by && isForcedEphemeral(by) ? { ...asked, flags: asked.flags | MessageFlags.Ephemeral } : asked;
  const viewer = content.flags & MessageFlags.Ephemeral ? by?.user : undefined;
  checkReachable(channel, by);
  if (!viewer) {
    checkPublicWrite(channel, content, 'post');
    reopen(world, channel);
  }
  const mentioned = whoIsMentioned(textsOf(content).join('\n'), allowed, channel, by);
  const silent = content.flags & MessageFlags.SuppressNotifications;
  const message = world.storeMessage({
    ...content,
    id: world.ids.next(),
    channel,
    viewer,
    createdAt: world.now(),
    editedAt: undefined,
    mentioned,
    pinged: silent ? [] : mentioned.filter((user) => !viewer || user === viewer),
    notification: content.content,
    byInteraction: by && { id: by.id, type: by.type, user: by.user, installs: by.installs },
  });
  for (const user of message.pinged) user.pings.push(message);
  by?.messageIds.add(message.id);
  announce(world, 'MESSAGE_CREATE', message);
  return message;
}

function checkUploads(channel: Channel, { uploads }: Draft, by: Interaction | undefined): void {
  if (uploads.length > 0 && !appMay(channel, by, 'AttachFiles')) throw new Refusal('missingPermissions');
}

function reopen(world: World, thread: Channel): void {
  if (!thread.archived) return;
  thread.archived = false;
  announceChannel(world, thread, 'UPDATE');
}

function announce(world: World, name: string, message: Message): void {
  if (message.viewer || message.channel.people) return;
  const guildId = message.channel.guild?.id;
  const address = { id: message.id, channel_id: message.channel.id, guild_id: guildId };
  world.dispatch({
    name,
    guildId,
    intent: guildId ? GatewayIntentBits.GuildMessages : GatewayIntentBits.DirectMessages,
    data: () => (name === 'MESSAGE_DELETE' ? address : { ...messagePayload(world, message), ...address }),
  });
}
