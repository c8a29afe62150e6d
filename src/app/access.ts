import { refuse } from '../game/refusal.ts';
import { playerOf } from '../game/roster.ts';
import { dmScope } from '../game/scope.ts';
import type { Actor, Game, Scope } from '../game/state.ts';
import type { Caller } from './app.ts';

/**
 * Refuses a caller who may not see the game. It can be seen in its channel, and by its players anywhere on its
 * server or in their DM with the bot. Anyone else on the server can only join it.
 */
export function requireReachable(game: Game, id: string, caller: Caller, joins = false): void {
  const isPlayer = playerOf(game, caller.userId) !== undefined;
  const isInside =
    scopeOf(caller) === game.scope && (joins || isPlayer || caller.channelId === game.channelId);
  if (!isInside && !(caller.isInBotDm && isPlayer && !joins)) refuse({ code: 'unknownGame', id });
}

/** Stricter than `requireReachable`: it also refuses a player in their DM with the bot. */
export function requireSameScope({ id, scope }: Pick<Game, 'id' | 'scope'>, caller: Caller): void {
  if (scopeOf(caller) !== scope) refuse({ code: 'unknownGame', id });
}

export function actorOf(game: Game, { userId, name, channelId, managesMessages }: Caller): Actor {
  return { userId, name, moderator: managesMessages && channelId === game.channelId };
}

/** Whose games, precedents and leaderboard the caller means. */
export function scopeOf(caller: Caller): Scope {
  return caller.guildId ?? dmScope(caller.channelId);
}

/** A DM or group has no moderators, so everyone in it may. */
export function moderatedScopeOf(caller: Caller): Scope {
  return caller.managesMessages || caller.guildId === null
    ? scopeOf(caller)
    : refuse({ code: 'moderatorOnly' });
}

export function managedScopeOf(caller: Caller): Scope {
  return caller.managesServer || caller.guildId === null ? scopeOf(caller) : refuse({ code: 'managerOnly' });
}
