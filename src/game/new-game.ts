import { LIMITS } from './limits.ts';
import { playing, playingMembers, sideCount, withAddedSide } from './roster.ts';
import { newMember, newSide, nextSeat, withSeated, withSide, withSidesOfSettings } from './seating.ts';
import type { Settings } from './settings.ts';
import { type Game, type Member, memberId, type Person } from './state.ts';

export interface Venue {
  scope: string;
  venueId: string;
}

/** Someone to seat in a new game. After Play again, they keep their team and their guests. */
export interface Entrant extends Person, Pick<Member, 'inBrowser' | 'holder'> {
  /** The number of their team. */
  team?: string;
  /** The names that they have given, by the team's number. */
  teamNames?: Record<string, string>;
  guests?: string[];
}

/** A lobby whose first person is its initiator. */
export function newGame(
  id: string,
  venue: Venue,
  settings: Settings,
  people: readonly Entrant[],
  now: number,
): Game {
  const lobby: Game = {
    id,
    scope: venue.scope,
    venueId: venue.venueId,
    settings,
    addedSides: [],
    members: people.map(({ userId, name, inBrowser, holder }, seat) =>
      newMember(seat, {
        userId,
        name,
        hosts: settings.hosted && seat === 0,
        ...(inBrowser && { inBrowser }),
        ...(holder && { holder }),
      }),
    ),
    events: [],
    initiator: memberId.parse(0),
    secretId: null,
    usedLetters: [],
    categoriesByRound: [],
    scoredRounds: 0,
    contest: [],
    unopposed: [],
    stops: [],
    evening: null,
    slowForms: [],
    tookPart: [],
    stage: { phase: 'lobby' },
    previous: null,
    phaseSince: now,
    activeAt: now,
    waitingSince: now,
    hurry: null,
    takeover: null,
    tookOver: false,
    inherited: false,
    kicks: [],
    reopened: false,
    pingCount: 0,
    hidden: [],
    revision: 0,
  };
  return { ...people.reduce(withTeamAndGuests, withSidesOfSettings(lobby)), events: [] };
}

function withTeamAndGuests(game: Game, { team, teamNames = {}, guests = [] }: Entrant, index: number): Game {
  const seat = memberId.parse(index);
  const side = playing(game, 'team').find(({ name }) => name === team)?.seat;
  const named = playing(game, 'team').reduce((each, { seat: own, name: number }) => {
    const name = teamNames[number];
    return name === undefined ? each : withAddedSide(each, own, { given: { name, by: seat } });
  }, game);
  return guests
    .slice(0, LIMITS.players - sideCount(game))
    .reduce(
      (each, name) => withSeated(each, newSide(nextSeat(each), { kind: 'guest', name, sponsor: seat })),
      side === undefined ? named : withSide(named, seat, side),
    );
}

/** The same settings and players again, led by the host if they still lead, or else by whoever asks. */
export function rematch(game: Game, asker: Person): { settings: Settings; people: Entrant[] } {
  const seated = playingMembers(game).flatMap(({ seat, side, userId, name, hosts, inBrowser, holder }) => {
    if (userId === null || (inBrowser && !holder) || (hosts && seat !== game.initiator)) return [];
    const guests = playing(game, 'guest').flatMap((guest) => (guest.sponsor === seat ? guest.name : []));
    const teamNames = Object.fromEntries(
      game.addedSides.flatMap(({ name: number, given }) =>
        given?.by === seat ? [[number, given.name]] : [],
      ),
    );
    const team = game.addedSides.find((each) => each.seat === side)?.name;
    return { userId, name, hosts, guests, team, teamNames, inBrowser, holder };
  });
  const host = seated.find(({ hosts }) => hosts);
  const all = [
    ...(host ? [host] : []),
    { ...seated.find(({ userId }) => userId === asker.userId), ...asker },
    ...seated,
  ];
  const people = all.filter(
    (person, index) => all.findIndex(({ userId }) => userId === person.userId) === index,
  );
  const { teams, computers } = game.settings;
  const room = LIMITS.players - (teams > 0 ? 0 : computers);
  return {
    settings: { ...game.settings, hosted: host !== undefined },
    people: people.slice(0, room + (host ? 1 : 0)),
  };
}
