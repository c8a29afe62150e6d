import { refuse } from '../game/refusal.ts';
import { playerOf } from '../game/roster.ts';
import type { Actor, Game } from '../game/state.ts';
import type { StoredGame } from '../store/format.ts';
import type { Caller } from './app.ts';

/** A game exists only inside its server, and in the DMs of its players. */
export function requireReachable(stored: StoredGame | undefined, id: string, caller: Caller): StoredGame {
  if (stored) {
    const { game } = stored;
    if (caller.guildId === null ? playerOf(game, caller.userId) : caller.guildId === game.guildId)
      return stored;
  }
  return refuse({ code: 'unknownGame', id });
}

export function actorOf(game: Game, { userId, name, channelId, managesMessages }: Caller): Actor {
  return { userId, name, moderator: managesMessages && channelId === game.channelId };
}

export function serverOf({ guildId }: Caller): string {
  return guildId ?? refuse({ code: 'serverOnly' });
}
