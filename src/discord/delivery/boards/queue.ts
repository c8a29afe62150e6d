import { LeaseLost } from '../../../app/lease.ts';
import { serves } from '../../../app/shards.ts';
import { snapshotIfOurs } from '../../../app/showing.ts';
import type { Snapshot } from '../../../app/snapshot.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import type { RequestFailure } from '../requests/messenger.ts';
import { type DeliveryContext, Refresh, type RefreshRequest } from './refresh.ts';
import { showGame } from './show-game.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** Why a refresh did not get through: Discord refused it, or it failed in a way that is tried again. */
export type DeliveryFailure = RequestFailure | 'delayed';

interface NextRefresh extends RefreshRequest {
  /** When it was first asked for. */
  since: number;
}

/** What a queue remembers of its latest refresh. The refresh itself would keep a whole game in memory. */
interface LatestRefresh {
  scope: string;
  version: number;
  isFinished: boolean;
  postponed: boolean;
}

interface Wish extends Partial<Pick<RefreshRequest, 'redraw' | 'byTokens'>> {
  /** The version of the game that is to be shown. */
  version?: number;
}

/** Each game has its own queue, so that none waits for another, and only while there is something to do for it. */
export class Queues {
  readonly #context: DeliveryContext;
  readonly #byGame = new Map<string, GameQueue>();

  constructor(context: DeliveryContext) {
    this.#context = context;
  }

