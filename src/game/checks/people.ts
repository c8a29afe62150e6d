// Checks of who somebody is in a game, and of who may come into it.
import { LIMITS } from '../limits.ts';
import type { Refusal } from '../refusal.ts';
import {
  findMember,
  hasFreeSeat,
  hasRoomFor,
  initiatorOf,
  isInitiator,
  memberAt,
  sideCount,
} from '../roster.ts';
import { serverOfScope } from '../scope.ts';
import type { Game } from '../state.ts';
import { type Asker, unless } from './check.ts';

export function isPlayer(game: Game, asker: Asker): Refusal | undefined {
  const status = asker ? findMember(game, asker.userId)?.status : 'playing';
  return unless(status === 'playing', { code: status === 'kicked' ? 'kicked' : 'notPlaying' });
}

export function wasInGame(game: Game, asker: Asker): Refusal | undefined {
  const status = asker ? findMember(game, asker.userId)?.status : 'playing';
  return unless(status !== undefined && status !== 'kicked', { code: 'notYourGame' });
}

export function leads(game: Game, asker: Asker): Refusal | undefined {
  return asker && !isInitiator(game, asker) ? initiatorOnly(game, false) : undefined;
}

export function leadsOrModerates(game: Game, asker: Asker): Refusal | undefined {
  return asker && !asker.moderator && !isInitiator(game, asker) ? initiatorOnly(game, true) : undefined;
}

function initiatorOnly(game: Game, orModerator: boolean): Refusal {
  if (game.initiator === null) return { code: 'moderatorOnly' };
  return { code: 'initiatorOnly', initiator: memberAt(game, initiatorOf(game)).name, orModerator };
}

/** A DM or group has no moderators, so everyone in it may. */
export function moderates(game: Game, asker: Asker): Refusal | undefined {
  return unless(serverOfScope(game.scope) === undefined || (asker?.moderator ?? true), {
    code: 'moderatorOnly',
  });
}

export function writes(game: Game, asker: Asker): Refusal | undefined {
  return unless(!asker || !findMember(game, asker.userId)?.hosts, { code: 'hostsOnly' });
}

export function isAdmitted(game: Game, asker: Asker): Refusal | undefined {
  if (!asker) return undefined;
  const known = findMember(game, asker.userId);
  // A host who has passed on the role may come and play.
  if (known?.status === 'playing' && (!known.hosts || known.seat === game.initiator))
    return { code: 'alreadyDone' };
  const wasKicked = known
    ? known.status === 'kicked'
    : game.kicks.some((kick) => kick.userHash === asker.userHash);
  if (wasKicked) return { code: 'kicked' };
  if (game.settings.inviteOnly && !known && !asker.invited) return { code: 'inviteOnly' };
  return unless(hasRoomFor(game, asker), { code: 'gameFull' });
}

export function hasRoomForSide(game: Game): Refusal | undefined {
  return unless(sideCount(game) < LIMITS.players && hasFreeSeat(game), { code: 'tooManySides' });
}

export function canSwitchTeam(game: Game, asker: Asker): Refusal | undefined {
  if (game.settings.teams === 0) return { code: 'outdated' };
  if (asker && findMember(game, asker.userId)?.hosts) return { code: 'hostsOnly' };
  return unless(game.stage.phase === 'lobby', { code: 'teamsFixed' });
}
