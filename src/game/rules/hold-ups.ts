import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { finish } from '../flow.ts';
import { memberOf, requireStage } from '../guards.ts';
import { PATIENCE } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { initiatorOf } from '../roster.ts';
import type { Game, MemberId } from '../state.ts';
import { withInitiator } from './initiator.ts';
import { seatModerator } from './joining.ts';

export function hurry(game: Game, { round, phase }: ActionOf<'hurry'>, { actor, now }: ActionContext): Game {
  const stage = requireStage(game, round, phase);
  if (!requireAbility(game, actor, 'hurry')) return game;
  const timeout = stage.phase === 'writing' ? stage.deadline : null;
  const deadline = Math.min(now + PATIENCE.hurry, timeout ?? Number.POSITIVE_INFINITY);
  return withHurry(game, memberOf(game, actor).seat, deadline);
}

export function withHurry(game: Game, by: MemberId, deadline: number): Game {
  return { ...game, hurry: { by, deadline }, pingCount: game.pingCount + 1 };
}

/** A moderator gets the role at once. A player claims it, and gets it unless the initiator answers. */
export function takeOver(game: Game, _action: ActionOf<'takeOver'>, { actor, now }: ActionContext): Game {
  if (!requireAbility(game, actor, 'takeOver')) return game;
  if (actor.moderator) {
    const joined = seatModerator(game, actor);
    return withInitiator(joined, memberOf(joined, actor).seat, now);
  }
  const takeover = { by: memberOf(game, actor).seat, deadline: now + PATIENCE.keepRole };
  return { ...game, takeover, pingCount: game.pingCount + 1 };
}

export function keepRole(game: Game, _action: ActionOf<'keepRole'>, { actor, now }: ActionContext): Game {
  requireAbility(game, actor, 'keepRole');
  return withInitiator(game, initiatorOf(game), now);
}

/** Anyone may clear a venue of a game that nobody plays. */
export function endIdle(game: Game, { askFirst }: ActionOf<'endIdle'>, { actor, now }: ActionContext): Game {
  requireAbility(game, { ...actor, at: now }, 'endIdle');
  return askFirst ? refuse({ code: 'needsConfirmation' }) : finish(game, 'idle', now);
}

/** Lets a game outlive a venue in which it can no longer be shown. */
export function move(game: Game, { venueId }: ActionOf<'move'>, { actor }: ActionContext): Game {
  requireAbility(game, actor, 'move');
  return { ...game, venueId };
}
