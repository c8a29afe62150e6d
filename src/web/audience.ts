import type { Clock } from '../app/clock.ts';
import type { Snapshot } from '../app/snapshot.ts';
import type { GameView } from '../game/view/game-view.ts';
import type { Cause, Pusher, Viewer } from './pusher.ts';

/** With more browsers than this, news is gathered. Each of them has news all the time, and for all the others. */
const CROWD = 25;
const CROWD_PAUSE_MS = 1000;

export interface Watcher extends Viewer {
  /** The hash of its browser's secret. */
  readonly holder: string;
  /** Its browser has the game open too many times, and this is the oldest. */
  makeWay(): void;
  /** Play again has made `next` of the game. */
  follow(next: Snapshot): void;
}

/** The browsers that have one game open, and the version that they are shown. */
export class Audience {
  /** The oldest comes first. */
  readonly watchers = new Set<Watcher>();
  readonly #clock: Clock;
  readonly #pusher: Pusher;
  #snapshot: Snapshot | undefined;
  #endPause: (() => void) | undefined;
  #hasNews = false;

  constructor(clock: Clock, pusher: Pusher) {
    this.#clock = clock;
    this.#pusher = pusher;
  }

  /** Undefined until the game has been read, and once it is deleted. */
  get snapshot(): Snapshot | undefined {
    return this.#snapshot;
  }

  /** A read may be overtaken by a commit, so an older version is ignored. */
  update(snapshot: Snapshot | undefined): void {
    const before = this.#snapshot;
    if (before && snapshot && snapshot.version <= before.version) return;
    this.#snapshot = snapshot;
    // Those who were waiting for the first read ask for their views themselves.
    if (!before) return;
    if (!snapshot || turnOf(snapshot.game) !== turnOf(before.game)) this.#push('turn');
    else this.#pushNews();
  }

  close(): void {
    this.#endPause?.();
  }

  #pushNews(): void {
    this.#hasNews = true;
    if (this.#endPause) return;
    this.#push('news');
    if (this.watchers.size <= CROWD) return;
    this.#endPause = this.#clock.after(CROWD_PAUSE_MS, () => {
      this.#endPause = undefined;
      if (this.#hasNews) this.#pushNews();
    });
  }

  #push(cause: Cause): void {
    this.#hasNews = false;
    for (const watcher of this.watchers) this.#pusher.ask(watcher, cause);
  }
}

function turnOf({ stage, lettersDrawn }: GameView): string {
  return `${stage.phase} ${lettersDrawn}`;
}
