/** Lets whoever holds it answer an interaction for 15 minutes. */
export interface Webhook {
  id: string;
  token: string;
}

/** How long a private message is of use. */
export type Role =
  /** It says what to do next, which holds until the round moves on or a newer message comes. */
  | 'step'
  /** The player works in it, so only another panel or the round's end replaces it. */
  | 'panel'
  /** It is there to be read, until the player's next message. */
  | 'aside'
  /** It holds text or a file that is nowhere else, and is never removed. */
  | 'kept';

export interface PrivateMessage {
  /** Unknown for an interaction's first answer, until one of its buttons is pressed. */
  messageId: string | undefined;
  /** The interaction that it answered. */
  interactionId: string;
  role: Role;
  /** The part of the game that it was written for, and the version of the game then. */
  writtenFor: { part: string; version: number };
  /** How to reach it: `id` is its own or `@original`. */
  handle: { webhook: Webhook; id: string; expiresAt: number };
}

/** The message that a pressed button, or a submitted form, came from. */
export interface Source {
  messageId: string;
  interactionId: string | undefined;
}

/** What an interaction was answered with. */
export interface Answered {
  webhook: Webhook;
  /** Only if it is private. */
  source: Source | undefined;
  with: 'newMessage' | 'update' | 'form' | 'board' | 'nothingPrivate';
  /** The private message that followed an answer to the board. */
  followUpId: string | undefined;
  /** Whether it has had the one follow-up that boards leave of a token's five. */
  isSpent: boolean;
  role: Role;
  wasFormSubmit: boolean;
}

/** One player's private messages in one channel, and which of them may go. */
export class Inbox {
  /** The newest token that may be followed up. */
  latest: { webhook: Webhook; expiresAt: number } | undefined;
  /** Names the rating whose panel the player was sent, or had opened. */
  offeredRating: string | undefined;
  /** Discord would lose the form if this message went. It does not say when a form is dismissed. */
  #formSource: Source | undefined;
  /** The interaction that opened a form, until the player does something later. It may be of an earlier round. */
  #formOpenedBy: bigint | undefined;
  #messages: PrivateMessage[] = [];

  get mayHaveFormOpen(): boolean {
    return this.#formOpenedBy !== undefined;
  }

  /** Follows whether a form is open. Answers can overtake each other, so what came before the form says nothing. */
  noteForm(serial: bigint, { with: answer, source, wasFormSubmit }: Answered): void {
    if (serial < (this.#formOpenedBy ?? 0n)) return;
    this.#formOpenedBy = answer === 'form' ? serial : undefined;
    const updatesSource = answer === 'update' && source?.messageId === this.#formSource?.messageId;
    if (answer === 'form') this.#formSource = source;
    else if (wasFormSubmit || updatesSource) this.#formSource = undefined;
  }

  find(source: Source | undefined): PrivateMessage | undefined {
    const isIt = ({ messageId, interactionId }: PrivateMessage): boolean =>
      messageId === undefined && interactionId === source?.interactionId;
    return (
      source &&
      (this.#messages.find(({ messageId }) => messageId === source.messageId) ?? this.#messages.find(isIt))
    );
  }

  hasPanelFor(part: string): boolean {
    return this.#messages.some(({ role, writtenFor }) => role === 'panel' && writtenFor.part === part);
  }

  /** `replaced` is the message as it was before an update. */
  add(message: PrivateMessage, replaced?: PrivateMessage): void {
    this.#messages = this.#messages.filter((each) => each !== replaced);
    if (message.role !== 'kept') this.#messages.push(message);
  }

  /** Forgets and returns those that `newest` makes needless. */
  takeOlderThan(newest: PrivateMessage, spared: PrivateMessage | undefined): PrivateMessage[] {
    const isInUse = ({ role, writtenFor }: PrivateMessage): boolean =>
      role === 'panel' && newest.role !== 'panel' && writtenFor.part === newest.writtenFor.part;
    return this.#take((each) => each !== newest && each !== spared && !isInUse(each));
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
    const underForm = this.find(this.#formSource);
    const taken = this.#messages.filter((each) => each !== underForm && isDue(each));
    this.#messages = this.#messages.filter((each) => !taken.includes(each));
    return taken;
  }
}
