import {
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type InteractionUpdateOptions,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Snapshot } from '../app/snapshot.ts';
import { isFingerprint, payloadOf, plainPayloadOf } from '../discord/delivery/payload.ts';
import type { Pressed } from '../discord/delivery/pressed.ts';
import { settlePressedDm } from '../discord/delivery/pressed.ts';
import type { Answered } from '../discord/delivery/private-messages.ts';
import { illustrated, type Screen } from '../discord/views/screen.ts';
import { wordsIn } from '../locales/index.ts';
import type { Answer } from './answer.ts';
import { roleOf } from './answer.ts';
import type { InteractionContext } from './context.ts';
import { carriesBoard } from './posting.ts';
import { sorryScreen } from './trouble.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;
type FromMessage = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

const BEYOND_ANSWER: readonly (number | string)[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
];

/** The token that posted such a board has expired, or soon will. */
const OLD_BOARD_MS = 10 * 60_000;

const PRIVATE = [MessageFlags.IsComponentsV2, MessageFlags.Ephemeral] as const;

/** Gives an interaction its one callback. */
export class Responder {
  readonly #interaction: Answerable;
  #stopgap: Promise<unknown> | undefined;

  constructor(interaction: Answerable) {
    this.#interaction = interaction;
  }

  /** For when the three seconds are at risk. The real answer takes its place, should one come. */
  holdOn(screen: Screen): Promise<unknown> {
    this.#stopgap = this.#reply(screen);
    return this.#stopgap;
  }

  async send(answer: Answer, context: InteractionContext): Promise<Answered> {
    const source = sourceOf(this.#interaction);
    const followUpId = source && (await this.#reviveBoard(answer, context, source));
    const answeredWith = followUpId ? 'board' : await this.#callBack(answer, context);
    if (answer.kind === 'picture') await this.#addPicture(answer, context);
    // An open form needs the message that it came from.
    if (answer.kind !== 'form') reportPress(context, source);
    return {
      webhook: context.origin.webhook,
      source: source?.message.flags.has(MessageFlags.Ephemeral)
        ? { messageId: source.message.id, interactionId: source.message.interactionMetadata?.id }
        : undefined,
      with: answeredWith,
      followUpId,
      pressedBoard: answeredWith === 'board' ? source?.message.id : undefined,
      role: roleOf(answer),
      wasFormSubmit: this.#interaction.isModalSubmit(),
    };
  }

  /** A second private message, after the answer. */
  async followUp(screen: Screen): Promise<string> {
    return (await this.#interaction.followUp({ ...optionsOf(screen), flags: PRIVATE })).id;
  }

  /**
   * An old board can be reached only by answering a press on it. So the callback goes to the board, and the
   * private answer follows. Returns that message's id, if it was done this way.
   */
  async #reviveBoard(
    answer: Answer,
    context: InteractionContext,
    source: FromMessage,
  ): Promise<string | undefined> {
    const { caller, outcome } = context;
    const isOld = caller.receivedAt - source.message.createdTimestamp > OLD_BOARD_MS;
    const isPlain = (answer.kind === 'show' || answer.kind === 'aside') && answer.screen.files.length === 0;
    if (!isOld || !isPlain || !outcome || this.#stopgap !== undefined) return undefined;
    if (!carriesBoard(context) || isPrivate(context, source)) return undefined;
    return (await redrew(context, outcome.snapshot, source)) ? this.followUp(answer.screen) : undefined;
  }

  async #callBack(answer: Answer, context: InteractionContext): Promise<Answered['with']> {
    const interaction = this.#interaction;
    if (this.#stopgap !== undefined) {
      await this.#stopgap;
      // A form can only be the first answer, and the stopgap already says to try again.
      if (answer.kind !== 'form') await interaction.editReply(optionsOf(answer.screen));
      return 'newMessage';
    }
    if (answer.kind === 'form') {
      if (!interaction.isModalSubmit()) await interaction.showModal(answer.form);
      return 'form';
    }
    if (answer.kind === 'public') {
      const { screen } = answer;
      // What pings goes as a plain message, so that its notification has text.
      const { content, components } = plainPayloadOf(screen);
      await interaction.reply(
        screen.pings.length > 0
          ? { content, components, allowedMentions: { parse: [], users: screen.pings } }
          : { ...optionsOf(screen), flags: MessageFlags.IsComponentsV2 },
      );
      return 'nothingPrivate';
    }
    // An upload can take longer than the three seconds.
    if (answer.screen.files.length > 0) {
      await interaction.deferReply({ flags: MessageFlags.Ephemeral });
      await this.#upload(answer.screen, context);
      return 'newMessage';
    }
    const source = sourceOf(interaction);
    const snapshot = answer.kind === 'redraw' ? context.outcome?.snapshot : undefined;
    if (source && snapshot && (await redrew(context, snapshot, source))) return 'board';
    // An update shows to everyone who can see the message, so only a private one is ever replaced.
    if (!source || answer.kind === 'aside' || !isPrivate(context, source)) {
      await this.#reply(answer.screen);
      return 'newMessage';
    }
    try {
      await update(source, optionsOf(answer.screen));
    } catch (err) {
      // The message may have been removed as outdated while the press was on its way.
      if (!(err instanceof DiscordAPIError && err.code === RESTJSONErrorCodes.UnknownMessage)) throw err;
      await this.#reply(answer.screen);
      return 'newMessage';
    }
    if (snapshot && !source.message.flags.has(MessageFlags.Ephemeral))
      await settlePressedDm(context.app, snapshot, (screen) => source.editReply(optionsOf(screen)));
    return source.message.flags.has(MessageFlags.Ephemeral) ? 'update' : 'nothingPrivate';
  }

  /** Without the second edit, a failed upload would leave "thinking…" on the screen. */
  async #upload(withFile: Screen, context: InteractionContext): Promise<void> {
    try {
      await this.#interaction.editReply(optionsOf(withFile));
    } catch (err) {
      context.app.log.warn({ err }, 'could not upload a file');
      const { uploadFailed } = wordsIn(context.origin.language).common;
      await this.#interaction.editReply(optionsOf(sorryScreen(context, uploadFailed)));
    }
  }

  async #addPicture(
    { illustration, around, otherwise }: Extract<Answer, { kind: 'picture' }>,
    context: InteractionContext,
  ): Promise<void> {
    const data = await context.delivery.painter?.(illustration.picture);
    try {
      await this.#interaction.editReply(
        optionsOf(data ? illustrated(around, illustration, data) : otherwise),
      );
    } catch (err) {
      if (!data) throw err;
      context.app.log.debug({ err }, 'could not attach a picture');
      await this.#interaction.editReply(optionsOf(otherwise));
    }
  }

  #reply(screen: Screen): Promise<unknown> {
    return this.#interaction.reply({ ...optionsOf(screen), flags: PRIVATE });
  }
}

