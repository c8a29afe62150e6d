import { holdsSeat } from '../game/browser/holders.ts';
import { refuse } from '../game/refusal.ts';
import { findMember } from '../game/roster.ts';
import { serverOfScope } from '../game/scope.ts';
import type { Actor, Game, Scope } from '../game/state.ts';
import type { Caller } from './app.ts';

/**
 * Refuses a caller who may not see the game. It can be seen in its venue, and by its players anywhere on its
 * server or in their DM with the bot. Anyone else on the server can only join it. A browser needs a seat in it.
 */
export function requireReachable(game: Game, id: string, caller: Caller, joins = false): void {
  if (caller.holder !== undefined) {
    if (!holdsSeat(game, caller)) refuse({ code: 'seatGone' });
    return;
  }
  const isPlayer = findMember(game, caller.userId) !== undefined;
  const isInside = caller.scope === game.scope && (joins || isPlayer || isHere(game, caller.venueId));
  if (!isInside && !(caller.reachesOwnGames && isPlayer && !joins)) refuse({ code: 'unknownGame', id });
}

/** Stricter than `requireReachable`: it also refuses a player in their DM with the bot. */
export function requireSameScope({ id, scope }: Pick<Game, 'id' | 'scope'>, caller: Caller): void {
  if (caller.scope !== scope) refuse({ code: 'unknownGame', id });
}

export function actorOf(game: Game, { userId, name, scope, venueId, moderates, holder }: Caller): Actor {
  return { userId, name, holder, moderator: moderates && scope === game.scope && isHere(game, venueId) };
}

/** A daily round belongs to its whole server. */
function isHere(game: Game, venueId: string): boolean {
  return game.daily !== undefined || venueId === game.venueId;
}

/** A DM or group has no moderators, so everyone in it may. */
export function moderatedScopeOf(caller: Caller): Scope {
  return caller.moderates || !serverOfScope(caller.scope) ? caller.scope : refuse({ code: 'moderatorOnly' });
}

export function managedScopeOf(caller: Caller): Scope {
  return caller.manages || !serverOfScope(caller.scope) ? caller.scope : refuse({ code: 'managerOnly' });
}
