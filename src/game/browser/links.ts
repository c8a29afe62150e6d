// What the links do. `app/` has checked a link's code before any of these rules is asked.
import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { emit } from '../events.ts';
import { memberOf } from '../guards.ts';
import { PATIENCE } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { memberAt, withMember } from '../roster.ts';
import { join } from '../rules/joining.ts';
import { kick } from '../rules/leaving.ts';
import type { Game } from '../state.ts';
import { cameByLink, holderOf, ownerOfLink, seatHeldBy, withHolder } from './holders.ts';
import { requireFreeName } from './names.ts';

/** Seats a new browser player. The link is as good as an invitation. */
export function joinByLink(game: Game, _action: ActionOf<'joinByLink'>, context: ActionContext): Game {
  const holder = holderOf(context.actor);
  if (seatHeldBy(game, holder)) refuse({ code: 'browserHasSeat' });
  const admission = { invited: true, userHash: holder };
  requireAbility(game, { ...context.actor, ...admission }, 'join');
  const actor = { ...context.actor, name: requireFreeName(game, context.actor.name) };
  const joined = join(game, { type: 'join', ...admission }, { ...context, actor });
  const { seat } = memberOf(joined, actor);
  return withMember(withHolder(joined, seat, holder), seat, {
    inBrowser: true,
    cameBy: game.linkEdition ?? 0,
  });
}

export function voidLink(
  game: Game,
  { edition, removes }: ActionOf<'voidLink'>,
  context: ActionContext,
): Game {
  requireAbility(game, context.actor, 'voidLink');
  if (edition !== (game.linkEdition ?? 0)) refuse({ code: 'outdated' });
  const rest = (removes ? cameByLink(game) : []).reduce((each, seat) => {
    const { userId, name } = memberAt(each, seat);
    return userId === null ? each : kick(each, { type: 'kick', target: { userId, name } }, context);
  }, game);
  return emit(
    { ...rest, linkEdition: edition + 1, seatRequests: [], isCalledForSeat: undefined },
    { type: 'changed' },
  );
}

/** A newer link replaces the last. A browser that is in already stays until the new link is used. */
export function makeOwnLink(
  game: Game,
  { hash }: ActionOf<'makeOwnLink'>,
  { actor, now }: ActionContext,
): Game {
  requireAbility(game, actor, 'makeOwnLink');
  const ownLink = { hash, until: now + PATIENCE.ownLink };
  return emit(withMember(game, memberOf(game, actor).seat, { ownLink }), { type: 'changedInSecret' });
}

export function spendOwnLink(
  game: Game,
  { hash }: ActionOf<'spendOwnLink'>,
  { actor, now }: ActionContext,
): Game {
  const holder = holderOf(actor);
  const { seat } = ownerOfLink(game, hash, now) ?? refuse({ code: 'deadLink' });
  if ((seatHeldBy(game, holder)?.seat ?? seat) !== seat) refuse({ code: 'browserHasSeat' });
  return withHolder(game, seat, holder);
}
