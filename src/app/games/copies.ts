import { LRUCache } from 'lru-cache';
import { occupants } from '../../game/roster.ts';
import type { StoredGame } from '../../store/format.ts';
import type { RoundFacts } from './round-facts.ts';

/**
 * The caches' sizes count players times categories, so that large games take more room. They hold about 2,000 and
 * 100 ordinary games.
 */
const LIVE_CELLS = 70_000;
const FINISHED_CELLS = 3_500;
const CELLS_PER_GAME = 10;

export interface Copy {
  stored: StoredGame;
  facts: RoundFacts | undefined;
}

/** The last version of each game that this process has seen committed. Any of them may be out of date. */
export class Copies {
  readonly #live = cacheOf(LIVE_CELLS);
  /** Kept apart, so that they push out no live game. They still serve corrections and Play again. */
  readonly #finished = cacheOf(FINISHED_CELLS);

  get(id: string): Copy | undefined {
    return this.#live.get(id) ?? this.#finished.get(id);
  }

  set(id: string, copy: Copy | undefined): void {
    const isFinished = copy?.stored.game.stage.phase === 'finished';
    // Setting an entry to undefined deletes it.
    this.#live.set(id, isFinished ? undefined : copy);
    this.#finished.set(id, isFinished ? copy : undefined);
  }
}

function cacheOf(cells: number): LRUCache<string, Copy> {
  return new LRUCache({
    maxSize: cells,
    // The cache would refuse a game that is larger than itself, though that is the slowest to read again.
    sizeCalculation: ({ stored: { game } }) =>
      Math.min(cells, CELLS_PER_GAME + occupants(game).length * game.settings.categories.length),
  });
}
