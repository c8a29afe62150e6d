import { GatewayIntentBits, MessageFlags } from 'discord-api-types/v10';
import {
  type AllowedMentions,
  CHANNEL_DEFAULT,
  INTERACTION_DEFAULT,
  whoIsMentioned,
} from '../rules/mentions.ts';
import { BLANK, type Draft, editedContent, firstContent, textsOf } from '../rules/messages.ts';
import { checkPublicWrite, checkReachable } from '../rules/places.ts';
import { Refusal } from '../rules/refusal.ts';
import { announceChannel } from '../world/announce.ts';
import type { Channel, Interaction, Message, MessageContent } from '../world/model.ts';
import { messagePayload } from '../world/payloads.ts';
import { botMay } from '../world/permissions.ts';
import type { World } from '../world/world.ts';

export function postMessage(world: World, channel: Channel, draft: Draft, by?: Interaction): Message {
  checkUploads(channel, draft);
  const content = firstContent(draft, () => world.ids.next());
  const allowed = draft.allowed_mentions ?? (by ? INTERACTION_DEFAULT : CHANNEL_DEFAULT);
  return create(world, channel, content, allowed, by);
}

/** The "is thinking" message of a deferred reply. */
export function postLoading(world: World, by: Interaction, flags: number): Message {
  return create(world, by.channel, { ...BLANK, flags: flags | MessageFlags.Loading }, {}, by);
}

/** An edit can highlight a mention, but it notifies nobody. */
export function editMessage(
  world: World,
  before: Message,
  draft: Draft,
  byDefault: AllowedMentions,
): Message {
  checkReachable(before.channel);
  checkUploads(before.channel, draft);
  const content = editedContent(before, draft, () => world.ids.next());
  if (!before.viewer) checkPublicWrite(before.channel, content, 'edit');
  const allowed = draft.allowed_mentions ?? byDefault;
  const mentioned = whoIsMentioned(textsOf(content).join('\n'), allowed, before.channel);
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
  content: MessageContent,
  allowed: AllowedMentions,
  by: Interaction | undefined,
): Message {
  const viewer = content.flags & MessageFlags.Ephemeral ? by?.user : undefined;
  checkReachable(channel);
  if (!viewer) {
    checkPublicWrite(channel, content, 'post');
    reopen(world, channel);
  }
  const mentioned = whoIsMentioned(textsOf(content).join('\n'), allowed, channel);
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
    byInteraction: by && { id: by.id, type: by.type, user: by.user },
  });
  for (const user of message.pinged) user.pings.push(message);
  by?.messageIds.add(message.id);
  announce(world, 'MESSAGE_CREATE', message);
  return message;
}

function checkUploads(channel: Channel, { uploads }: Draft): void {
  if (uploads.length > 0 && !botMay(channel, 'AttachFiles')) throw new Refusal('missingPermissions');
}

function reopen(world: World, thread: Channel): void {
  if (!thread.archived) return;
  thread.archived = false;
  announceChannel(world, thread, 'UPDATE');
}

function announce(world: World, name: string, message: Message): void {
  if (message.viewer) return;
  const guildId = message.channel.guild?.id;
  const address = { id: message.id, channel_id: message.channel.id, guild_id: guildId };
  world.dispatch({
    name,
    guildId,
    intent: guildId ? GatewayIntentBits.GuildMessages : GatewayIntentBits.DirectMessages,
    data: () => (name === 'MESSAGE_DELETE' ? address : { ...messagePayload(world, message), ...address }),
  });
}
