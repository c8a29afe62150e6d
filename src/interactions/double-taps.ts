import {
  type ButtonInteraction,
  ComponentType,
  InteractionContextType,
  type Message,
  MessageFlags,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../app/clock.ts';
import type { Answerable } from '../discord/delivery/answers/source.ts';
import { type Intent, parseCustomId } from '../discord/intents/intents.ts';

/** Nobody reads a new step and means to press it in less than this. */
export const DOUBLE_TAP_MS = 1000;
/** Discord takes no first answer after this. A picture or a file that follows later must not hold presses back. */
const LONGEST_WAY_MS = 3000;
/** Far more people than are answered within that time. */
const REMEMBERED_PEOPLE = 10_000;

/** The buttons whose press cannot be undone. A menu takes two taps in different places, so none is listed. */
const FINAL: ReadonlySet<Intent['do']> = new Set([
  'start',
  'again',
  'leave',
  'shuffle',
  'stop',
  'pass',
  'finishTyping',
  'skip',
  'close',
  'hurry',
  'takeOver',
  'confirm',
  'finishRating',
  'rule',
  'undo',
  'ruleRest',
  'dayVote',
  'admit',
  'admitAll',
  'remove',
  'voidLink',
  'answerSeat',
  'share',
  'forget',
  'endDaily',
  'saveDefaults',
  'resetDefaults',
  'replacePack',
  'removePrecedents',
]);

export function isFinal(customId: string): boolean {
  const intent = parseCustomId(customId);
  if (intent?.do === 'end' || intent?.do === 'endIdle') return intent.sure !== undefined;
  return intent !== undefined && FINAL.has(intent.do);
}

/** An interaction whose answer is on its way, or was delivered a moment ago. */
interface Recent {
  id: bigint;
  /** The message that it came from, with the buttons that this had then. */
  source: { id: string; buttons: string[] } | undefined;
  /** The button that was pressed, unless it is on a board, whose other buttons keep their places. */
  pressed: string | undefined;
  until: number;
}

/**
 * The one rule against double taps. Until a second after a person's answer was delivered, their press on a step that
 * has just appeared, and that cannot be undone, does nothing, so that they get to see that step.
 */
export class DoubleTaps {
  readonly #clock: Clock;
  readonly #recent = new LRUCache<string, Recent[]>({ max: REMEMBERED_PEOPLE });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  holdsBack(press: ButtonInteraction): boolean {
    return this.#recentOf(press.user.id).some((each) => isNewSince(each, press)) && isFinal(press.customId);
  }

  /** `answer` resolves when the interaction's answer was delivered. */
  async whileAnswering<Value>(interaction: Answerable, answer: () => Promise<Value>): Promise<Value> {
    const { id, user } = interaction;
    const message = interaction.isChatInputCommand() ? null : interaction.message;
    const isPrivate =
      interaction.context === InteractionContextType.BotDM || message?.flags.has(MessageFlags.Ephemeral);
    const recent: Recent = {
      id: BigInt(id),
      source: message ? { id: message.id, buttons: buttonsOn(message) } : undefined,
      pressed: interaction.isButton() && isPrivate ? interaction.customId : undefined,
      until: this.#clock.elapsed() + LONGEST_WAY_MS + DOUBLE_TAP_MS,
    };
    this.#recent.set(user.id, [...this.#recentOf(user.id), recent]);
    return answer().finally(() => {
      recent.until = this.#clock.elapsed() + DOUBLE_TAP_MS;
    });
  }

  #recentOf(userId: string): Recent[] {
    return (this.#recent.get(userId) ?? []).filter(({ until }) => until > this.#clock.elapsed());
  }
}

function isNewSince({ id, source, pressed }: Recent, { message, customId }: ButtonInteraction): boolean {
  // Discord's ids rise with time.
  if (message.id !== source?.id) return BigInt(message.id) > id;
  // Where the pressed button is gone, another step has taken its place, even if it has some of the same buttons.
  const isReplaced =
    pressed !== undefined && source.buttons.includes(pressed) && !buttonsOn(message).includes(pressed);
  return isReplaced || !source.buttons.includes(customId);
}

function buttonsOn({ components }: Message): string[] {
  return components
    .flatMap((outer) => (outer.type === ComponentType.Container ? outer.components : [outer]))
    .flatMap((part) => (part.type === ComponentType.ActionRow ? part.components : []))
    .flatMap(({ customId }) => customId ?? []);
}
