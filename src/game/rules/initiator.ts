import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { isAutoplay } from '../pace.ts';
import { refuse } from '../refusal.ts';
import { findMember, initiatorOf, possibleLeaders, withMember } from '../roster.ts';
import type { Game, Member, MemberId } from '../state.ts';

export function handover(game: Game, { target }: ActionOf<'handover'>, { actor, now }: ActionContext): Game {
  requireAbility(game, actor, 'handover');
  const successor = findMember(game, target.userId);
  if (successor?.status !== 'playing') return refuse({ code: 'notAPlayer', name: target.name });
  if (successor.inBrowser) refuse({ code: 'browserCannotLead' });
  const mustBeTold = successor.seat !== game.initiator && successor.userId !== actor.userId;
  return mustBeTold ? withSuccessor(game, successor.seat, now) : withInitiator(game, successor.seat, now);
}

/** Who gets the role when the initiator goes: the longest-standing player, of those who are there if anybody is. */
export function successorIn(game: Game): Member | undefined {
  return possibleLeaders(game).find(({ absent }) => !absent) ?? possibleLeaders(game)[0];
}

/** Ends a Take over that the initiator has left unanswered. They count as absent until they act again. */
export function withRoleTaken(game: Game, by: MemberId, now: number): Game {
  const left = withMember(game, initiatorOf(game), { absent: true });
  return { ...withInitiator(left, by, now), tookOver: true, pingCount: game.pingCount + 1 };
}

export function withSuccessor(game: Game, seat: MemberId, now: number): Game {
  // Autoplay asks nothing of its initiator, so nobody is called.
  if (isAutoplay(game)) return withInitiator(game, seat, now);
  return { ...withInitiator(game, seat, now), inherited: true, pingCount: game.pingCount + 1 };
}

/** Makes a seat the initiator, or confirms it as such. Either way, a pending Take over ends. */
export function withInitiator(game: Game, seat: MemberId, now: number): Game {
  return {
    ...game,
    initiator: seat,
    tookOver: game.tookOver && seat === game.initiator,
    inherited: game.inherited && seat === game.initiator,
    takeover: null,
    waitingSince: now,
  };
}
