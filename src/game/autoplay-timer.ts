import type { Moment } from './action.ts';
import { beginNextRound, beginRound } from './begin-round.ts';
import { closeRating, openRating } from './flow.ts';
import type { Game } from './state.ts';
import type { Timer } from './time.ts';

/** In autoplay, the end of a phase that otherwise waits for a person. */
export function autoplayTimer(game: Game): Timer | undefined {
  const at = game.movesOnAt;
  if (at === undefined) return undefined;
  const fire = (moment: Moment): Game => nextPhase(game, moment);
  // Between rounds, nobody has missed anything while the bot was away.
  return 'round' in game.stage
    ? { at, fire, renew: (movesOnAt) => ({ ...game, reopened: true, movesOnAt }) }
    : { at, fire };
}

function nextPhase(game: Game, moment: Moment): Game {
  const { stage } = game;
  if (stage.phase === 'lobby' && stage.draw !== undefined) return beginRound(game, stage.draw, moment);
  if (stage.phase === 'typing') return openRating(game, stage, moment);
  if (stage.phase === 'rating') return closeRating(game, stage);
  return beginNextRound(game, moment);
}
