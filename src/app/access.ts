import { refuse } from '../game/refusal.ts';
import { playerOf } from '../game/roster.ts';
import type { Actor, Game, Scope } from '../game/state.ts';
import type { Caller } from './app.ts';

/** A game shows only in its channel and to its players. On the rest of its server, its ID is good for joining. */
export function requireReachable(game: Game, id: string, caller: Caller, joins = false): void {
  const isPlayer = playerOf(game, caller.userId) !== undefined;
  const isInside =
    caller.guildId === game.scope && (joins || isPlayer || caller.channelId === game.channelId);
  if (!isInside && !(caller.guildId === null && isPlayer)) refuse({ code: 'unknownGame', id });
}

export function actorOf(game: Game, { userId, name, channelId, managesMessages }: Caller): Actor {
  return { userId, name, moderator: managesMessages && channelId === game.channelId };
}

/** Whose games, precedents and leaderboard the caller means. */
export function scopeOf(caller: Caller): Scope {
  return serverOf(caller);
}

export function serverOf({ guildId }: Caller): string {
  return guildId ?? refuse({ code: 'serverOnly' });
}

export function moderatedServerOf(caller: Caller): string {
  const guildId = serverOf(caller);
  return caller.managesMessages ? guildId : refuse({ code: 'moderatorOnly' });
}

export function managedServerOf(caller: Caller): string {
  const guildId = serverOf(caller);
  return caller.managesServer ? guildId : refuse({ code: 'managerOnly' });
}
