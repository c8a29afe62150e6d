import type { Advice } from '../../game/advice.ts';
import { NO_ADVICE } from '../../game/advice.ts';
import type { Decision } from '../../game/decide.ts';
import type { GameEvent } from '../../game/events.ts';
import { areSecret } from '../../game/events.ts';
import { isOwnTime } from '../../game/pace.ts';
import type { Game } from '../../game/state.ts';
import { dueAt } from '../../game/time.ts';
import { errorCode } from '../../store/failure.ts';
import type { StoredGame } from '../../store/format.ts';
import { insertGame, readGame, readHead } from '../../store/games.ts';
import { erasePlayer } from '../../store/people.ts';
import { type Save, saveGame } from '../../store/save.ts';
import type { App, Caller } from '../app.ts';
import { withFindings } from '../daily/findings.ts';
import { listsOf, stylesOf } from '../lists.ts';
import { type Snapshot, snapshotOf } from '../snapshot.ts';
import { type Batch, decideBatch, type Request } from './batch.ts';
import { Copies } from './copies.ts';
import { type RoundFacts, roundFactsOf, withoutEarlierEntries } from './round-facts.ts';
import { rowsFor } from './rows.ts';

/** The SQLSTATEs of bad data and broken constraints. Nothing is committed then, and one request may be the cause. */
const REFUSED_DATA = /^2[23]...$/;

/** How long a request that can wait does so. However many people type, a game then commits this often at most. */
const WAIT_MS = 300;

export interface Changed {
  /** The commit that holds the change. It may hold later ones too. */
  stored: StoredGame;
  decision: Decision;
}

/** What a front end hears after a commit of this process. */
export interface GameChange {
  gameId: string;
  snapshot: Snapshot;
  events: readonly GameEvent[];
  /** The callers' requests that the commit holds. A deadline or a deletion has none. */
  requestNumbers: string[];
}

interface QueuedRequest extends Request {
  resolve(changed: Changed | undefined): void;
  reject(error: unknown): void;
}

type Dependencies = Pick<App, 'db' | 'clock' | 'log' | 'onCommit'>;

/**
 * The one way to read and change a game. It keeps the last committed version of each live game and decides on that
 * copy, but the database checks the copy before anybody is told anything, so other processes may write too.
 */
export class LiveGames {
  readonly #app: Dependencies;
  readonly #copies = new Copies();
  /** By game id: the requests that are not answered yet, in the order of their arrival. */
  readonly #queues = new Map<string, QueuedRequest[]>();

  /** By game id: the commit that is under way. It never rejects. */
  readonly #commits = new Map<string, Promise<unknown>>();

  /** By game id: the requests that can wait, until their time is up or one comes that cannot. */
  readonly #waiting = new Map<string, { requests: QueuedRequest[]; cancel(): void }>();

  readonly #listeners = new Set<(change: GameChange) => void>();

  constructor(app: Dependencies) {
    this.#app = app;
  }

  /** Calls `listener` after each commit that has changed a game, and before any caller is answered. */
  listen(listener: (change: GameChange) => void): void {
    this.#listeners.add(listener);
  }

  /** The copy in memory, which may be out of date. Use it only for a guess that a later read or change checks. */
  lastKnown(id: string): StoredGame | undefined {
    return this.#copies.get(id)?.stored;
  }

  async read(id: string): Promise<StoredGame | undefined> {
    const isLarge = Boolean(this.lastKnown(id)?.parts.size);
    const checked = isLarge && (await this.#checkedCopy(id));
    if (checked) return checked;
    const known = this.#copies.get(id);
    const stored = await readGame(this.#app.db, id, known?.stored);
    // A commit may have left a newer copy while this was on its way.
    const hasChanged = stored?.version !== known?.stored.version && this.#copies.get(id) === known;
    if (hasChanged) this.#copies.set(id, stored && { stored, facts: undefined });
    return stored;
  }

  /**
   * The copy, if no other process has changed the game. In a crowd a read often meets a commit of this process, and
   * would otherwise fetch and parse the whole game that this commit is about to leave in memory.
   */
  async #checkedCopy(id: string): Promise<StoredGame | undefined> {
    const before = this.lastKnown(id)?.version ?? 0;
    const head = await readHead(this.#app.db, id);
    if (!head) return undefined;
    if (head.version > (this.lastKnown(id)?.version ?? 0)) await this.#commits.get(id);
    const copy = this.lastKnown(id);
    if (copy?.version === head.version) return head.complete(copy);
    // A higher version is only certain if it was committed since the read began.
    return copy && copy.version > Math.max(before, head.version) ? copy : undefined;
  }

  /**
   * Stores a new game. Returns nothing if its ID or venue is taken, or for another reason that `insertGame` lists.
   */
  async add(
    game: Game,
    opener: Pick<Caller, 'requestNumber' | 'scopeEndsWithGames'>,
  ): Promise<StoredGame | undefined> {
    const stored = await insertGame(this.#app.db, game, game.activeAt, opener);
    if (!stored) return undefined;
    this.#app.onCommit?.(stored);
    this.#copies.set(game.id, { stored, facts: undefined });
    this.#announce(stored, [], [opener]);
    return stored;
  }

  /** Resolves after the commit, or to nothing if there is no such game. */
  change(id: string, request: Request): Promise<Changed | undefined> {
    return new Promise((resolve, reject) => {
      const queued = { ...request, resolve, reject };
      if (!request.canWait) return this.#enqueue(id, [queued]);
      const waiting = this.#waiting.get(id) ?? {
        requests: [],
        cancel: this.#app.clock.after(WAIT_MS, () => this.#enqueue(id, [])),
      };
      this.#waiting.set(id, waiting);
      waiting.requests.push(queued);
    });
  }

  /** The waiting requests go first, so that what was typed before a Stop or a deadline is decided before it. */
  #enqueue(id: string, requests: QueuedRequest[]): void {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    waiting?.cancel();
    const queue = this.#queues.get(id) ?? [];
    const isDraining = this.#queues.has(id);
    this.#queues.set(id, queue);
    queue.push(...(waiting?.requests ?? []), ...requests);
    if (!isDraining) void this.#drain(id, queue);
  }

  /** Whatever queues up during one commit shares the next. */
  async #drain(id: string, queue: QueuedRequest[]): Promise<void> {
    while (queue.length > 0) {
      const answered = this.#answerFirst(id, [...queue]);
      this.#commits.set(id, answered);
      queue.splice(0, await answered);
    }
    this.#commits.delete(id);
    this.#queues.delete(id);
  }

