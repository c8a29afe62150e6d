import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { App } from '../../../app/app.ts';
import { latestSnapshot } from '../../../app/showing.ts';
import type { Outcome, Snapshot } from '../../../app/snapshot.ts';
import type { Origin } from '../../origin.ts';
import { boardsNeedToken } from '../../posting.ts';
import { liveKey, wantedKeys } from '../../views/board/key.ts';
import type { Screen } from '../../views/screen.ts';
import { drawBoard, drawDm, dueDm } from '../boards/draw.ts';
import type { Queues } from '../boards/queue.ts';
import type { DeliveryContext } from '../boards/refresh.ts';
import { fingerprintOf, isFingerprint } from '../requests/payload.ts';
import { keepTokenAndRefresh } from './boards-after.ts';
import type { Exchange } from './exchange.ts';
import { type FromMessage, isPrivate, optionsOf, update } from './source.ts';

const BEYOND_ANSWER: readonly (number | string)[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
];

/** The token that posted such a board has expired, or soon will. */
const OLD_BOARD_MS = 10 * 60_000;

/** Sends what has to follow the answer. The pressed board is not removed before that is done. */
type Follow = () => Promise<unknown>;

/**
 * What the answer to a press does for the board, or the DM with conflicts, that the press was on. An answer is quick
 * and outside Discord's global limit, and where boards travel on tokens it may be the only way to reach one.
 */
export class BoardPress {
  readonly #context: DeliveryContext;
  readonly #queues: Queues;
  readonly #encounter: { origin: Origin; outcome: Outcome };
  readonly #source: FromMessage;
  readonly #isOnBoard: boolean;

