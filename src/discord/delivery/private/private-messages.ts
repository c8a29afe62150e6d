import { LRUCache } from 'lru-cache';
import type { App, Caller } from '../../../app/app.ts';
import type { Outcome, Snapshot } from '../../../app/snapshot.ts';
import { ROOM } from '../../../game/limits.ts';
import { isAutoplay } from '../../../game/pace.ts';
import { playingMembers } from '../../../game/roster.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import { TOKEN_LIFE_MS } from '../../origin.ts';
import { ownSheetScreen } from '../../views/own-sheet.ts';
import { overviewScreen } from '../../views/rating/overview.ts';
import { ratingPanel } from '../../views/rating/panel.ts';
import type { FollowUps } from '../requests/follow-ups.ts';
import type { Load } from '../requests/load.ts';
import type { Messenger } from '../requests/messenger.ts';
import { payloadOf } from '../requests/payload.ts';
import { type Answered, Inbox, type PrivateMessage } from './inbox.ts';

const REMEMBERED_CHANNELS = 1500;
const PRUNE_EVERY_MS = 60_000;

interface Channel {
  inboxes: Map<string, Inbox>;
  /** The version of the game that was last followed here. */
  followed: { id: string; version: number } | undefined;
  /** The id of the game for which tidying or a panel had to give way. */
  postponedFor?: string | undefined;
}

/**
 * Keeps each player to one current private message, and sends the rating's panel unasked. It works through
 * interaction tokens alone, lives in memory, and is best effort: the board's buttons do without it.
 */
export class PrivateMessages {
  readonly #app: App;
  readonly #messenger: Messenger;
  readonly #followUps: FollowUps;
  readonly #load: Load;
  readonly #channels = new LRUCache<string, Channel>({ max: REMEMBERED_CHANNELS });
  /** By user id: how many of their interactions wait for an answer, which may be meant for any of their messages. */
  readonly #unanswered = new Map<string, number>();
  readonly #underWay = new Set<Promise<void>>();
  #pruneAt = 0;

  constructor(app: App, messenger: Messenger, followUps: FollowUps, load: Load) {
    this.#load = load;
    this.#followUps = followUps;
    this.#app = app;
    this.#messenger = messenger;
  }

