import type { App } from '../../app/app.ts';
import type { Observer } from '../../app/observer.ts';
import { serves } from '../../app/shards.ts';
import type { Snapshot } from '../../app/snapshot.ts';
import type { Undelivered } from '../../store/find.ts';
import type { Painter } from '../pictures/painter.ts';
import { Recent } from '../recent.ts';
import { wantedKeys } from '../views/board/key.ts';
import { movedOnScreen } from '../views/board/lobby.ts';
import type { Screen } from '../views/screen.ts';
import { Backlog } from './backlog.ts';
import { drawBoard, drawDm } from './draw.ts';
import type { Messenger, Obstacle } from './messenger.ts';
import { printOf } from './payload.ts';
import { type News, reconcile } from './reconcile.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;
const POSTPONED_PER_SWEEP = 10;
const REMEMBERED_REMOVALS = 1000;

/** Why a pass did not get through: Discord refused it, or it failed in a way that is tried again. */
export type Setback = Obstacle | 'delayed';

/** One game's queue of length one: whatever comes up during a pass is done by the next. */
interface Lane {
  news: News;
  wanted: boolean;
  /** Waits for requests to spare. */
  postponed: boolean;
  /** When the oldest change came up that no pass has in hand. */
  wantedAt: number | undefined;
  running: Promise<Setback | undefined> | undefined;
  /** The latest version known to have been saved before a pass was asked for. */
  version: number;
  failures: number;
  retryAt: number;
  /** Answers to interactions that are rewriting one of the game's messages right now. */
  answering: number;
  /** Counts passes and answers begun, to tell whether two overlapped. */
  writes: number;
  leaving: Set<string>;
}

/** The message that a pressed button is on, as the interaction's own answer can change it. */
export interface Pressed {
  messageId: string;
  update(screen: Screen, print: number): Promise<void>;
  remove(): Promise<void>;
}

/** Keeps Discord showing what the database holds. Each game has a lane, so none waits for another. */
export class Delivery {
  readonly messenger: Messenger;
  readonly painter: Painter | undefined;
  readonly #app: App;
  readonly #observer: Observer | undefined;
  readonly #lanes = new Map<string, Lane>();
  readonly #backlog = new Backlog();
  /** A press may still be on its way when its board is removed. */
  readonly #removed = new Recent(REMEMBERED_REMOVALS);
  #venueChanges = 0;

  constructor(app: App, messenger: Messenger, observer?: Observer, painter?: Painter) {
    this.painter = painter;
    this.#observer = observer;
    this.#app = app;
    this.messenger = messenger;
  }

