import type { Undelivered } from '../../store/find.ts';

/** Deleting one person's data can leave hundreds of finished games to be redrawn. */
export const FINISHED_AT_ONCE = 3;

/** Decides which undelivered games a sweep takes up: every live one, and a few finished ones at a time. */
export class Backlog {
  #underWay: string[] = [];
  #inherited: Set<string> | undefined;

  /** `isInherited`: an earlier run left it, and may have stopped between changing a board and noting it. */
  next(
    undelivered: readonly Undelivered[],
    lanes: { has(id: string): boolean; isRunning(id: string): boolean },
  ): { id: string; isInherited: boolean }[] {
    this.#inherited ??= new Set(undelivered.map(({ id }) => id));
    const inherited = this.#inherited;
    const waiting = undelivered.filter(({ id }) => !lanes.has(id));
    const running = this.#underWay.filter(lanes.isRunning);
    const finished = waiting
      .filter(({ isFinished }) => isFinished)
      .slice(0, FINISHED_AT_ONCE - running.length);
    this.#underWay = [...running, ...finished.map(({ id }) => id)];
    return [...waiting.filter(({ isFinished }) => !isFinished), ...finished].map(({ id }) => ({
      id,
      isInherited: inherited.delete(id),
    }));
  }
}