  get all(): GameQueue[] {
    return [...this.#byGame.values()];
  }

  /** False if another process shows the games of that server. */
  serves({ scope, daily }: GameView): boolean {
    // A day of the daily round has no boards.
    return !daily && serves(this.#context.app.shards, scope);
  }

  of(id: string): GameQueue {
    const queue = this.#byGame.get(id) ?? new GameQueue(id, this.#context, () => this.#byGame.delete(id));
    this.#byGame.set(id, queue);
    return queue;
  }

  has(id: string): boolean {
    return this.#byGame.has(id);
  }

  isRunning(id: string): boolean {
    return this.#byGame.get(id)?.work !== undefined;
  }

  /** Has this version of the game shown, unless it is shown already or work under way will show it. */
  follow(snapshot: Snapshot): void {
    const { version, shownVersion } = snapshot;
    // The view is built on first use, and most changes have nothing to show.
    if (version <= shownVersion || !this.serves(snapshot.game)) return;
    const queue = this.of(snapshot.game.id);
    if (!queue.covers(version)) queue.request({ version });
  }

  /** Waits for the game's refreshes that are under way, and says what stopped the last of them. */
  async failureOf(id: string): Promise<DeliveryFailure | undefined> {
    const queue = this.#byGame.get(id);
    return queue?.work ?? (queue?.hasFailed ? 'delayed' : undefined);
  }
}

/**
 * Lets one writer at a time change a game's messages: a refresh, or the answer to a press.
 * At most one refresh waits, and it does all that has come up in the meantime.
 */
export class GameQueue {
  readonly id: string;
  readonly #context: DeliveryContext;
  readonly #onEmpty: () => void;
  #work: Promise<DeliveryFailure | undefined> | undefined;
  #next: NextRefresh | undefined;
  #latest: LatestRefresh | undefined;
  /** The highest version of the game that a refresh was asked to show. */
  #version = 0;
  #retry = { failures: 0, at: 0 };

  constructor(id: string, context: DeliveryContext, onEmpty: () => void) {
    this.id = id;
    this.#context = context;
    this.#onEmpty = onEmpty;
  }

  /** While someone is writing: resolves when nobody is, with what stopped the last refresh. */
  get work(): Promise<DeliveryFailure | undefined> | undefined {
    return this.#work;
  }

  get isPostponed(): boolean {
    return !this.#work && !this.#next && this.#latest?.postponed === true;
  }

  get isFinished(): boolean {
    return this.#latest?.isFinished === true;
  }

  get hasFailed(): boolean {
    return this.#retry.failures > 0;
  }

  /** Unknown until a refresh has read the game. */
  get scope(): string | undefined {
    return this.#latest?.scope;
  }

  /** Whether the work under way will show this version of the game, or a sweep will take up what is left of it. */
  covers(version: number): boolean {
    if (this.isPostponed) return version <= (this.#latest?.version ?? 0);
    return this.#work !== undefined && version <= this.#version;
  }

  /** Asks for a refresh. The caller may still add to what is returned, since no refresh starts within this call. */
  request({ version = 0, redraw = false, byTokens }: Wish = {}): RefreshRequest {
    this.#version = Math.max(this.#version, version);
    const next = this.#nextRefresh();
    next.redraw ||= redraw;
    next.byTokens = byTokens ?? next.byTokens;
    this.resume();
    return next;
  }

  /** Starts the waiting refresh, unless someone is writing or the pause after a failure is not over. */
  resume(): void {
    if (this.#isRefreshDue()) this.#work ??= this.#runRefreshes();
  }

  /** Lets the answer to a press write first, and follows it with a refresh. Nobody else may be writing. */
  writeThenRefresh(version: number, write: (request: RefreshRequest) => Promise<void>): Promise<void> {
    const answer = write(this.#nextRefresh());
    this.#work = this.#runRefreshes(answer);
    this.request({ version });
    return answer;
  }

  async #runRefreshes(answer?: Promise<void>): Promise<DeliveryFailure | undefined> {
    await Promise.allSettled([answer]);
    let failure: DeliveryFailure | undefined = this.hasFailed ? 'delayed' : undefined;
    while (this.#isRefreshDue()) failure = await this.#runRefresh();
    this.#work = undefined;
    if (!this.#next && !this.isPostponed) this.#onEmpty();
    return failure;
  }

  async #runRefresh(): Promise<DeliveryFailure | undefined> {
    const { app } = this.#context;
    const request = this.#nextRefresh();
    this.#next = undefined;
    let refresh: Refresh | undefined;
    try {
      const snapshot = await snapshotIfOurs(app, this.id);
      refresh = snapshot && (await Refresh.begin(this.#context, snapshot, request));
      this.#note(refresh);
      const failure = refresh && (await showGame(refresh, request));
      this.#note(refresh);
      this.#retry = { failures: 0, at: 0 };
      // A press that has come in the meantime knows better.
      if (refresh?.route.foundChannelOpen()) this.#nextRefresh().byTokens ??= false;
      if (!failure && !refresh?.postponed)
        this.#context.observer?.delivered(app.clock.elapsed() - request.since);
      return failure;
    } catch (err) {
      if (err instanceof LeaseLost) return undefined;
      app.log.warn({ err, game: this.id }, 'could not deliver, will try again');
      this.#retryLater(request, refresh?.madeHeadway ? 0 : this.#retry.failures);
      return 'delayed';
    }
  }

  #note(refresh: Refresh | undefined): void {
    this.#latest = refresh && {
      scope: refresh.game.scope,
      version: refresh.snapshot.version,
      isFinished: refresh.game.stage.phase === 'finished',
      postponed: refresh.postponed,
    };
  }

  #retryLater(failed: NextRefresh, earlierFailures: number): void {
    const pause = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** earlierFailures);
    this.#retry = { failures: earlierFailures + 1, at: this.#context.app.clock.elapsed() + pause };
    // The failed refresh may have edited messages without saving that, so their fingerprints are not trusted.
    const next = Object.assign(this.#nextRefresh(), { since: failed.since, redraw: true });
    next.byTokens ??= failed.byTokens;
    for (const messageId of failed.rewritten.keys()) next.rewritten.set(messageId, null);
    for (const [messageId, channelId] of failed.unknownBoards) next.unknownBoards.set(messageId, channelId);
  }

  #isRefreshDue(): boolean {
    return this.#next !== undefined && this.#retry.at <= this.#context.app.clock.elapsed();
  }

  #nextRefresh(): NextRefresh {
    const since = this.#context.app.clock.elapsed();
    this.#next ??= {
      since,
      rewritten: new Map(),
      unknownBoards: new Map(),
      pressed: new Map(),
      redraw: false,
    };
    return this.#next;
  }
}
