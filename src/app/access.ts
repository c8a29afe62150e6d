import { refuse } from '../game/refusal.ts';
import { playerOf } from '../game/roster.ts';
import { dmScope } from '../game/scope.ts';
import type { Actor, Game, Scope } from '../game/state.ts';
import type { Caller } from './app.ts';

/** A game shows only in its channel and to its players. On the rest of its server, its ID is good for joining. */
export function requireReachable(game: Game, id: string, caller: Caller, joins = false): void {
  const isPlayer = playerOf(game, caller.userId) !== undefined;
  const isInside =
    scopeOf(caller) === game.scope && (joins || isPlayer || caller.channelId === game.channelId);
  if (!isInside && !(caller.isInBotDm && isPlayer && !joins)) refuse({ code: 'unknownGame', id });
}

/** For what must not reach a game even from its players' DMs with the bot. */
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
