import { closeRating, endWriting, finish, moveOn, openRating } from './flow.ts';
import { PATIENCE } from './limits.ts';
import { withInitiator } from './rules/players.ts';
import type { Game } from './state.ts';
import { waitsForInitiator } from './waiting.ts';

interface Timer {
  at: number;
  fire(now: number): Game;
  /** For a deadline that players have to meet: the game with a new one in its place. */
  renew?(deadline: number): Game;
}

/** When time alone next changes the game. */
export function dueAt(game: Game): number | undefined {
  return nextTimer(game)?.at;
}

/**
 * Applies everything that was due by `until`. New deadlines count from `now`, so that a wait for the database
 * takes no time from the players. Returns the same object if nothing was due.
 */
export function advance(game: Game, now: number, until = now): Game {
  const timer = nextTimer(game);
  if (!timer || timer.at > until) return game;
  // Nobody could meet a deadline that passed while the bot was away.
  if (timer.renew && until - timer.at > PATIENCE.overdue) {
    return advance({ ...timer.renew(now + PATIENCE.reopening), calls: game.calls + 1 }, now, until);
  }
  return advance(moveOn(game, timer.fire(now), now), now, until);
}

function nextTimer(game: Game): Timer | undefined {
  const { stage } = game;
  if (stage.phase === 'finished') {
    const fire = (): Game => ({ ...game, stage: { ...stage, result: null } });
    return stage.result ? { at: stage.at + PATIENCE.correction, fire } : undefined;
  }
  const idle = { at: game.activeAt + PATIENCE.idleToEnd, fire: (now: number) => finish(game, 'idle', now) };
  return [phaseTimer(game), initiatorTimer(game), idle]
    .flatMap((timer) => timer ?? [])
    .sort((a, b) => a.at - b.at)[0];
}

function phaseTimer(game: Game): Timer | undefined {
  const { stage, hurry } = game;
  if (stage.phase === 'writing') {
    const at = hurry?.deadline ?? stage.deadline;
    if (at === null) return undefined;
    return {
      at,
      fire: (now) => endWriting(game, stage.round, { cause: 'timeout', by: null, at }, now),
      renew: (deadline) => ({ ...game, hurry: null, reopened: true, stage: { ...stage, deadline } }),
    };
  }
  if (stage.phase === 'grace') {
    return {
      at: stage.deadline,
      fire: () => openRating(game, stage),
      renew: (deadline) => ({ ...game, reopened: true, stage: { ...stage, deadline } }),
    };
  }
  if (stage.phase !== 'rating' || !hurry) return undefined;
  return {
    at: hurry.deadline,
    fire: () => closeRating(game, stage),
    renew: (deadline) => ({ ...game, hurry: { ...hurry, deadline } }),
  };
}

function initiatorTimer(game: Game): Timer | undefined {
  const { takeover, waitingSince } = game;
  if (takeover) {
    return {
      at: takeover.deadline,
      fire: (now) => ({ ...withInitiator(game, takeover.by, now), tookOver: true, calls: game.calls + 1 }),
      renew: (deadline) => ({ ...game, takeover: { ...takeover, deadline } }),
    };
  }
  if (waitingSince === null || !waitsForInitiator(game)) return undefined;
  return {
    at: waitingSince + PATIENCE.initiator,
    fire: () => ({ ...game, waitingSince: null, calls: game.calls + 1 }),
  };
}
