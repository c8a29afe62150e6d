import type { App } from '../app/app.ts';
import { outdated, rematchElsewhere } from '../app/browser/elsewhere.ts';
import { snapshotFor } from '../app/browser/seat.ts';
import { skipUnreadable } from '../app/look.ts';
import type { Snapshot } from '../app/snapshot.ts';
import { refuse } from '../game/refusal.ts';
import { Audience, type Watcher } from './audience.ts';
import { DOOR } from './door/limits.ts';
import type { Pusher } from './pusher.ts';

/** Keeps the audience of every game that a browser has open up to date. */
export class Audiences {
  readonly #app: App;
  readonly #pusher: Pusher;
  readonly #byGame = new Map<string, Audience>();
  /** By game: the read that all who arrive together share. */
  readonly #reads = new Map<string, Promise<void>>();
  #waiting = 0;

  constructor(app: App, pusher: Pusher) {
    this.#app = app;
    this.#pusher = pusher;
    app.games.listen(({ gameId, snapshot, events }) => {
      this.#byGame.get(gameId)?.update(snapshot);
      // Only a new game is announced without events.
      if (events.length === 0) this.#offer(snapshot);
    });
  }

  /** To be called before the game is read, so that no commit falls between the two. */
  enter(gameId: string, watcher: Watcher): Audience {
    const audience = this.#byGame.get(gameId) ?? new Audience(this.#app.clock, this.#pusher);
    this.#byGame.set(gameId, audience);
    audience.watchers.add(watcher);
    const tabs = [...audience.watchers].filter(({ holder }) => holder === watcher.holder);
    if (tabs.length > DOOR.sockets.perBrowserAndGame) tabs[0]?.makeWay();
    return audience;
  }

  leave(gameId: string, watcher: Watcher): void {
    const audience = this.#byGame.get(gameId);
    audience?.watchers.delete(watcher);
    if (audience?.watchers.size !== 0) return;
    audience.close();
    this.#byGame.delete(gameId);
  }

  read(gameId: string): Promise<void> {
    const read =
      this.#reads.get(gameId) ??
      this.inTurn(() => this.#refresh(gameId)).finally(() => this.#reads.delete(gameId));
    this.#reads.set(gameId, read);
    return read;
  }

  /** Anybody can cause these queries, so they run one at a time, and each lets Discord's answers go first. */
  async inTurn<Result>(query: () => Promise<Result>): Promise<Result> {
    if (this.#waiting >= DOOR.waitingArrivals) refuse({ code: 'tooFast' });
    this.#waiting += 1;
    return this.#app.locks
      .acquire('browsers arriving', async () => {
        await this.#app.clock.letOthersRun();
        await this.#pusher.letDiscordAnswer();
        return query();
      })
      .finally(() => {
        this.#waiting -= 1;
      });
  }

  /** Finds what a tool or another process has changed. */
  async sweep(): Promise<void> {
    const snapshots = [...this.#byGame.values()].flatMap(({ snapshot }) => snapshot ?? []);
    for (const id of await outdated(this.#app, snapshots)) await this.#refresh(id);
    for (const snapshot of snapshots) {
      const next = await rematchElsewhere(this.#app, snapshot).catch(skipUnreadable);
      if (next) this.#offer(next);
    }
  }

  async #refresh(gameId: string): Promise<void> {
    if (!this.#byGame.has(gameId)) return;
    const snapshot = await snapshotFor(this.#app, gameId).catch(skipUnreadable);
    this.#byGame.get(gameId)?.update(snapshot);
  }

  #offer(next: Snapshot): void {
    const audience = next.game.follows === undefined ? undefined : this.#byGame.get(next.game.follows);
    for (const watcher of audience?.watchers ?? []) watcher.follow(next);
  }
}
