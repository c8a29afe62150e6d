import { LIMITS } from './limits.ts';
import { members } from './roster.ts';
import type { Settings } from './settings.ts';
import type { Game, Person, Player, Seat } from './state.ts';

export interface Venue {
  scope: string;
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
    scope: venue.scope,
    channelId: venue.channelId,
    settings,
    players: people.map((person, seat) => ({
      ...newPlayer(person, seat),
      hosts: settings.hosted && seat === 0,
    })),
    events: [],
    initiator: 0,
    secretId: null,
    drawn: [],
    categoriesByRound: [],
    scoredRounds: 0,
    tookPart: [],
    stage: { phase: 'lobby' },
    activeAt: now,
    waitingSince: now,
    hurry: null,
    takeover: null,
    tookOver: false,
    inherited: false,
    kicks: [],
    reopened: false,
    calls: 0,
    hidden: [],
    revision: 0,
  };
}

export function newPlayer({ userId, name }: Person, seat: Seat): Player {
  return { seat, userId, name, status: 'playing', side: seat, absent: false, hosts: false, lastSerial: null };
}

/** The same settings and players again, led by the host if they still lead, or else by whoever asks. */
export function rematch(game: Game, asker: Person): { settings: Settings; people: Person[] } {
  const seated = members(game).flatMap(({ seat, userId, name, hosts }) =>
    userId === null || (hosts && seat !== game.initiator) ? [] : [{ userId, name, hosts }],
  );
  const host = seated.find(({ hosts }) => hosts);
  const all = [...(host ? [host] : []), asker, ...seated];
  const people = all.filter(
    (person, index) => all.findIndex(({ userId }) => userId === person.userId) === index,
  );
  return {
    settings: { ...game.settings, hosted: host !== undefined },
    people: people.slice(0, LIMITS.players + (host ? 1 : 0)),
  };
}
