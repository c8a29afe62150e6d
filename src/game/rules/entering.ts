import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { emit } from '../events.ts';
import { memberOf, requireStage } from '../guards.ts';
import { playing, typistOf } from '../roster.ts';
import { withBlankSheet, withRoundCounted } from '../seating.ts';
import type { Game } from '../state.ts';
import { join } from './joining.ts';

/** Write in autoplay: it seats a newcomer, and gives a sheet to their side and their guests. */
export function withWriterEntered(
  game: Game,
  { round, invited, userHash }: ActionOf<'open'>,
  context: ActionContext,
): Game {
  const { phase } = requireStage(game, round, 'writing', 'grace');
  requireAbility(game, { ...context.actor, invited, userHash }, 'write');
  if (phase !== 'writing') return game;
  const joined = join(game, { type: 'join', invited, userHash }, context);
  const { seat, side } = memberOf(joined, context.actor);
  const guests = playing(joined, 'guest').filter((guest) => typistOf(joined, guest.seat) === seat);
  const entered = [side, ...guests.map((guest) => guest.seat)].reduce(withBlankSheet, joined);
  return entered === game ? game : emit(withRoundCounted(entered), { type: 'changed' });
}