async function redrew(context: InteractionContext, stored: Snapshot, source: FromMessage): Promise<boolean> {
  // Where the bot cannot post, no new board would follow, so the next step is shown privately.
  if (!carriesBoard(context) && (context.origin.botLacks.length > 0 || stored.shown.blocked)) return false;
  try {
    return await context.delivery.answerThrough(stored, pressedOf(source));
  } catch (err) {
    // A filter may block the board, or the database fail to give its record. The action is saved all the same.
    context.app.log.debug({ err }, 'could not redraw the pressed message');
    if (err instanceof DiscordAPIError && BEYOND_ANSWER.includes(err.code)) throw err;
    return false;
  }
}

function reportPress(context: InteractionContext, source: FromMessage | undefined): void {
  const { delivery, intent, outcome } = context;
  if (!source || isPrivate(context, source) || !isFingerprint(source.message.components[0]?.id ?? undefined))
    return;
  // Play again leads to another game than the one whose board it is on.
  if (intent && 'game' in intent && intent.game === outcome?.game.id)
    delivery.notePress(outcome.snapshot, source.message.channelId, source.message.id);
}

function sourceOf(interaction: Answerable): FromMessage | undefined {
  if (interaction.isMessageComponent()) return interaction;
  return interaction.isModalSubmit() && interaction.isFromMessage() ? interaction : undefined;
}

/** In the bot's own DM, only the boards of a game that is played there are not the person's to replace. */
function isPrivate({ caller, outcome }: InteractionContext, { message }: FromMessage): boolean {
  const isRulingDm = caller.isInBotDm && outcome !== undefined && outcome.game.channelId !== caller.channelId;
  return isRulingDm || message.flags.has(MessageFlags.Ephemeral);
}

function pressedOf(source: FromMessage): Pressed {
  return {
    messageId: source.message.id,
    acknowledge: () => source.deferUpdate(),
    // An edit notifies nobody, but it takes the highlight from every mention that it does not allow.
    update: (screen, fingerprint) =>
      update(source, {
        ...optionsOf(screen, fingerprint),
        allowedMentions: { parse: [], users: screen.pings },
      }),
    remove: () => source.deleteReply(),
  };
}

type Options = Pick<InteractionUpdateOptions, 'components' | 'allowedMentions' | 'flags' | 'files'>;

/** A press may come while a message is still plain, and that takes Components V2 only if its content is emptied. */
async function update(source: FromMessage, options: Options): Promise<void> {
  await source.update(source.message.content ? { ...options, content: null } : options);
}

/** An answer pings nobody. */
function optionsOf(screen: Screen, fingerprint?: number): Options {
  const { components, flags } = payloadOf(screen, fingerprint);
  const files = screen.files.map(({ name, data }) => ({ name, attachment: data }));
  return { components, flags, files, allowedMentions: { parse: [] } };
}
