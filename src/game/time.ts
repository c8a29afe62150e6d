import { endWriting, openRating, settle } from './flow.ts';
import type { Game } from './state.ts';

interface Timer {
  at: number;
  fire(now: number): Game;
}

/** When time alone next changes the game. */
export function dueAt(game: Game): number | undefined {
  return nextTimer(game)?.at;
}

/** Applies everything that is due. Returns the same object if nothing was. */
export function advance(game: Game, now: number): Game {
  const timer = nextTimer(game);
  return timer && timer.at <= now ? advance(settle(timer.fire(now), now), now) : game;
}

function nextTimer(game: Game): Timer | undefined {
  return timersOf(game).sort((a, b) => a.at - b.at)[0];
}

function timersOf(game: Game): Timer[] {
  const { stage } = game;
  if (stage.phase === 'writing' && stage.deadline !== null) {
    const at = stage.deadline;
    return [{ at, fire: (now) => endWriting(game, stage.round, { cause: 'timeout', by: null, at }, now) }];
  }
  if (stage.phase === 'grace') return [{ at: stage.deadline, fire: () => openRating(game, stage) }];
  return [];
}
