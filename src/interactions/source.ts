// The message that a press or a submitted form came from, and the form in which a screen is sent as an answer.
import {
  type InteractionUpdateOptions,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
} from 'discord.js';
import { payloadOf } from '../discord/delivery/payload.ts';
import type { Screen } from '../discord/views/screen.ts';
import type { InteractionContext } from './context.ts';

export type FromMessage = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

type Options = Pick<InteractionUpdateOptions, 'components' | 'allowedMentions' | 'flags' | 'files'>;

/** In the bot's own DM, only the boards of a game that is played there are not the person's to replace. */
export function isPrivate({ caller, outcome }: InteractionContext, { message }: FromMessage): boolean {
  const isRulingDm = caller.isInBotDm && outcome !== undefined && outcome.game.channelId !== caller.channelId;
  return isRulingDm || message.flags.has(MessageFlags.Ephemeral);
}

/** A press may come while a message is still plain, and that takes Components V2 only if its content is emptied. */
export async function update(source: FromMessage, options: Options): Promise<void> {
  await source.update(source.message.content ? { ...options, content: null } : options);
}

/** An answer pings nobody. */
export function optionsOf(screen: Screen, fingerprint?: number): Options {
  const { components, flags } = payloadOf(screen, fingerprint);
  const files = screen.files.map(({ name, data }) => ({ name, attachment: data }));
  return { components, flags, files, allowedMentions: { parse: [] } };
}