  constructor(
    context: DeliveryContext,
    queues: Queues,
    { origin, intent }: Exchange,
    outcome: Outcome,
    source: FromMessage,
  ) {
    this.#context = context;
    this.#queues = queues;
    this.#encounter = { origin, outcome };
    this.#source = source;
    // Play again leads to another game than the one whose board it is on.
    const isOfGame = intent !== undefined && 'game' in intent && intent.game === outcome.game.id;
    this.#isOnBoard =
      isOfGame &&
      !isPrivate(this.#encounter, source) &&
      isFingerprint(source.message.components[0]?.id ?? undefined);
  }

  /** Answers by bringing the pressed message up to date. Returns false if the press still needs an answer. */
  async redraw(follow?: Follow): Promise<boolean> {
    const { origin, outcome } = this.#encounter;
    // Where the bot cannot post, no new board would follow, so the next step is shown privately.
    const isShutOut = origin.botLacks.length > 0 || outcome.snapshot.shown.blocked;
    if ((isShutOut && !boardsNeedToken(this.#encounter)) || !this.#queues.serves(outcome.game)) return false;
    return this.#attempt(() => this.#write(follow));
  }

  /**
   * If the pressed board is out of the tokens' reach, or soon will be, this spends the answer on that board, so that
   * the press's token can edit it later. `follow` then sends what the person is to see.
   */
  async regain(isRedrawnAnyway: boolean, follow: Follow): Promise<void> {
    const { origin, outcome } = this.#encounter;
    if (!this.#isOnBoard || !boardsNeedToken(this.#encounter)) return;
    // What the person is to see must not wait for the channel's limit.
    if (!this.#context.followUps.hasRoom(origin.caller.venueId, 'board')) return;
    if (this.#isLost) {
      // A form may have outlived the board that it was opened on.
      if (!this.#source.isModalSubmit())
        await this.#attempt(() => this.#answer(this.#source.deferUpdate(), follow));
      return;
    }
    const isOld = origin.caller.receivedAt - this.#source.message.createdTimestamp > OLD_BOARD_MS;
    if ((isOld || !outcome.snapshot.shown.byTokens) && !isRedrawnAnyway) await this.redraw(follow);
  }

  retireIfLost(): void {
    const { game } = this.#encounter.outcome;
    const { id, channelId } = this.#source.message;
    if (this.#isOnBoard && this.#isLost && this.#queues.serves(game))
      this.#queues.of(game.id).request().unknownBoards.set(id, channelId);
  }

  /** Whether the game has lost track of the pressed board, which Discord still shows. */
  get #isLost(): boolean {
    const { id } = this.#source.message;
    const { boards } = this.#encounter.outcome.snapshot.shown;
    return !boards.some(({ messageId }) => messageId === id) && !this.#context.removed.has(id);
  }

  async #write(follow: Follow | undefined): Promise<boolean> {
    const { origin, outcome } = this.#encounter;
    const { snapshot } = outcome;
    const source = this.#source;
    const { id } = source.message;
    const due = await dueFor(this.#context.app, snapshot, id);
    if (!due || this.#context.removed.has(id)) return false;
    const queue = this.#queues.of(outcome.game.id);
    // While the game's messages are being written, the press is only acknowledged, and the next refresh edits.
    if (queue.work !== undefined) {
      const { rewritten } = queue.request({ version: snapshot.version });
      // The saved fingerprint is not trusted, since an earlier answer may have put another screen into the DM, and a
      // board on tokens may have been folded.
      if (due.kind === 'dm' || (due.kind !== 'outdatedBoard' && snapshot.shown.byTokens))
        rewritten.set(id, null);
      return this.#answer(source.deferUpdate(), follow);
    }
    await queue.writeThenRefresh(snapshot.version, async (request) => {
      // An outdated board stays until the next is there, since the press's token may take no follow-up once it is
      // gone. A picture is left to the refresh, since an upload can take longer than an answer may.
      if (due.kind === 'outdatedBoard' || due.kind === 'illustratedBoard') {
        if (due.kind === 'illustratedBoard' && snapshot.shown.byTokens) request.rewritten.set(id, null);
        await this.#answer(source.deferUpdate(), follow);
        request.pressed.set(id, { webhook: origin.webhook, id: '@original' });
        return;
      }
      const fingerprint = fingerprintOf(due.screen);
      // If the update fails, it may or may not have reached the message.
      request.rewritten.set(id, null);
      // An edit notifies nobody, but it takes the highlight from every mention that it does not allow.
      const allowedMentions = { parse: [], users: due.screen.pings };
      await this.#answer(update(source, { ...optionsOf(due.screen, fingerprint), allowedMentions }), follow);
      request.rewritten.set(id, fingerprint);
    });
    return true;
  }

  /** The token is kept at once, since the refresh that follows would otherwise post the next board on an older one. */
  async #answer(callback: Promise<unknown>, follow: Follow | undefined): Promise<true> {
    const { origin, outcome } = this.#encounter;
    await callback;
    if (boardsNeedToken(this.#encounter)) {
      const { id, channelId } = this.#source.message;
      const request = await keepTokenAndRefresh(this.#context.app, this.#queues, origin, outcome.game, id);
      // A refresh that is under way may give this board up as out of reach.
      if (this.#isOnBoard) request?.unknownBoards.set(id, channelId);
    }
    await follow?.();
    return true;
  }

  async #attempt(answer: () => Promise<boolean>): Promise<boolean> {
    try {
      return await answer();
    } catch (err) {
      // A filter may block the board, or the database fail to give its record. The action is saved all the same.
      this.#context.app.log.debug({ err }, 'could not redraw the pressed message');
      if (err instanceof DiscordAPIError && BEYOND_ANSWER.includes(err.code)) throw err;
      return false;
    }
  }
}

async function dueFor(
  app: App,
  snapshot: Snapshot,
  messageId: string,
): Promise<
  | { kind: 'dm' | 'board'; screen: Screen }
  | { kind: 'outdatedBoard' }
  | { kind: 'illustratedBoard' }
  | undefined
> {
  const { game, shown } = snapshot;
  if (shown.dm?.sent?.messageId === messageId) return { kind: 'dm', screen: drawDm(snapshot, shown.dm) };
  const board = shown.boards.find((each) => each.messageId === messageId);
  if (!board) return undefined;
  if (!wantedKeys(game).includes(board.key)) return { kind: 'outdatedBoard' };
  // The final board has no next step of its own, so whoever presses it is answered privately.
  if (game.stage.phase === 'finished' && game.scoredRounds > 0 && board.key === liveKey(game))
    return undefined;
  if (board.picture?.attached) return { kind: 'illustratedBoard' };
  return { kind: 'board', screen: (await drawBoard(app, game, shown, board.key)).screen };
}

/**
 * Discord sends every press in a DM to the first shard, whose process may not be the one that delivers the game.
 * Its answer can then land after the other's last edit, so it rewrites the DM until the game has not changed since.
 */
export async function settlePressedDm(app: App, snapshot: Snapshot, source: FromMessage): Promise<void> {
  const addressee = dueDm(snapshot.game);
  if (!addressee) return;
  let shown = drawDm(snapshot, addressee);
  for (;;) {
    const latest = await latestSnapshot(app, snapshot.game.id);
    const due = latest && drawDm(latest, addressee);
    if (!due || fingerprintOf(due) === fingerprintOf(shown)) return;
    await source.editReply(optionsOf(due));
    shown = due;
  }
}
