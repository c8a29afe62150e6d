import { setImmediate } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';

const TURN_MS = 4;

/** PGlite's promises settle without passing through the event loop, so its queries would starve timers and sockets. */
export class PolitePGlite extends PGlite {
  #turnBegan = 0;

  /** Every statement passes here, in a transaction or not. Yielding inside the mutex also holds back the queue. */
  override _runExclusiveQuery<T>(query: () => Promise<T>): Promise<T> {
    return super._runExclusiveQuery(async () => {
      if (performance.now() - this.#turnBegan >= TURN_MS) {
        await setImmediate();
        this.#turnBegan = performance.now();
      }
      return query();
    });
  }
}