  /** Delivers a change just made, unless another process serves that server and will find it. */
  follow({ game, version, shownVersion }: Snapshot): void {
    if (version <= shownVersion || !serves(this.#app.shards, game.guildId)) return;
    const lane = this.#laneOf(game.id);
    if (!lane.running || version > lane.version) this.refresh(game.id, version);
  }

  refresh(id: string, version = 0): void {
    const lane = this.#laneOf(id);
    lane.version = Math.max(lane.version, version);
    lane.wanted = true;
    lane.wantedAt ??= this.#app.clock.now();
    if (lane.running || lane.retryAt > this.#app.clock.now()) return;
    lane.running = this.#run(id, lane);
  }

  redraw(id: string): void {
    this.#laneOf(id).news.redraw = true;
    this.refresh(id);
  }

  /** Someone has pressed a board of this game. If that is one the game has lost track of, it is removed. */
  notePress({ game, shown }: Snapshot, channelId: string, messageId: string): void {
    if (!serves(this.#app.shards, game.guildId)) return;
    if (this.#removed.has(messageId) || shown.boards.some((board) => board.messageId === messageId)) return;
    this.#laneOf(game.id).news.unknown.set(messageId, channelId);
    this.refresh(game.id);
  }

  /** A pass under way may have met an obstacle that is gone now, and has yet to note it in the database. */
  noteVenueChange(): void {
    this.#venueChanges += 1;
  }

  /** Takes up games that nothing is delivering yet, and retries whose pause is over. */
  catchUp(undelivered: readonly Undelivered[]): void {
    const next = this.#backlog.next(undelivered, {
      has: (id) => this.#lanes.has(id),
      isRunning: (id) => this.#lanes.get(id)?.running !== undefined,
    });
    for (const { id, isInherited } of next) this[isInherited ? 'redraw' : 'refresh'](id);
    let spare = this.messenger.budget.isTight ? 0 : POSTPONED_PER_SWEEP;
    for (const [id, lane] of this.#lanes) {
      const resumes = lane.postponed && !lane.running && spare > 0;
      if (resumes) spare -= 1;
      if (lane.wanted || resumes) this.refresh(id);
    }
  }

  /** Waits for the game's passes that are under way, and says what stopped the last of them. */
  async setbackOf(id: string): Promise<Setback | undefined> {
    const lane = this.#lanes.get(id);
    return lane?.running ?? (lane?.failures ? 'delayed' : undefined);
  }

  /** Resolves when no pass is under way. */
  async idle(): Promise<void> {
    for (;;) {
      const running = [...this.#lanes.values()].flatMap((lane) => lane.running ?? []);
      if (running.length === 0) return;
      await Promise.all(running);
    }
  }

  /**
   * Brings the pressed message up to date through the interaction's answer, which is the quickest way and
   * outside Discord's global limit. Returns false, with nothing sent, if it is not the game's board or DM.
   */
  async answerThrough(stored: Snapshot, pressed: Pressed): Promise<boolean> {
    const { game, shown } = stored;
    const board = shown.boards.find(({ messageId }) => messageId === pressed.messageId);
    if (!serves(this.#app.shards, game.guildId)) return false;
    if (this.#lanes.get(game.id)?.leaving.has(pressed.messageId)) return false;
    if (shown.dm?.sent?.messageId === pressed.messageId) {
      await this.#rewrite(stored, pressed, drawDm(stored, shown.dm));
    } else if (board && wantedKeys(game).includes(board.key)) {
      const { screen, scoreboard } = await drawBoard(this.#app, game, shown, board.key);
      // Only the lane knows for sure which file the message holds.
      if (scoreboard) return false;
      await this.#rewrite(stored, pressed, screen);
    } else if (board) {
      await this.#rewrite(stored, pressed, movedOnScreen(game), true);
    } else return false;
    return true;
  }

  async #rewrite(stored: Snapshot, pressed: Pressed, screen: Screen, thenRemove = false): Promise<void> {
    const lane = this.#laneOf(stored.game.id);
    const startedAlone = !lane.running && lane.answering === 0;
    lane.answering += 1;
    lane.writes += 1;
    if (thenRemove) lane.leaving.add(pressed.messageId);
    const { writes } = lane;
    let outcome: number | null | 'removed' = null;
    try {
      const print = printOf(screen);
      await pressed.update(screen, print);
      // Of two writes that overlap, either may have landed last.
      if (startedAlone && lane.writes === writes) outcome = print;
      if (thenRemove)
        outcome = await pressed.remove().then(
          () => 'removed' as const,
          () => null,
        );
    } finally {
      lane.answering -= 1;
      if (outcome === 'removed') this.#removed.add(pressed.messageId);
      const { messages, released } = lane.news;
      if (messages.get(pressed.messageId) !== 'removed') messages.set(pressed.messageId, outcome);
      if (thenRemove) released.add(pressed.messageId);
      this.refresh(stored.game.id, stored.version);
    }
  }

  async #run(id: string, lane: Lane): Promise<Setback | undefined> {
    const { clock, log } = this.#app;
    const noteHeadway = (): void => {
      lane.failures = 0;
    };
    const means = { app: this.#app, messenger: this.messenger, painter: this.painter, noteHeadway };
    let setback: Setback | undefined;
    while (lane.wanted && lane.retryAt <= clock.now()) {
      const { news, wantedAt } = lane;
      lane.wantedAt = undefined;
      lane.news = noNews();
      lane.wanted = false;
      lane.writes += 1;
      try {
        for (const messageId of news.released) lane.leaving.delete(messageId);
        const venueChanges = this.#venueChanges;
        const { obstacle, postponed } = await reconcile(means, id, news, lane.leaving);
        setback = obstacle;
        if (obstacle && venueChanges !== this.#venueChanges && !news.isSecondTry) {
          lane.wanted = true;
          lane.news.isSecondTry = true;
        }
        lane.failures = 0;
        lane.postponed = postponed;
        if (!obstacle && !postponed && wantedAt !== undefined)
          this.#observer?.delivered(clock.now() - wantedAt);
      } catch (err) {
        log.warn({ err, game: id }, 'could not deliver, will try again');
        setback = 'delayed';
        lane.retryAt = clock.now() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** lane.failures);
        lane.failures += 1;
        lane.wantedAt = wantedAt ?? lane.wantedAt;
        lane.wanted = true;
        // What the pass had learnt may not have been saved.
        lane.news.redraw = true;
        for (const messageId of news.messages.keys()) lane.news.messages.set(messageId, null);
        for (const [messageId, channelId] of news.unknown) lane.news.unknown.set(messageId, channelId);
      }
    }
    lane.running = undefined;
    for (const messageId of lane.leaving) if (lane.answering === 0) this.#removed.add(messageId);
    if (!lane.wanted && !lane.postponed && lane.answering === 0) this.#lanes.delete(id);
    return setback;
  }

  #laneOf(id: string): Lane {
    const lane = this.#lanes.get(id) ?? {
      news: noNews(),
      wanted: false,
      postponed: false,
      wantedAt: undefined,
      running: undefined,
      version: 0,
      failures: 0,
      retryAt: 0,
      answering: 0,
      writes: 0,
      leaving: new Set(),
    };
    this.#lanes.set(id, lane);
    return lane;
  }
}

function noNews(): News {
  return { messages: new Map(), released: new Set(), unknown: new Map(), redraw: false, isSecondTry: false };
}