  /** Answers the requests that fit into one commit, and returns how many those were. */
  async #answerFirst(id: string, requests: QueuedRequest[]): Promise<number> {
    try {
      const { stored, batch } = (await this.#commit(id, requests)) ?? {};
      const answered = requests.slice(0, batch?.steps.length);
      for (const [index, { resolve, reject }] of answered.entries()) {
        const step = batch?.steps[index];
        if (step && 'error' in step) reject(step.error);
        else resolve(stored && step && { stored, decision: step.decision });
      }
      return answered.length;
    } catch (error) {
      if (requests.length > 1 && REFUSED_DATA.test(errorCode(error) ?? ''))
        return this.#answerFirst(id, requests.slice(0, 1));
      // The statement may have been committed all the same.
      this.#copies.set(id, undefined);
      for (const { reject } of requests) reject(error);
      return requests.length;
    }
  }

  async #commit(id: string, requests: Request[]): Promise<{ stored: StoredGame; batch: Batch } | undefined> {
    const app = this.#app;
    let copy = this.#copies.get(id);
    for (let isChecked = !copy; ; isChecked = true) {
      const before = copy?.stored ?? (await readGame(app.db, id));
      if (!before) return undefined;
      let facts = await roundFactsOf(app, before.game, copy?.facts);
      const batch = decideBatch(
        before.game,
        requests,
        app.clock.now(),
        await adviceFor(app, before.game, facts, requests),
      );
      let stored: StoredGame | undefined = before;
      if (batch.events.length > 0) {
        const save = await saveOf(app, before.game, batch, facts);
        facts = withoutEarlierEntries(await roundFactsOf(app, batch.game, facts), batch.events);
        stored = await this.#save(before, save, batch);
      } else if (!isChecked) {
        // Nothing is saved, so no version check has shown that the copy was current. Read the row before answering.
        stored = await readGame(app.db, id, before);
        if (stored?.version !== before.version) stored = undefined;
      }
      copy = stored && { stored, facts };
      if (stored) app.onCommit?.(stored, batch);
      this.#copies.set(id, copy);
      if (!stored) continue;
      const decided = batch.steps.map(({ request }) => request);
      if (batch.events.length > 0) this.#announce(stored, batch.events, decided);
      return { stored, batch };
    }
  }

  #announce(
    stored: StoredGame,
    events: readonly GameEvent[],
    requests: Pick<Request, 'requestNumber'>[],
  ): void {
    const requestNumbers = requests.flatMap(({ requestNumber }) => requestNumber ?? []);
    const change = { gameId: stored.game.id, snapshot: snapshotOf(stored), events, requestNumbers };
    for (const listener of this.#listeners) listener(change);
  }

  /** Erasing a person takes several statements, and so a transaction. */
  #save(before: StoredGame, save: Save, { events }: Batch): Promise<StoredGame | undefined> {
    const forgotten = events.find((event) => event.type === 'forgotten');
    if (!forgotten) return saveGame(this.#app.db, before, save);
    return this.#app.db.transaction(async (tx) => {
      const stored = await saveGame(tx, before, save);
      if (stored) await erasePlayer(tx, before.game.id, forgotten.userId, forgotten.rounds);
      return stored;
    });
  }
}

async function adviceFor(
  app: Dependencies,
  game: Game,
  facts: RoundFacts | undefined,
  requests: Request[],
): Promise<Advice> {
  if (!facts) return NO_ADVICE;
  const lists = listsOf(app, game, facts.pack);
  // A form must open within three seconds, so a process reads its first lists while people go on writing.
  const reading = { styles: await stylesOf(game), articles: facts.articles };
  if (requests.every((request) => keepsWriting(game, request))) return { ...NO_ADVICE, ...reading };
  return {
    lists: await withFindings(app.clock, game, await lists),
    ...reading,
    precedents: facts.precedents,
  };
}

/** Opening a form never ends the writing, nor does submitting one in a live game, unless a deadline fires as well. */
function keepsWriting(game: Game, { form, receivedAt }: Request): boolean {
  const isAboutForm = form === 'opens' || (form === 'submits' && !isOwnTime(game));
  return (
    isAboutForm && game.stage.phase === 'writing' && receivedAt < (dueAt(game) ?? Number.POSITIVE_INFINITY)
  );
}

async function saveOf(
  app: Dependencies,
  before: Game,
  { game, events }: Batch,
  facts: RoundFacts | undefined,
): Promise<Save> {
  return {
    game,
    // A day has no boards, and its post follows only its revision.
    isSecret: game.daily ? game.revision === before.revision : areSecret(events),
    rows: await rowsFor(app, game, events, facts?.earlierEntries),
    reliesOn: events.some(({ type }) => type === 'ratingOpened') ? facts?.topic : undefined,
  };
}
