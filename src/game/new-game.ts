import type { Settings } from './settings.ts';
import type { Game, Person, Player, Seat } from './state.ts';

export interface Venue {
  guildId: string;
  channelId: string;
}

/** A lobby whose first person is its initiator. */
export function newGame(
  id: string,
  venue: Venue,
  settings: Settings,
  people: readonly Person[],
  now: number,
): Game {
  return {
    id,
    guildId: venue.guildId,
    channelId: venue.channelId,
    settings,
    players: people.map(newPlayer),
    initiator: 0,
    drawn: [],
    scoredRounds: 0,
    stage: { phase: 'lobby' },
    activeAt: now,
    waitingSince: now,
    hurry: null,
    takeover: null,
    reopened: false,
    calls: 0,
    hidden: [],
    revision: 0,
  };
}

export function newPlayer({ userId, name }: Person, seat: Seat): Player {
  return { seat, userId, name, status: 'playing', absent: false, lastSerial: null };
}
