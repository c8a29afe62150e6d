// A room is a game with so many sides that nobody can read all entries, or all names.

import { QUORUM } from './judging/votes.ts';
import { PATIENCE, ROOM } from './limits.ts';
import { isAutoplay, isOwnTime } from './pace.ts';
import { playingMembers, type Roster, sideCount } from './roster.ts';
import type { Game, Judging, Round } from './state.ts';

/** It takes a game or a view of one. */
export function isRoom(game: Roster): boolean {
  return hasManySeats(game) && sideCount(game) > ROOM.sides;
}

/** Unlike `isRoom`, this counts the members of teams, and stays true when people leave. */
export function hasManySeats({ members, addedSides }: Roster): boolean {
  return members.length + addedSides.length > ROOM.sides;
}

/** The terms on which a round is rated in shares, if it has too many sheets to be rated whole. */
export function sharesOf(game: Game, round: Round, now: number): Judging['shares'] {
  if (round.sheets.length <= ROOM.sides) return undefined;
  return {
    quorum: quorumOf(game),
    deadline: isOwnTime(game) || isAutoplay(game) ? null : now + PATIENCE.shares,
  };
}

/** How many raters make a majority. Somebody who is alone with guests and computers has nobody to agree with. */
export function quorumOf(game: Game): number {
  return new Set(playingMembers(game).map(({ side }) => side)).size > 1 ? QUORUM : 1;
}

/** Table scoring has everybody read every sheet, so a room is rated in shares instead. */
export function isAtTable({ settings }: Game, { shares }: Judging): boolean {
  return settings.scoring === 'table' && !shares;
}

/** More people play than a board can name at a glance, alone or in teams. */
export function isCrowd(game: Roster): boolean {
  return playingMembers(game).length > ROOM.sides;
}