  /** Leaves the person's messages alone until `work` is done. */
  async whileAnswering<Value>({ userId }: Caller, work: () => Promise<Value>): Promise<Value> {
    const add = (count: number): void => {
      const sum = (this.#unanswered.get(userId) ?? 0) + count;
      if (sum === 0) this.#unanswered.delete(userId);
      else this.#unanswered.set(userId, sum);
    };
    add(1);
    return work().finally(() => add(-1));
  }

  /** A form that is no part of the channel's game, such as that of a new pack, must not be lost either. */
  noteOtherForm({ venueId, userId, requestNumber }: Caller, answered: Answered): void {
    if (answered.with !== 'form' && !answered.wasFormSubmit) return;
    this.#channels.get(venueId)?.inboxes.get(userId)?.noteForm(BigInt(requestNumber), answered);
  }

  /** Returns whether the game has been followed meanwhile without this player, and so should be again. */
  note(caller: Caller, { game, snapshot, events }: Outcome, answered: Answered): boolean {
    if (caller.venueId !== game.venueId) return false;
    const channel = this.#channelOf(caller.venueId);
    const inbox = channel.inboxes.get(caller.userId) ?? new Inbox();
    channel.inboxes.set(caller.userId, inbox);
    inbox.noteForm(BigInt(caller.requestNumber), answered);
    const expiresAt = caller.receivedAt + TOKEN_LIFE_MS;
    inbox.expiresAt = Math.max(inbox.expiresAt, expiresAt);
    if (answered.with === 'form') return false;
    const { webhook, role, followUpId } = answered;
    const answerId =
      answered.with === 'newMessage' || answered.with === 'update' ? answered.messageId : undefined;
    if (answerId && !answered.hasFollowUp) inbox.latest = { webhook, expiresAt, answerId };
    const messageId = followUpId ?? answerId;
    if (messageId) {
      const message = {
        messageId,
        role,
        writtenFor: { part: partOf(game), version: snapshot.version },
        entries: game.sheet?.entries,
        handle: { webhook, id: followUpId ?? '@original', expiresAt },
      };
      // A panel would take the place of what they have just asked for, unless that was the end of their writing.
      const endsWriting = answered.wasFormSubmit || events.some(({ type }) => type === 'ratingOpened');
      if (game.stage.phase === 'rating' && (role === 'panel' || !endsWriting))
        inbox.offeredRating = ratingOf(game);
      inbox.addNewest(message, answered.sourceId);
      if (answered.lateSheetOf !== undefined) inbox.addLateNotice(answered.lateSheetOf, message);
      if (!keepsAnswers(snapshot) && this.#mayTouch(caller.userId, game))
        this.#remove(inbox, () => inbox.takeReplaced());
    }
    if (answered.wasFormSubmit) this.#followSheets(channel, snapshot);
    const { followed } = channel;
    if (followed?.id !== game.id) return false;
    const lacksPanel =
      needsPanel(game) && inbox.offeredRating !== ratingOf(game) && !inbox.hasPanelFor(partOf(game));
    return followed.version > snapshot.version || (followed.version === snapshot.version && lacksPanel);
  }

  /** For when the boards show this version, so that a panel comes to stand below them. */
  follow(snapshot: Snapshot): void {
    const { game, version } = snapshot;
    const channel = this.#channels.get(game.venueId);
    // A finished game may be redrawn long after another has begun in its channel.
    if (!channel || (game.stage.phase === 'finished' && channel.followed?.id !== game.id)) return;
    channel.followed = { id: game.id, version };
    const part = partOf(game);
    for (const [userId, inbox] of channel.inboxes) {
      inbox.settleLateNotices(game, part, version);
      if (!keepsAnswers(snapshot) && this.#mayTouch(userId, game))
        this.#remove(inbox, () => [...inbox.takeReplaced(), ...inbox.takeOutdated(part, version)]);
    }
    this.#followSheets(channel, snapshot);
    if (sendsPanels(game)) this.#track(this.#offerPanels(channel, snapshot));
  }

  /** Returns the ids of games whose private messages had to give way. Following each once more catches up. */
  takePostponed(most: number): string[] {
    const ids: string[] = [];
    for (const channel of this.#channels.values()) {
      if (channel.postponedFor === undefined || ids.length === most) continue;
      ids.push(channel.postponedFor);
      channel.postponedFor = undefined;
    }
    return ids;
  }

  /** Forgets the players for whom nothing is left to do, or whose tokens have all expired. */
  prune(): void {
    const now = this.#app.clock.now();
    if (now < this.#pruneAt) return;
    this.#pruneAt = now + PRUNE_EVERY_MS;
    for (const { inboxes } of this.#channels.values()) {
      for (const [userId, { expiresAt, isEmpty }] of inboxes)
        if (isEmpty || expiresAt <= now) inboxes.delete(userId);
    }
  }

  get inboxCount(): number {
    return [...this.#channels.values()].reduce((sum, { inboxes }) => sum + inboxes.size, 0);
  }

  async idle(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  /** Redraws each member's sheet that shows an entry which has been replaced or erased since. */
  #followSheets({ inboxes }: Channel, snapshot: Snapshot): void {
    if (snapshot.game.settings.teams === 0) return;
    for (const [userId, inbox] of inboxes) {
      inbox.dropExpired(this.#app.clock.now());
      const message = inbox.sheetFor(partOf(snapshot.game));
      if (!message || message.writtenFor.version >= snapshot.version || this.#unanswered.has(userId))
        continue;
      const game = snapshot.gameFor(userId);
      const { entries } = game.sheet ?? {};
      message.writtenFor.version = snapshot.version;
      if (!message.entries?.some((text, category) => text !== '' && text !== entries?.[category])) continue;
      message.entries = entries;
      const payload = payloadOf(ownSheetScreen(game));
      // One after the other, so that the newest edit is the one that stays.
      this.#track(
        this.#app.locks.acquire(message.messageId, () =>
          this.#messenger.editAnswer(message.handle, payload, []),
        ),
      );
    }
  }

  /** Each viewer's panel takes its time to draw, so other events get their turn in between. */
  async #offerPanels(channel: Channel, snapshot: Snapshot): Promise<void> {
    const { game } = snapshot;
    const { followed } = channel;
    for (const [userId, inbox] of channel.inboxes) {
      if (channel.followed !== followed || !this.#followUps.hasRoom(game.venueId, 'panel')) return;
      inbox.dropExpired(this.#app.clock.now());
      if (!inbox.latest || inbox.mayHaveFormOpen || inbox.hasPanelFor(partOf(game))) continue;
      // The panel would push the notice off the screen. The board above it has Rate.
      if (inbox.hasLateNotice) continue;
      if (this.#mayTouch(userId, game)) this.#track(this.#offerPanel(inbox, userId, snapshot));
      await this.#app.clock.letOthersRun();
    }
  }

  async #offerPanel(inbox: Inbox, userId: string, snapshot: Snapshot): Promise<void> {
    const game = snapshot.gameFor(userId);
    const { latest } = inbox;
    const part = partOf(game);
    if (!latest || !game.marks || !needsPanel(game) || inbox.offeredRating === ratingOf(game)) return;
    inbox.offeredRating = ratingOf(game);
    // Boards may need the token's other follow-ups.
    if (snapshot.shown.byTokens) inbox.latest = undefined;
    const payload = payloadOf(overviewScreen(ratingPanel(game, game.marks)));
    const sent = await this.#followUps.spend(game.venueId, () =>
      this.#messenger.postPrivateFollowUp(latest.webhook, payload),
    );
    if (sent.failure) return;
    const { messageId } = sent.value;
    const panel: PrivateMessage = {
      messageId,
      role: 'panel',
      writtenFor: { part, version: snapshot.version },
      handle: { ...latest, id: messageId },
    };
    // The player may have pressed Rate meanwhile, and that panel is the one in use.
    if (inbox.hasPanelFor(part)) return this.#remove(inbox, () => [panel]);
    inbox.addNewest(panel);
    if (!keepsAnswers(snapshot) && this.#mayTouch(userId, game))
      this.#remove(inbox, () => inbox.takeReplaced());
  }

  /** While requests are scarce or the bot is busy, it says no and notes the game for later. */
  #mayTouch(userId: string, game: GameView): boolean {
    const givesWay = this.#messenger.budget.isTight || this.#load.isBusy;
    if (givesWay) this.#channelOf(game.venueId).postponedFor = game.id;
    return !givesWay && !this.#unanswered.has(userId);
  }

  #remove(inbox: Inbox, take: () => PrivateMessage[]): void {
    inbox.dropExpired(this.#app.clock.now());
    for (const { handle } of take()) this.#track(this.#messenger.removeAnswer(handle));
  }

  #track(work: Promise<unknown>): void {
    const tracked: Promise<void> = work
      .catch((err: unknown) => this.#app.log.debug({ err }, 'could not send or remove a private message'))
      .then(() => void this.#underWay.delete(tracked));
    this.#underWay.add(tracked);
  }

  #channelOf(channelId: string): Channel {
    const channel = this.#channels.get(channelId) ?? { inboxes: new Map(), followed: undefined };
    this.#channels.set(channelId, channel);
    return channel;
  }
}

/** Names the stretch of a game for which a step or a panel holds: the lobby, one letter, or the pause after it. */
function partOf({ id, lettersDrawn, scoredRounds, stage }: GameView): string {
  return [id, lettersDrawn, scoredRounds, stage.phase === 'finished'].join();
}

/**
 * Discord may refuse a token whose answer is deleted. In autoplay no press brings another before the next letter is
 * due, so the answers stay until that is posted.
 */
function keepsAnswers({ shown, game }: Snapshot): boolean {
  return Boolean(shown.byTokens) && isAutoplay(game) && !['writing', 'finished'].includes(game.stage.phase);
}

/** Changes whenever the viewer has to confirm again. */
function ratingOf(game: GameView): string {
  return `${partOf(game)} ${game.marks?.edition}`;
}

/** A channel's follow-ups would not reach a crowd, and a share is dealt only to somebody who asks for it. */
function sendsPanels(game: GameView): boolean {
  const { stage } = game;
  return stage.phase === 'rating' && !stage.shares && playingMembers(game).length <= ROOM.peopleWithPanels;
}

/** A new message could cost a form that is still open. */
function needsPanel(game: GameView): boolean {
  const { stage, viewer, hasFormOpen } = game;
  return (
    stage.phase === 'rating' &&
    sendsPanels(game) &&
    may(game, 'rate') &&
    !hasFormOpen &&
    !stage.confirmed.some((side) => side === viewer?.side)
  );
}
