import type { Moment } from './action.ts';
import { withPhaseTimed } from './autoplay.ts';
import { beginNextRound, skipLetter } from './begin-round.ts';
import { afterWriting, closeRating, endOwnTimeWriting, endWriting, finish, score } from './flow.ts';
import { withStopNoted } from './highlights.ts';
import { merge } from './judging/conflicts.ts';
import { resultOf } from './judging/result.ts';
import { PATIENCE } from './limits.ts';
import { isAutoplay, isOwnTime } from './pace.ts';
import { canPlayRound, possibleLeaders } from './roster.ts';
import type { Game } from './state.ts';
import { skipTally, waitingFor, waitsForInitiator } from './waiting.ts';

/**
 * Takes the game through every phase that a change has completed. The initiator's time to act starts anew in a
 * new phase, and when the game begins to wait for them.
 */
export function moveOn(before: Game, changed: Game, moment: Moment): Game {
  const game = withNewTypistCalled(before, settle(changed, moment));
  const isSamePhase = game.stage.phase === before.stage.phase && game.scoredRounds === before.scoredRounds;
  const beginsToWait = !waitsForInitiator(before) && waitsForInitiator(game);
  if (!isSamePhase)
    return withPhaseTimed({ ...game, waitingSince: moment.now, phaseSince: moment.now }, moment.now);
  return beginsToWait ? { ...withInitiatorCalled(game, moment), waitingSince: moment.now } : game;
}

/** In own time, an initiator who has opened a lobby and gone away is told once that somebody has joined. */
function withInitiatorCalled(game: Game, { now }: Moment): Game {
  const { stage, pingCount, waitingSince } = game;
  const isAway = waitingSince !== null && now - waitingSince >= PATIENCE.initiator;
  return isOwnTime(game) && stage.phase === 'lobby' && pingCount === 0 && isAway
    ? { ...game, pingCount: 1 }
    : game;
}

/** If a player leaves, someone else has to type in their guests' sheets. That person is pinged. */
function withNewTypistCalled(before: Game, game: Game): Game {
  if (before.stage.phase !== 'typing' || game.stage.phase !== 'typing') return game;
  const called = waitingFor(before);
  return waitingFor(game).every((seat) => called.includes(seat))
    ? game
    : { ...game, pingCount: game.pingCount + 1 };
}

/** Moves on for as long as the game waits for nobody. */
function settle(game: Game, moment: Moment): Game {
  const next = step(game, moment);
  return next === game ? game : settle(next, moment);
}

function step(game: Game, moment: Moment): Game {
  const { now } = moment;
  const { stage } = game;
  // Anybody may still come to a day, so only its deadlines move it on.
  if (stage.phase === 'finished' || game.daily) return game;
  if (possibleLeaders(game).length === 0) return finish(game, 'deserted', now);
  if (stage.phase === 'ruling') {
    const { verdicts, conflicts } = merge(stage.judging);
    const isSettled = conflicts.length === 0 && stage.round.late.length === 0;
    return isSettled ? score(withStopNoted(game, stage), resultOf(game, stage, verdicts), now) : game;
  }
  if (stage.phase === 'writing') {
    // Anybody may still come, so the writing takes its whole time.
    if (isAutoplay(game)) return game;
    const { votes, needed } = skipTally(game, stage.round);
    if (votes >= needed) return skipLetter(game, stage.round, now);
  }
  if (stage.phase === 'scored' && isOwnTime(game) && canPlayRound(game)) return beginNextRound(game, moment);
  if (waitingFor(game).length > 0) return game;
  switch (stage.phase) {
    case 'writing':
      if (isOwnTime(game)) return endOwnTimeWriting(game, stage.round, moment);
      return endWriting(game, stage.round, { cause: 'passed', by: null, byMember: null, at: now }, moment);
    case 'grace':
    case 'typing':
      return afterWriting(game, stage, moment);
    case 'rating':
      return closeRating(game, stage);
    default:
      return game;
  }
}
