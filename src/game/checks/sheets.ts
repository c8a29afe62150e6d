// Checks of who may write and rate in the round under way.
import { admittableBy } from '../admitters.ts';
import { knowsLetter } from '../clocks.ts';
import { hasGrace } from '../extension.ts';
import { isAutoplay, isOwnTime } from '../pace.ts';
import type { Refusal } from '../refusal.ts';
import { findMember, isInitiator, liveRound, sheetOf } from '../roster.ts';
import type { Game } from '../state.ts';
import { type Asker, unless } from './check.ts';
import { during } from './course.ts';
import { isAdmitted, isPlayer, leads } from './people.ts';

export function hasSheet(game: Game, asker: Asker): Refusal | undefined {
  const player = asker && findMember(game, asker.userId);
  const round = liveRound(game);
  const lacksSheet = player && round && !sheetOf(round, player.side);
  return (
    isPlayer(game, asker) ?? unless(!lacksSheet, { code: player?.hosts ? 'hostsOnly' : 'playsNextRound' })
  );
}

/** In autoplay, Write brings a sheet to anybody who could join, for as long as the round is being written. */
export function getsSheet(game: Game, asker: Asker): Refusal | undefined {
  const lack = hasSheet(game, asker);
  if (!isAutoplay(game) || !lack) return lack;
  if (game.stage.phase !== 'writing') return { code: 'writingOver' };
  const refusal = isAdmitted(game, asker);
  return refusal?.code === 'alreadyDone' ? unless(lack.code !== 'hostsOnly', lack) : refusal;
}

/** The players of a round rate it. So may the initiator, who has no sheet if they host or joined during the round. */
export function isRater(game: Game, asker: Asker): Refusal | undefined {
  return asker && isInitiator(game, asker) ? undefined : hasSheet(game, asker);
}

export function hasTimeToWrite(game: Game, asker: Asker): Refusal | undefined {
  const { stage } = game;
  const player = asker && findMember(game, asker.userId);
  if (stage.phase === 'writing' && player)
    return unless(sheetOf(stage.round, player.side)?.clock?.state !== 'over', { code: 'ownTimeOver' });
  if (stage.phase !== 'grace' || !player) return undefined;
  return unless(stage.pending.includes(player.side) && hasGrace(game, stage, player.seat), {
    code: 'writingOver',
  });
}

/** A browser shows the Stop at once, so it is given no time of its own, but shares all that the others get. */
export function hasTimeToType(game: Game, asker: Asker): Refusal | undefined {
  const { stage } = game;
  const player = asker && findMember(game, asker.userId);
  if (!player) return undefined;
  if (stage.phase === 'grace') return unless(stage.ending.byMember !== player.seat, { code: 'writingOver' });
  return hasTimeToWrite(game, asker) ?? unless(knowsLetter(game, player), { code: 'outdated' });
}

export function takesNewForms({ stage }: Game): Refusal | undefined {
  return unless(stage.phase !== 'grace' || !stage.extension?.hasBegun, { code: 'writingOver' });
}

export function canAdmit(game: Game, asker: Asker): Refusal | undefined {
  if (!isOwnTime(game))
    return during('grace', 'typing', 'rating', 'ruling')(game, asker) ?? leads(game, asker);
  const round = liveRound(game);
  const member = asker && findMember(game, asker.userId);
  const lacksSay = round?.late.length && member && admittableBy(game, round, member.seat).length === 0;
  return (
    during('writing', 'typing', 'rating', 'ruling')(game, asker) ??
    isPlayer(game, asker) ??
    unless(!lacksSay, { code: 'rivalOnly' })
  );
}
