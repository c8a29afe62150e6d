import type { Clock } from '../app/clock.ts';
import { doneWithin } from '../app/timeouts.ts';

/** Views are drawn for this long at a stretch, so that an answer on Discord never waits longer for its next step. */
const SLICE_MS = 4;
/**
 * A new phase gets as long as all else has just taken, within these bounds. A room's typing can fill each turn of the
 * event loop, and with short stretches Stop would then take longer than the grace.
 */
const TURN_SLICE_MS = { min: 20, max: 200 };
/** On a bot that is always answering somebody, browsers would otherwise never get their turn. */
const LONGEST_WAIT_MS = 50;
/** So many views may be waiting for the database, whose connections are Discord's too. A new phase does not wait. */
const MOST_UNDER_WAY = 2;

/** Why a view is due, the most urgent first: a new phase such as Stop, the phone's own request, or anything else. */
const CAUSES = ['turn', 'own', 'news'] as const;
export type Cause = (typeof CAUSES)[number];

export interface Viewer {
  /** Sends the present view, if it differs from the last. Never rejects. */
  show(): Promise<void>;
}

/** Shares the processor between the views of all browsers and Discord's answers. */
export class Pusher {
  readonly #clock: Clock;
  readonly #answers: () => Promise<void>[];
  readonly #due: Record<Cause, Set<Viewer>> = { turn: new Set(), own: new Set(), news: new Set() };
  readonly #waiting = new Map<Viewer, (() => void)[]>();
  readonly #showing = new Set<Promise<void>>();
  #work: Promise<void> | undefined;
  #interrupt = (): void => {};

  /** `answers` returns the answers to Discord that are under way. */
  constructor(clock: Clock, answers: () => Promise<void>[]) {
    this.#clock = clock;
    this.#answers = answers;
  }

  /** However often a viewer is asked for before its turn, it is shown once. */
  ask(viewer: Viewer, cause: Cause): void {
    this.#due[cause].add(viewer);
    if (cause !== 'news') this.#interrupt();
    this.#work ??= this.#showAll();
  }

  /** Resolves when the viewer has been sent all that has happened so far. */
  bringUpToDate(viewer: Viewer): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.set(viewer, [...(this.#waiting.get(viewer) ?? []), resolve]);
      this.ask(viewer, 'own');
    });
  }

  /** Resolves when the answers that are under way have been sent, or have had their head start. */
  async letDiscordAnswer(): Promise<void> {
    const answers = this.#answers();
    if (answers.length > 0) await doneWithin(this.#clock, LONGEST_WAIT_MS, Promise.all(answers));
  }

  async idle(): Promise<void> {
    while (this.#work || this.#showing.size > 0) await Promise.all([this.#work, ...this.#showing]);
  }

  async #showAll(): Promise<void> {
    // The answer to the press that caused the change leaves first.
    let pausedAt = this.#clock.elapsed();
    await this.#clock.letOthersRun();
    while (this.#nextCause()) {
      await this.#giveWay();
      const nextTurn = this.#clock.letOthersRun();
      const from = this.#clock.elapsed();
      const turnMs = Math.min(Math.max(from - pausedAt, TURN_SLICE_MS.min), TURN_SLICE_MS.max);
      for (let viewer = this.#take(); viewer; viewer = this.#take()) {
        // A view that waits for the database holds up no other.
        await Promise.race([this.#show(viewer), nextTurn]);
        if (this.#clock.elapsed() - from >= (this.#nextCause() === 'turn' ? turnMs : SLICE_MS)) break;
      }
      pausedAt = this.#clock.elapsed();
      await nextTurn;
    }
    this.#work = undefined;
  }

  async #giveWay(): Promise<void> {
    const interrupted = new Promise<void>((resolve) => {
      this.#interrupt = resolve;
    });
    if (this.#isHeldBack()) await Promise.race([...this.#showing, interrupted]);
    if (this.#nextCause() === 'news') await Promise.race([this.letDiscordAnswer(), interrupted]);
  }

  #isHeldBack(): boolean {
    return this.#nextCause() !== 'turn' && this.#showing.size >= MOST_UNDER_WAY;
  }

  #nextCause(): Cause | undefined {
    return CAUSES.find((cause) => this.#due[cause].size > 0);
  }

  #take(): Viewer | undefined {
    if (this.#isHeldBack()) return undefined;
    const [viewer] = this.#due[this.#nextCause() ?? 'news'];
    if (viewer) for (const cause of CAUSES) this.#due[cause].delete(viewer);
    return viewer;
  }

  #show(viewer: Viewer): Promise<void> {
    const waiting = this.#waiting.get(viewer) ?? [];
    this.#waiting.delete(viewer);
    const showing = viewer.show().then(() => {
      this.#showing.delete(showing);
      for (const resolve of waiting) resolve();
    });
    this.#showing.add(showing);
    return showing;
  }
}
