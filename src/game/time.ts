import type { Moment } from './action.ts';
import { autoplayTimer } from './autoplay-timer.ts';
import { hasBrowsers, withoutBrowsers } from './browser/holders.ts';
import { computerEntries, nextComputerStop } from './computers.ts';
import { dayTimers } from './daily/course.ts';
import { emit } from './events.ts';
import { withExtensionBegun } from './extension.ts';
import { afterWriting, closeRating, endWriting, finish, openRating } from './flow.ts';
import { PATIENCE } from './limits.ts';
import { moveOn } from './move-on.ts';
import { isOwnTime } from './pace.ts';
import { clockTimer, lapseTimer, weekTimer } from './patience.ts';
import { occupantAt } from './roster.ts';
import { withRoleTaken } from './rules/initiator.ts';
import type { Game, StageOf } from './state.ts';
import { waitsForInitiator } from './waiting.ts';

export interface Timer {
  at: number;
  fire(moment: Moment): Game;
  /** For a deadline that players have to meet: the game with a new one in its place. */
  renew?(deadline: number): Game;
  /** How far off that new deadline is, if the usual half minute would be of no use. */
  renewsFor?: number;
}

/** When time alone next changes the game. */
export function dueAt(game: Game): number | undefined {
  return nextTimer(game)?.at;
}

/**
 * Applies everything that was due when the step's cause was received. New deadlines count from now, so that a
 * wait for the database takes no time from the players.
 */
export function fireTimers(game: Game, moment: Moment): Game {
  const { now, receivedAt = now } = moment;
  const timer = nextTimer(game);
  if (!timer || timer.at > receivedAt) return game;
  // Nobody could meet a deadline that passed while the bot was away.
  const fired =
    timer.renew && receivedAt - timer.at > PATIENCE.overdue
      ? { ...timer.renew(now + (timer.renewsFor ?? PATIENCE.reopening)), pingCount: game.pingCount + 1 }
      : moveOn(game, timer.fire(moment), moment);
  return fireTimers(emit(fired, { type: 'changed' }), moment);
}

function nextTimer(game: Game): Timer | undefined {
  const { stage } = game;
  if (game.daily) return earliest(dayTimers(game, game.daily));
  if (stage.phase === 'finished') {
    const fire = (): Game => ({ ...game, stage: { ...stage, result: null } });
    const lasts = isOwnTime(game) ? PATIENCE.ownTime : PATIENCE.correction;
    return stage.result ? { at: stage.at + lasts, fire } : seatsTimer(game, stage);
  }
  const idle = {
    at: game.activeAt + PATIENCE.idleToEnd,
    fire: ({ now }: Moment) => finish(game, 'idle', now),
  };
  const timers = isOwnTime(game)
    ? [clockTimer(game), lapseTimer(game), initiatorTimer(game), weekTimer(game)]
    : [phaseTimer(game), autoplayTimer(game), computerTimer(game), initiatorTimer(game), idle];
  return earliest(timers);
}

function seatsTimer(game: Game, { at }: StageOf<'finished'>): Timer | undefined {
  return hasBrowsers(game) ? { at: at + PATIENCE.seat, fire: () => withoutBrowsers(game) } : undefined;
}

function earliest(timers: (Timer | undefined)[]): Timer | undefined {
  return timers.flatMap((timer) => timer ?? []).sort((a, b) => a.at - b.at)[0];
}

function phaseTimer(game: Game): Timer | undefined {
  const { stage, hurry } = game;
  if (stage.phase === 'writing') {
    const at = hurry?.deadline ?? stage.deadline;
    if (at === null) return undefined;
    return {
      at,
      fire: (moment) =>
        endWriting(game, stage.round, { cause: 'timeout', by: null, byMember: null, at }, moment),
      renew: (deadline) => ({ ...game, hurry: null, reopened: true, stage: { ...stage, deadline } }),
    };
  }
  if (stage.phase === 'grace') {
    return {
      at: stage.deadline,
      fire: (moment) => withExtensionBegun(game, stage) ?? afterWriting(game, stage, moment),
      renew: (deadline) => ({ ...game, reopened: true, stage: { ...stage, deadline } }),
    };
  }
  if (stage.phase === 'rating' && stage.judging.shares?.deadline) return sharesTimer(game, stage);
  if ((stage.phase !== 'rating' && stage.phase !== 'typing') || !hurry) return undefined;
  return {
    at: hurry.deadline,
    fire: (moment) => (stage.phase === 'typing' ? openRating(game, stage, moment) : closeRating(game, stage)),
    renew: (deadline) => ({ ...game, hurry: { ...hurry, deadline } }),
  };
}

function sharesTimer(game: Game, stage: StageOf<'rating'>): Timer | undefined {
  const { shares } = stage.judging;
  if (!shares?.deadline) return undefined;
  return {
    at: shares.deadline,
    fire: () => closeRating(game, stage),
    renew: (deadline) => {
      const judging = { ...stage.judging, shares: { ...shares, deadline } };
      return { ...game, reopened: true, stage: { ...stage, judging } };
    },
  };
}

function computerTimer(game: Game): Timer | undefined {
  const { stage } = game;
  if (stage.phase !== 'writing' || !stage.computerStop) return undefined;
  const { round } = stage;
  const { by, at } = stage.computerStop;
  return {
    at,
    fire(moment) {
      const entries = computerEntries(game, round, by, moment.advice?.lists ?? [], at);
      const isPlaying = occupantAt(game, by).status === 'playing';
      return isPlaying && !entries.includes('')
        ? endWriting(game, round, { cause: 'stop', by, byMember: null, at }, moment)
        : { ...game, stage: { ...stage, computerStop: nextComputerStop(game, round, by) } };
    },
    renew: (later) => ({ ...game, stage: { ...stage, computerStop: { by, at: later } } }),
  };
}

function initiatorTimer(game: Game): Timer | undefined {
  const { takeover, waitingSince } = game;
  if (takeover) {
    return {
      at: takeover.deadline,
      fire: ({ now }) => withRoleTaken(game, takeover.by, now),
      renew: (deadline) => ({ ...game, takeover: { ...takeover, deadline } }),
    };
  }
  if (waitingSince === null || !waitsForInitiator(game)) return undefined;
  return {
    at: waitingSince + (isOwnTime(game) ? PATIENCE.ownTime : PATIENCE.initiator),
    fire: () => ({ ...game, waitingSince: null, pingCount: game.pingCount + 1 }),
  };
}
