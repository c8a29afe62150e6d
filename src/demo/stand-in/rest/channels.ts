import { MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { snowflake } from '../rules/fields.ts';
import { hasInstalled } from '../rules/installs.ts';
import { type Draft, parseDraft } from '../rules/messages.ts';
import { checkReachable, sharesServerWithBot } from '../rules/places.ts';
import { invalid, parseBody, Refusal } from '../rules/refusal.ts';
import type { Channel, Message } from '../world/model.ts';
import { channelPayload, type Json, messagePayload } from '../world/payloads.ts';
import { botMay, isClosedToBot } from '../world/permissions.ts';
import type { World } from '../world/world.ts';
import { deleteMessage, editMessage, postMessage } from './posting.ts';
import { type Call, type Route, route } from './route.ts';

const MESSAGE = '/channels/{channel_id}/messages/{message_id}';
const listQuery = z.strictObject({
  after: snowflake.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});
const dmBody = z.object({ recipient_id: snowflake });

export const channelRoutes: readonly Route[] = [
  route('POST', '/users/@me/channels', openDm),
  route('GET', '/channels/{channel_id}', (call) => channelPayload(call.world, visibleChannel(call))),
  route('POST', '/channels/{channel_id}/messages', send),
  route('GET', '/channels/{channel_id}/messages', list),
  route('GET', MESSAGE, read),
  route('PATCH', MESSAGE, edit),
  route('DELETE', MESSAGE, (call) => deleteMessage(call.world, requestedMessage(call))),
];

/** Opening a DM succeeds even if the user accepts none. Only sending a message then fails. */
function openDm({ world, body }: Call): Json {
  const user = world.users.get(parseBody(dmBody, body).recipient_id);
  if (!user) throw new Refusal('unknownUser');
  return channelPayload(world, world.dmWith(user));
}

function send(call: Call): Json {
  const { world } = call;
  const channel = visibleChannel(call);
  checkMaySend(world, channel);
  const draft = permittedDraft(call, channel);
  if ((draft.flags ?? 0) & MessageFlags.Ephemeral) {
    throw invalid('flags', 'MESSAGE_FLAGS_INVALID', 'Only the answer to an interaction can be ephemeral.');
  }
  const nonce = String(draft.nonce ?? '');
  const earlier = draft.enforce_nonce ? world.nonces.get(nonce) : undefined;
  const message = earlier
    ? (world.findMessage(earlier.channel, earlier.id) ?? earlier)
    : postMessage(world, channel, draft);
  if (nonce && !earlier) world.nonces.set(nonce, message);
  return { ...messagePayload(world, message), ...(nonce && { nonce: draft.nonce }) };
}

/** Newest first. With `after`, they are the ones that follow that id most closely. */
function list(call: Call): Json[] {
  const channel = visibleChannel(call);
  const { after, limit } = parseBody(listQuery, Object.fromEntries(call.query));
  if (channel.guild && !botMay(channel, 'ReadMessageHistory')) return [];
  const all = [...channel.messages.values()];
  const some = after ? all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit) : all.slice(-limit);
  return some.reverse().map((message) => messagePayload(call.world, message));
}

function read(call: Call): Json {
  const message = requestedMessage(call);
  if (message.channel.guild && !botMay(message.channel, 'ReadMessageHistory'))
    throw new Refusal('missingAccess');
  return messagePayload(call.world, message);
}

function edit(call: Call): Json {
  const before = requestedMessage(call);
  const draft = permittedDraft(call, before.channel);
  return messagePayload(call.world, editMessage(call.world, before, draft));
}

export function visibleChannel({ world, params }: Call): Channel {
  const channel = world.channels.get(params.channel_id ?? '');
  if (!channel) throw new Refusal('unknownChannel');
  checkReachable(channel);
  if (channel.guild?.commandsOnly) throw new Refusal('missingAccess');
  if (channel.guild && !botMay(channel, 'ViewChannel')) throw new Refusal('missingAccess');
  if (isClosedToBot(channel)) throw new Refusal('missingAccess');
  return channel;
}

/** Ephemeral messages are not among a channel's messages, so these routes do not know them. */
function requestedMessage(call: Call): Message {
  const message = visibleChannel(call).messages.get(call.params.message_id ?? '');
  if (!message) throw new Refusal('unknownMessage');
  return message;
}

function checkMaySend(world: World, channel: Channel): void {
  const { recipient, parent } = channel;
  if (recipient) {
    if (recipient.dmsClosed || recipient.isBot) throw new Refusal('dmsClosed');
    if (!sharesServerWithBot(recipient) && !hasInstalled(world, recipient))
      throw new Refusal('noSharedServer');
  } else if (channel.kind === 'voice' && !botMay(channel, 'Connect')) {
    throw new Refusal('missingAccess');
  } else if (!botMay(channel, parent ? 'SendMessagesInThreads' : 'SendMessages')) {
    throw new Refusal('missingPermissions');
  }
}

function permittedDraft({ body, files }: Call, channel: Channel): Draft {
  const draft = parseDraft(body, files);
  if (draft.embeds?.length && !botMay(channel, 'EmbedLinks')) throw new Refusal('missingPermissions');
  return draft;
}
