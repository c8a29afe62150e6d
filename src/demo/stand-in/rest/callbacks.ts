import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { choices } from '../rules/commands.ts';

import { parseDraft } from '../rules/messages.ts';
import { parseModal } from '../rules/modals.ts';
import { invalid, parseBody, Refusal } from '../rules/refusal.ts';
import { CALLBACK_DEADLINE_MS } from '../rules/timing.ts';
import type { Interaction, Message, Outcome } from '../world/model.ts';
import { type Json, messagePayload } from '../world/payloads.ts';
import { editMessage, postLoading, postMessage } from './posting.ts';
import { type Call, type Route, route } from './route.ts';

const REPLIES = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
const UPDATES = [Callback.DeferredMessageUpdate, Callback.UpdateMessage];

const ANSWERS: Readonly<Record<number, readonly number[]>> = {
  [InteractionType.ApplicationCommand]: [...REPLIES, Callback.Modal],
  [InteractionType.MessageComponent]: [...REPLIES, ...UPDATES, Callback.Modal],
  [InteractionType.ApplicationCommandAutocomplete]: [Callback.ApplicationCommandAutocompleteResult],
  [InteractionType.ModalSubmit]: [...REPLIES, ...UPDATES],
};

const callbackBody = z.object({ type: z.int(), data: z.unknown().optional() });
const deferral = z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).nullish();

export const callbackRoutes: readonly Route[] = [
  route('POST', '/interactions/{interaction_id}/{token}/callback', answer),
];

function answer(call: Call): Json | undefined {
  const interaction = awaitingCallback(call);
  const { type, data } = parseBody(callbackBody, call.body);
  const allowed = ANSWERS[interaction.type] ?? [];
  if (!allowed.includes(type)) {
    throw invalid('type', 'BASE_TYPE_CHOICES', `Value must be one of {${allowed.join(', ')}}.`);
  }
  const { original, outcome } = carryOut(call, interaction, type, data);
  interaction.acknowledged = true;
  if (original) {
    interaction.originalId = original.id;
    interaction.messageIds.add(original.id);
  }
  if (outcome) interaction.settle(outcome);
  if (!['true', '1'].includes(call.query.get('with_response') ?? '')) return undefined;
  const shown = outcome && 'message' in outcome ? outcome.message : undefined;
  return {
    interaction: {
      id: interaction.id,
      type: interaction.type,
      ...(original && {
        response_message_id: original.id,
        response_message_loading: Boolean(original.flags & MessageFlags.Loading),
        response_message_ephemeral: Boolean(original.viewer),
      }),
    },
    resource: { type, ...(shown && { message: messagePayload(call.world, shown) }) },
  };
}

function awaitingCallback({ world, params }: Call): Interaction {
  const interaction = world.interactions.get(params.token ?? '');
  if (!interaction || interaction.id !== params.interaction_id) throw new Refusal('unknownInteraction');
  if (interaction.acknowledged) throw new Refusal('alreadyAcknowledged');
  if (world.now() - interaction.createdAt > CALLBACK_DEADLINE_MS) {
    interaction.settle({ kind: 'late' });
    throw new Refusal('unknownInteraction');
  }
  return interaction;
}

function carryOut(
  { world, files }: Call,
  interaction: Interaction,
  type: number,
  data: unknown,
): { original?: Message; outcome?: Outcome } {
  const { channel, source, user } = interaction;
  switch (type) {
    case Callback.ChannelMessageWithSource: {
      const message = postMessage(world, channel, parseDraft(data, files), interaction);
      return { original: message, outcome: { kind: 'reply', message } };
    }
    case Callback.DeferredChannelMessageWithSource:
      return { original: postLoading(world, interaction, parseBody(deferral, data)?.flags ?? 0) };
    case Callback.DeferredMessageUpdate:
      if (!source) throw new Refusal('unknownMessage');
      return { original: source, outcome: { kind: 'acknowledged' } };
    case Callback.UpdateMessage: {
      const current = source && world.findMessage(channel, source.id, user);
      if (!current) throw new Refusal('unknownMessage');
      const message = editMessage(world, current, parseDraft(data, files), interaction);
      return { original: message, outcome: { kind: 'update', message } };
    }
    case Callback.Modal:
      return { outcome: { kind: 'form', modal: parseModal(data) } };
    default:
      return { outcome: { kind: 'choices', ...parseBody(z.object({ choices }), data) } };
  }
}
