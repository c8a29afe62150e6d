import { createHash } from 'node:crypto';
import { InteractionType, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Choice } from '../rules/commands.ts';

import type { Channel, Interaction, Outcome, User } from '../world/model.ts';
import { interactionPayload, type Json } from '../world/payloads.ts';
import type { World } from '../world/world.ts';
import { Form } from './form.ts';
import { type MessageSnapshot, snapshotOf } from './message-snapshot.ts';

/** The world in which people act, and the settings for how they wait for the bot. */
export interface ActionContext {
  readonly world: World;
  readonly settings: {
    readonly answerTimeoutMs: number;
    readonly botIsDown: boolean;
    readonly afterAction: (() => Promise<void>) | undefined;
  };
}

/** The action was sent, and the person saw no answer. It may still have taken effect. */
export class Unanswered extends Error {
  readonly interactionId: string;

  constructor(interactionId: string, message: string) {
    super(message);
    this.interactionId = interactionId;
  }
}

export interface Answer {
  readonly interactionId: string;
  readonly kind: 'reply' | 'update' | 'form' | 'acknowledged' | 'choices';
  readonly message?: MessageSnapshot;
  readonly form?: Form;
  readonly choices?: readonly Choice[];
  /** The message's text as sent, the form as drawn, or the names of the choices. */
  readonly text: string;
  /** Whether no one else can see the answer. */
  readonly private: boolean;
}

export type Action = Pick<Interaction, 'type' | 'user' | 'channel' | 'source' | 'installs'> & {
  readonly data: Json;
};

/** Sends an interaction to the bot and waits, in real time, for what comes of it. */
export function interact({ world, settings }: ActionContext, { data, ...action }: Action): Promise<Answer> {
  const { answerTimeoutMs } = settings;
  return new Promise((resolve, reject) => {
    checkMayAct(action);
    const id = world.ids.next();
    const refusals: string[] = [];
    const stopWaiting = (): void => {
      clearTimeout(timer);
      world.waiting.delete(giveUp);
    };
    const fail = (why: string): void => {
      stopWaiting();
      reject(
        new Unanswered(id, [`The bot did not answer ${action.user.name} ${why}.`, ...refusals].join('\n')),
      );
    };
    const giveUp = (): void => fail('before the wait was given up');
    const timer = setTimeout(fail, answerTimeoutMs, `within ${answerTimeoutMs} ms`);
    const interaction: Interaction = {
      ...action,
      id,
      // The token is long and has a real token's prefix, so that tests of log redaction are realistic.
      token: `aW50ZXJhY3Rpb246${createHash('sha512').update(id).digest('hex')}${id}`,
      createdAt: world.now(),
      acknowledged: false,
      followUps: 0,
      messageIds: new Set(),
      refusals,
      settle: (outcome) => {
        stopWaiting();
        if (outcome.kind === 'late') fail('within the 3 seconds that Discord allows');
        else resolve({ interactionId: id, ...answerOf(world, interaction, outcome) });
      },
    };
    world.interactions.set(interaction.token, interaction);
    world.callbacks.set(id, { attempted: 0, accepted: 0 });
    world.waiting.add(giveUp);
    world.dispatch({
      name: 'INTERACTION_CREATE',
      guildId: action.channel.guild?.id,
      intent: 0,
      data: () => interactionPayload(world, interaction, data),
    });
    if (settings.botIsDown) giveUp();
  });
}

function checkMayAct({ type, user, channel, installs }: Omit<Action, 'data'>): void {
  const { guild, name } = channel;
  if (!installs.server && !installs.user) throw new Error(whyNotInstalled(user, channel));
  if (guild?.unavailable) throw new Error(`${guild.name} is unavailable.`);
  if (type === InteractionType.MessageComponent || type === InteractionType.ModalSubmit) return;

  const moderates = (guild?.members.get(user.id)?.permissions ?? 0n) & PermissionFlagsBits.ManageThreads;
  if (channel.archived) throw new Error(`#${name} is archived and takes no commands.`);
  if (channel.locked && !moderates) throw new Error(`#${name} is locked and takes no commands.`);
}

function whyNotInstalled(user: User, { guild, recipient, name }: Channel): string {
  const own = `no installation of ${user.name}'s own offers this`;
  if (recipient) return `${user.name} shares no server with the bot that offers this in its DM, and ${own}.`;
  if (guild && !guild.botRemoved) return `${guild.name} does not offer this, and ${own}.`;
  return `The bot is not in ${guild?.name ?? name}, and ${own}.`;
}

function answerOf(
  world: World,
  interaction: Interaction,
  outcome: Exclude<Outcome, { kind: 'late' }>,
): Omit<Answer, 'interactionId'> {
  const { channel, source } = interaction;
  const { kind } = outcome;
  switch (outcome.kind) {
    case 'form': {
      const form = new Form({ modal: outcome.modal, channel, source });
      return { kind, form, text: String(form), private: true };
    }
    case 'choices': {
      const { choices } = outcome;
      return { kind, choices, text: choices.map(({ name }) => name).join('\n'), private: true };
    }
    case 'acknowledged':
      return { kind, text: '', private: true };
    default: {
      const message = snapshotOf(world, outcome.message);
      return {
        kind,
        message,
        text: message.text,
        private: message.ephemeral || channel.recipient !== undefined,
      };
    }
  }
}
