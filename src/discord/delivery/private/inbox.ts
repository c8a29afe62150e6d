import type { SideId } from '../../../game/state.ts';
import type { GameView } from '../../../game/view/game-view.ts';

/** Lets whoever holds it answer an interaction for 15 minutes. */
export interface Webhook {
  id: string;
  token: string;
}

/** How long a private message is of use. */
export type Role =
  /** It says what to do next, which holds until the round moves on or a newer message comes. */
  | 'step'
  /** A step that shows their side's sheet, which a teammate can change. */
  | 'sheet'
  /** The player works in it, so only another panel or the round's end replaces it. */
  | 'panel'
  /** It is there to be read, until the player's next message. */
  | 'aside'
  /** It holds text or a file that is nowhere else, and is never removed. */
  | 'kept';

export interface PrivateMessage {
  messageId: string;
  role: Role;
  /** The part of the game that it was written for, and the version of the game then. */
  writtenFor: { part: string; version: number };
  /** The entries that it shows, if its role is `sheet`. */
  entries?: string[] | undefined;
  /** How to reach it: `id` is its own or `@original`. */
  handle: { webhook: Webhook; id: string; expiresAt: number };
}

/** What an interaction was answered with. */
export interface Answered {
  webhook: Webhook;
  /** The message that a pressed button, or a submitted form, came from. Only if it is private. */
  sourceId: string | undefined;
  with: 'newMessage' | 'update' | 'form' | 'board' | 'nothingPrivate';
  /** The message that the answer posted or went to, if that is known. */
  messageId?: string | undefined;
  /** The private message that followed an answer to the board. */
  followUpId?: string | undefined;
  /** A follow-up was sent with the answer. Discord allows a token five, and the other four are kept for boards. */
  hasFollowUp: boolean;
  role: Role;
  wasFormSubmit: boolean;
  /** The side whose late sheet it hands back. */
  lateSheetOf?: SideId | undefined;
}

/** One player's private messages in one channel, and which of them may go. */
export class Inbox {
  /** The newest token that may be followed up. Discord may refuse that once its answer is deleted. */
  latest: { webhook: Webhook; expiresAt: number; answerId: string } | undefined;
  /** When the player's last token expires, and with it all that can be done for them here. */
  expiresAt = 0;
  /** Names the rating whose panel the player was sent, or had opened. */
  offeredRating: string | undefined;
  /** Discord would lose the form if this message went. It does not say when a form is dismissed. */
  #formSourceId: string | undefined;
  /** The interaction that opened a form, until the player does something later. It may be of an earlier round. */
  #formOpenedBy: bigint | undefined;
  #messages: PrivateMessage[] = [];
  /** The newest message, until those that it replaces have been taken. */
  #replacing: { newest: PrivateMessage; sparedId: string | undefined } | undefined;
  /** The messages that hand back a late sheet which is yet to be admitted or declined. */
  #lateNotices: { seat: SideId; message: PrivateMessage }[] = [];

  get isEmpty(): boolean {
    return this.#messages.length === 0 && !this.latest && !this.mayHaveFormOpen && !this.hasLateNotice;
  }

  get mayHaveFormOpen(): boolean {
    return this.#formOpenedBy !== undefined;
  }

  /** Follows whether a form is open. Answers can overtake each other, so what came before the form says nothing. */
  noteForm(requestNumber: bigint, { with: answer, sourceId, wasFormSubmit }: Answered): void {
    if (requestNumber < (this.#formOpenedBy ?? 0n)) return;
    this.#formOpenedBy = answer === 'form' ? requestNumber : undefined;
    const updatesSource = answer === 'update' && sourceId === this.#formSourceId;
    if (answer === 'form') this.#formSourceId = sourceId;
    else if (wasFormSubmit || updatesSource) this.#formSourceId = undefined;
  }

  sheetFor(part: string): PrivateMessage | undefined {
    return this.#messages.findLast(({ role, writtenFor }) => role === 'sheet' && writtenFor.part === part);
  }

  get hasLateNotice(): boolean {
    return this.#lateNotices.length > 0;
  }

  addLateNotice(seat: SideId, message: PrivateMessage): void {
    this.#lateNotices.push({ seat, message });
  }

  /** Forgets the notices of sheets that are settled by `version`. That of an admitted one becomes a step that is to go. */
  settleLateNotices(game: GameView, part: string, version: number): void {
    // An admission that leaves nobody to ask scores the round at once.
    const round = game.round ?? game.lastScored;
    this.#lateNotices = this.#lateNotices.filter(({ seat, message }) => {
      const { writtenFor } = message;
      if (writtenFor.version > version) return true;
      if (!round || (game.round && writtenFor.part !== part)) return false;
      if (round.late.some((sheet) => sheet.seat === seat)) return true;
      if (!round.admitted.includes(seat) || round.declined.includes(seat)) return false;
      // A panel needs the newest answer's token, and takes that answer's place once it is sent.
      const awaitsPanel =
        game.round && this.latest?.answerId === message.messageId && !this.hasPanelFor(part);
      this.#add({
        ...message,
        role: 'step',
        writtenFor: { ...writtenFor, part: awaitsPanel ? part : 'over' },
      });
      return false;
    });
  }

  hasPanelFor(part: string): boolean {
    return this.#messages.some(({ role, writtenFor }) => role === 'panel' && writtenFor.part === part);
  }

  /** After an update, it takes the place of the message as it was. */
  #add(message: PrivateMessage): void {
    this.#messages = this.#messages.filter(({ messageId }) => messageId !== message.messageId);
    if (message.role !== 'kept') this.#messages.push(message);
  }

  addNewest(newest: PrivateMessage, sparedId?: string): void {
    this.#add(newest);
    this.#replacing = { newest, sparedId };
  }

  /** Forgets and returns those that the newest message makes needless. */
  takeReplaced(): PrivateMessage[] {
    if (!this.#replacing) return [];
    const { newest, sparedId } = this.#replacing;
    this.#replacing = undefined;
    const isInUse = ({ role, writtenFor }: PrivateMessage): boolean =>
      role === 'panel' && newest.role !== 'panel' && writtenFor.part === newest.writtenFor.part;
    return this.#take(
      (each) => each.messageId !== newest.messageId && each.messageId !== sparedId && !isInUse(each),
    );
  }

  /** Forgets and returns the steps and panels of a part of the game that is over by `version`. */
  takeOutdated(part: string, version: number): PrivateMessage[] {
    return this.#take(
      ({ role, writtenFor }) => role !== 'aside' && writtenFor.part !== part && writtenFor.version <= version,
    );
  }

  dropExpired(now: number): void {
    this.#messages = this.#messages.filter(({ handle }) => handle.expiresAt > now);
    if (this.latest && this.latest.expiresAt <= now) this.latest = undefined;
  }

  #take(isDue: (message: PrivateMessage) => boolean): PrivateMessage[] {
    const taken = this.#messages.filter((each) => each.messageId !== this.#formSourceId && isDue(each));
    if (taken.some(({ messageId }) => messageId === this.latest?.answerId)) this.latest = undefined;
    this.#messages = this.#messages.filter((each) => !taken.includes(each));
    return taken;
  }
}
