// Checks of who may end a wait for others.
import { playsBy, STOP_RULES } from '../house-rules.ts';
import { isAutoplay, isOwnTime } from '../pace.ts';
import type { Refusal } from '../refusal.ts';
import {
  expectedSides,
  findMember,
  initiatorOf,
  initiatorsSide,
  isInitiator,
  memberAt,
  sheetOf,
} from '../roster.ts';
import type { Game } from '../state.ts';
import { isDone, isStalled, waitingFor } from '../waiting.ts';
import { type Asker, unless } from './check.ts';
import { isPlayer } from './people.ts';

/** In own time the initiator may end a phase only if it waits for nobody else, nor for a sheet of their team. */
export function cutsNobodyShort(game: Game): Refusal | undefined {
  if (!isOwnTime(game)) return undefined;
  const { stage, initiator } = game;
  const side = initiatorsSide(game);
  const writes = stage.phase === 'writing' && sheetOf(stage.round, side) !== undefined;
  const isAlone = waitingFor(game).every((seat) => seat === initiator || seat === side);
  return unless(isAlone && !writes, { code: 'waitsInOwnTime' });
}

export function isLateEnoughToStop({ stage }: Game, asker: Asker): Refusal | undefined {
  if (stage.phase !== 'writing' || stage.stopFrom === null || asker?.at === undefined) return undefined;
  const seconds = Math.ceil((stage.stopFrom - asker.at) / 1000);
  return unless(seconds <= 0, { code: 'tooEarlyToStop', seconds });
}

export function allowsStop(game: Game): Refusal | undefined {
  return unless(!playsBy(game, 'no-stop'), { code: 'noStop' });
}

/**
 * What Close round does. A playing initiator must not use it to get round a house rule on Stop, so it then counts
 * as their Stop. If they have passed and nothing else could end the writing, it counts as a Hurry up.
 */
export function closeMeans(game: Game): 'close' | 'stop' | 'hurry' {
  const { stage } = game;
  if (!STOP_RULES.some((rule) => playsBy(game, rule))) return 'close';
  const side = initiatorsSide(game);
  if (stage.phase !== 'writing' || !sheetOf(stage.round, side)) return 'close';
  const canOnlyWait = stage.deadline === null && canHurry(game, undefined)?.code === 'tooEarlyToHurry';
  return isDone(stage, side) && canOnlyWait ? 'hurry' : 'stop';
}

export function allowsClose(game: Game): Refusal | undefined {
  return closeMeans(game) === 'stop' ? allowsStop(game) : undefined;
}

/** Once at least half have passed or confirmed, any of those may hurry the rest. */
export function canHurry(game: Game, asker: Asker): Refusal | undefined {
  const { stage } = game;
  const player = asker && findMember(game, asker.userId);
  if (stage.phase === 'typing') {
    if (game.hurry) return { code: 'alreadyDone' };
    return unless(!player || !waitingFor(game).includes(player.seat), { code: 'finishYourselfFirst' });
  }
  if (stage.phase !== 'writing' && stage.phase !== 'rating') return { code: 'outdated' };
  if (stage.phase === 'rating' && stage.judging.shares) return { code: 'outdated' };
  if (player && !isDone(stage, player.side)) return { code: 'finishYourselfFirst' };
  if (game.hurry) return { code: 'alreadyDone' };
  const halfAreDone = 2 * waitingFor(game).length <= expectedSides(game, stage.round).length;
  return unless(halfAreDone, { code: 'tooEarlyToHurry' });
}

/** A moderator may at any time. A player may once the game has stalled, unless it waits for that very player. */
export function canTakeOver(game: Game, asker: Asker): Refusal | undefined {
  if (asker && isInitiator(game, asker)) return { code: 'alreadyDone' };
  if (asker?.moderator) return undefined;
  if (isAutoplay(game)) return { code: 'runsByItself' };
  const { stage } = game;
  const side = asker && findMember(game, asker.userId)?.side;
  const isInitiatorDone =
    (stage.phase === 'writing' || stage.phase === 'rating') && isDone(stage, initiatorsSide(game));
  const holdsUp = isInitiatorDone && side !== undefined && waitingFor(game).includes(side);
  return (
    isPlayer(game, asker) ??
    unless(game.takeover === null, { code: 'alreadyDone' }) ??
    unless(isStalled(game), {
      code: 'tooEarlyToTakeOver',
      initiator: memberAt(game, initiatorOf(game)).name,
    }) ??
    unless(!holdsUp, { code: 'waitsForYou' })
  );
}

export function isChallenged({ takeover }: Game): Refusal | undefined {
  return unless(takeover !== null, { code: 'alreadyDone' });
}
