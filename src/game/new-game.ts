import type { Settings } from './settings.ts';
import type { Game, Person } from './state.ts';

export interface Venue {
  guildId: string;
  channelId: string;
}

/** A lobby whose first person is its initiator. */
export function newGame(id: string, venue: Venue, settings: Settings, people: readonly Person[]): Game {
  return {
    id,
    guildId: venue.guildId,
    channelId: venue.channelId,
    settings,
    players: people.map(({ userId, name }, seat) => ({
      seat,
      userId,
      name,
      status: 'playing',
      absent: false,
    })),
    initiator: 0,
    drawn: [],
    scoredRounds: 0,
    stage: { phase: 'lobby' },
  };
}
