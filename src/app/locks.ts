import AsyncLock from 'async-lock';

export type Locks = AsyncLock;

/** Tasks with the same key run one after another, in the order they came. None is refused for a long queue. */
export function createLocks(): Locks {
  return new AsyncLock({ maxPending: Infinity });
}
