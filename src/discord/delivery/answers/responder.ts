import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import { keepLeaderboard } from '../../../app/leaderboards.ts';
import { keepInvitationToken } from '../../../app/tokens.ts';
import { wordsIn } from '../../../locales/index.ts';
import { tokenOf } from '../../origin.ts';
import type { Encounter } from '../../posting.ts';
import { withCommandMentions, withoutCommandHints } from '../../views/command-mentions.ts';
import { illustrated, type Screen, screen } from '../../views/screen.ts';
import type { DeliveryContext } from '../boards/refresh.ts';
import type { Answered } from '../private/inbox.ts';
import { meansDeadToken } from '../requests/messenger.ts';
import { plainPayloadOf } from '../requests/payload.ts';
import { type Answer, roleOf } from './answer.ts';
import { type BoardPress, settlePressedDm } from './board-press.ts';
import type { Exchange } from './exchange.ts';
import { isPrivate, optionsOf, sourceOf, update } from './source.ts';

const PRIVATE = [MessageFlags.IsComponentsV2, MessageFlags.Ephemeral] as const;

type AnswerOf<Kind extends Answer['kind']> = Extract<Answer, { kind: Kind }>;

/** Gives an interaction its one callback, and what has to follow that on its token. */
export class Responder {
  readonly #context: DeliveryContext;
  readonly #exchange: Exchange;
  #apology: Promise<unknown> | undefined;
  #replyId: string | undefined;

  constructor(context: DeliveryContext, exchange: Exchange) {
    this.#context = context;
    this.#exchange = exchange;
  }

  /** For when the three seconds are at risk. The real answer takes its place, should one come. */
  apologise(): Promise<unknown> {
    this.#apology = this.#reply(this.#exchange.apology());
    return this.#apology;
  }

  /** Throws if Discord has refused the answer. One that may have arrived still has a token, or an open form. */
  async send(given: Answer, encounter: Encounter, press: BoardPress | undefined): Promise<Answered> {
    const { interaction, origin } = this.#exchange;
    const answer = 'screen' in given ? { ...given, screen: this.#forReader(given.screen) } : given;
    const source = sourceOf(interaction);
    const facts = {
      webhook: origin.webhook,
      sourceId: source?.message.flags.has(MessageFlags.Ephemeral) ? source.message.id : undefined,
      role: roleOf(answer),
      lateSheetOf: answer.kind === 'aside' ? answer.lateSheetOf : undefined,
      wasFormSubmit: interaction.isModalSubmit(),
    };
    try {
      const followUpId = await this.#answerAfterBoard(answer, press);
      const answeredWith = followUpId ? 'board' : await this.#callBack(answer, encounter, press);
      if (answer.kind === 'picture') await this.#addPicture(answer);
      if (answer.kind === 'announce') await this.#announce(answer.announcement, encounter);
      // An open form needs the message that it came from.
      if (answer.kind !== 'form') press?.retireIfLost();
      return {
        ...facts,
        with: answeredWith,
        messageId: answeredWith === 'newMessage' ? this.#replyId : source?.message.id,
        followUpId,
        hasFollowUp: followUpId !== undefined || answer.kind === 'announce',
      };
    } catch (err) {
      // A follow-up would take the place of the "thinking…" that a file begins with.
      if (!mayHaveArrived(err) || answer.kind === 'file') throw err;
      this.#context.app.log.warn({ err }, 'could not answer an interaction');
      return { ...facts, with: answer.kind === 'form' ? 'form' : 'nothingPrivate', hasFollowUp: false };
    } finally {
      if (answer.kind === 'file') answer.onDone();
    }
  }

  /** A warning that comes after the answer. */
  async warn(warning: Screen): Promise<void> {
    await this.#followUp(this.#forReader(warning));
  }

  #forReader(shown: Screen): Screen {
    const { commandId } = this.#context.messenger;
    return this.#exchange.origin.hasCommands
      ? withCommandMentions(shown, commandId)
      : withoutCommandHints(shown);
  }

  /** If the pressed board needs the callback, the private answer comes as a follow-up. Returns its id. */
  async #answerAfterBoard(answer: Answer, press: BoardPress | undefined): Promise<string | undefined> {
    const canFollow = answer.kind === 'show' || answer.kind === 'aside' || answer.kind === 'redraw';
    if (!canFollow || this.#apology !== undefined) return undefined;
    let followed: Promise<string> | undefined;
    await press?.regain(answer.kind === 'redraw', () => {
      followed = this.#followUp(answer.screen);
      return Promise.allSettled([followed]);
    });
    return followed;
  }

