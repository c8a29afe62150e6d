import { setImmediate } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';

const YIELD_EVERY_MS = 4;

/**
 * Lets timers and sockets run between queries. PGlite's promises settle without passing through the event loop,
 * so a row of queries would otherwise block the whole process.
 */
export class YieldingPGlite extends PGlite {
  #yieldedAt = 0;

  /** PGlite sends every statement through this method, also inside a transaction. */
  override async execProtocolStream(
    ...args: Parameters<PGlite['execProtocolStream']>
  ): ReturnType<PGlite['execProtocolStream']> {
    if (performance.now() - this.#yieldedAt >= YIELD_EVERY_MS) {
      await setImmediate();
      this.#yieldedAt = performance.now();
    }
    return super.execProtocolStream(...args);
  }
}
