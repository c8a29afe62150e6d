// Checks of how far the game has come.
import { phaseRefusal, type RoundPhase } from '../guards.ts';
import { PATIENCE } from '../limits.ts';
import { isAutoplay, isOwnTime } from '../pace.ts';
import type { Refusal } from '../refusal.ts';
import { canPlayRound, lastResult, lastShownRound, liveRound } from '../roster.ts';
import { isUntouched } from '../sheet.ts';
import type { Game } from '../state.ts';
import { hasTeamNames } from '../teams.ts';
import { type Asker, type Check, unless } from './check.ts';

export function isLive({ stage }: Game): Refusal | undefined {
  return unless(stage.phase !== 'finished', { code: 'gameOver' });
}

export function isOver({ stage }: Game): Refusal | undefined {
  return unless(stage.phase === 'finished', { code: 'outdated' });
}

export function isBetweenRounds({ stage }: Game): Refusal | undefined {
  return 'round' in stage ? { code: 'roundUnderWay', round: stage.round.number } : undefined;
}

export function during(...phases: [RoundPhase, ...RoundPhase[]]): Check {
  return (game) => phaseRefusal(game, phases);
}

export function isInLobby({ stage }: Game): Refusal | undefined {
  return unless(stage.phase === 'lobby', { code: 'fixedAfterStart' });
}

export function hasSomebodyToPlay(game: Game): Refusal | undefined {
  return unless(isAutoplay(game) || canPlayRound(game), { code: 'nobodyToPlay' });
}

/** In own time, a round that somebody has written in goes on by itself, and is never replaced. */
export function isIdle(game: Game, asker: Asker): Refusal | undefined {
  const round = liveRound(game);
  if (isOwnTime(game) && round && (!asker || game.stage.phase !== 'writing' || !isUntouched(round)))
    return { code: 'notIdle' };
  const from = isOwnTime(game)
    ? Math.max(game.activeAt, round?.startedAt ?? 0) + PATIENCE.ownTime
    : game.activeAt + PATIENCE.idleToReplace;
  return unless(asker?.at === undefined || asker.at >= from, { code: 'notIdle' });
}

export function isLivePace(code: 'noStopInOwnTime' | 'waitsInOwnTime'): Check {
  return (game) => unless(!isOwnTime(game), { code });
}

export function hasResult(game: Game): Refusal | undefined {
  return unless(lastResult(game) !== undefined, correctionOver(game));
}

export function correctionOver(game: Pick<Game, 'settings'>): Refusal {
  return {
    code: 'correctionOver',
    ...(isOwnTime(game) && { inOwnTime: true }),
    ...(isAutoplay(game) && { inAutoplay: true }),
  };
}

export function hasShownTexts(game: Game): Refusal | undefined {
  return unless(lastShownRound(game) > 0 || hasTeamNames(game) || game.hidden.length > 0, {
    code: 'nothingToHide',
  });
}

export function hasSpareLetter({ settings, usedLetters, scoredRounds }: Game): Refusal | undefined {
  const needed = settings.rounds - scoredRounds - 1;
  return unless(settings.letters.length - usedLetters.length > needed, { code: 'noSpareLetter' });
}
