import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { refuse } from '../refusal.ts';
import { playerOf } from '../roster.ts';
import type { Game, Seat } from '../state.ts';

export function handover(game: Game, { target }: ActionOf<'handover'>, { actor, now }: ActionContext): Game {
  requireAbility(game, actor, 'handover');
  const successor = playerOf(game, target.userId);
  if (successor?.status !== 'playing') return refuse({ code: 'notAPlayer', name: target.name });
  const mustBeTold = successor.seat !== game.initiator && successor.userId !== actor.userId;
  return mustBeTold ? withSuccessor(game, successor.seat, now) : withInitiator(game, successor.seat, now);
}

export function withSuccessor(game: Game, seat: Seat, now: number): Game {
  return { ...withInitiator(game, seat, now), inherited: true, calls: game.calls + 1 };
}

/** Makes a seat the initiator, or confirms it as such. Either way, a pending Take over ends. */
export function withInitiator(game: Game, seat: Seat, now: number): Game {
  return {
    ...game,
    initiator: seat,
    tookOver: game.tookOver && seat === game.initiator,
    inherited: game.inherited && seat === game.initiator,
    takeover: null,
    waitingSince: now,
  };
}