  async #callBack(
    answer: Answer,
    encounter: Encounter,
    press: BoardPress | undefined,
  ): Promise<Answered['with']> {
    const { interaction } = this.#exchange;
    // Making and uploading a file can take longer than the three seconds.
    if (answer.kind === 'file') {
      await (this.#apology ?? interaction.deferReply({ flags: MessageFlags.Ephemeral }));
      await this.#upload(await answer.made);
      return 'newMessage';
    }
    if (this.#apology !== undefined) {
      await this.#apology;
      // A form can only be the first answer, and the apology already says to try again.
      if (answer.kind !== 'form') await interaction.editReply(optionsOf(answer.screen));
      return 'newMessage';
    }
    if (answer.kind === 'form') {
      if (!interaction.isModalSubmit()) await interaction.showModal(answer.form);
      await answer
        .onOpened?.()
        .catch((err: unknown) => this.#context.app.log.warn({ err }, 'could not note an open form'));
      return 'form';
    }
    if (answer.kind === 'share') {
      await this.#share(answer);
      return 'nothingPrivate';
    }
    if (answer.kind === 'redraw' && (await press?.redraw())) return 'board';
    const source = sourceOf(interaction);
    // An update shows to everyone who can see the message, so only a private one is ever replaced.
    if (!source || answer.kind === 'aside' || !isPrivate(encounter, source))
      return this.#reply(answer.screen);
    try {
      await update(source, optionsOf(answer.screen));
    } catch (err) {
      // The message may have been removed as outdated while the press was on its way.
      if (!(err instanceof DiscordAPIError && err.code === RESTJSONErrorCodes.UnknownMessage)) throw err;
      return this.#reply(answer.screen);
    }
    if (source.message.flags.has(MessageFlags.Ephemeral)) return 'update';
    if (answer.kind === 'redraw' && encounter.outcome)
      await settlePressedDm(this.#context.app, encounter.outcome.snapshot, source);
    return 'nothingPrivate';
  }

  /** The names come by an edit in the channel, so they are shown only where the bot can take them off again. */
  async #share({ screen: cover, language, leaderboard }: AnswerOf<'share'>): Promise<void> {
    const { interaction, origin } = this.#exchange;
    const { resource } = await interaction.reply({
      ...optionsOf(cover),
      flags: MessageFlags.IsComponentsV2,
      withResponse: true,
    });
    if (!resource?.message || !origin.botMayPost) return;
    await keepLeaderboard(this.#context.app, origin.caller, resource.message.id, language, leaderboard);
    await this.#context.leaderboards.sweep();
  }

  /** It goes as a plain message, so that its notification has text. Its token can later take the mentions off. */
  async #announce(invitation: Screen, { origin, outcome }: Encounter): Promise<void> {
    const { content, components } = plainPayloadOf(invitation);
    const { id } = await this.#exchange.interaction.followUp({
      content,
      components,
      allowedMentions: { parse: [], users: invitation.pings },
    });
    if (outcome) await keepInvitationToken(this.#context.app, tokenOf(origin, outcome.game.id), id);
  }

  /** Without the second edit, a failed upload would leave "thinking…" on the screen. */
  async #upload(withFile: Screen): Promise<void> {
    const { interaction, origin } = this.#exchange;
    try {
      await interaction.editReply(optionsOf(withFile));
    } catch (err) {
      if (meansDeadToken(err)) throw err;
      this.#context.app.log.warn({ err }, 'could not upload a file');
      await interaction.editReply(
        optionsOf(screen('urgent', [wordsIn(origin.language).common.uploadFailed])),
      );
    }
  }

  async #addPicture({ illustration, painting, around, otherwise }: AnswerOf<'picture'>): Promise<void> {
    const { interaction } = this.#exchange;
    const data = await painting;
    try {
      await interaction.editReply(optionsOf(data ? illustrated(around, illustration, data) : otherwise));
    } catch (err) {
      if (!data || meansDeadToken(err)) throw err;
      this.#context.app.log.debug({ err }, 'could not attach a picture');
      await interaction.editReply(optionsOf(otherwise));
    }
  }

  /** Only Discord's response is sure to say which message the reply is. */
  async #reply(shown: Screen): Promise<'newMessage'> {
    const { resource } = await this.#exchange.interaction.reply({
      ...optionsOf(shown),
      flags: PRIVATE,
      withResponse: true,
    });
    this.#replyId = resource?.message?.id;
    return 'newMessage';
  }

  async #followUp(shown: Screen): Promise<string> {
    return (await this.#exchange.interaction.followUp({ ...optionsOf(shown), flags: PRIVATE })).id;
  }
}

/** discord.js repeats a request after a server error, and then hears that the first one counted. */
function mayHaveArrived(err: unknown): boolean {
  return (
    !(err instanceof DiscordAPIError) || err.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged
  );
}
