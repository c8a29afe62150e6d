import { categoriesIn } from './categories.ts';
import { withoutWinsOf } from './evening.ts';
import { emit } from './events.ts';
import { LIMITS } from './limits.ts';
import { isAutoplay } from './pace.ts';
import { refuse } from './refusal.ts';
import {
  hasUnusedSeat,
  memberAt,
  membersOf,
  occupants,
  ownSideOf,
  playing,
  playingMembers,
  sheetOf,
  sideCount,
  vacatedSeat,
  withAddedSide,
  withMember,
} from './roster.ts';
import { blankSheet } from './sheet.ts';
import {
  type AddedSide,
  type Game,
  type Member,
  type MemberId,
  memberId,
  type Seat,
  type Side,
  type SideId,
  sideId,
} from './state.ts';

export function newMember(
  seat: number,
  own: Pick<Member, 'userId' | 'name' | 'hosts'> & Partial<Member>,
): Member {
  return {
    seat: memberId.parse(seat),
    kind: 'person',
    status: 'playing',
    side: sideId.parse(seat),
    rounds: [],
    absent: false,
    lastRequestNumber: null,
    ...own,
  };
}

export function newSide(seat: number, own: Pick<AddedSide, 'kind' | 'name'> & Partial<AddedSide>): AddedSide {
  return { seat: sideId.parse(seat), status: 'playing', sponsor: null, rounds: [], given: null, ...own };
}

/** A new seat while the game has room for one, and otherwise one that was vacated. */
export function nextSeat(game: Game): number {
  const vacated = hasUnusedSeat(game) ? undefined : vacatedSeat(game);
  return vacated ?? 1 + Math.max(...occupants(game).map(({ seat }) => seat));
}

/** Gives a seat to a newcomer, who inherits nothing from whoever had it before. */
export function withNewcomer(game: Game, newcomer: Member | AddedSide): Game {
  const { stage } = game;
  const without = (seats: Seat[]): Seat[] => seats.filter((seat) => seat !== newcomer.seat);
  const cleared =
    'round' in stage ? { ...stage, round: { ...stage.round, acted: without(stage.round.acted) } } : stage;
  return withSeated(
    { ...withoutWinsOf(game, newcomer.seat), tookPart: without(game.tookPart), stage: cleared },
    newcomer,
  );
}

/** Adds the round under way to the `rounds` of each member and side that can still write in it. */
export function withRoundCounted(game: Game): Game {
  const { stage } = game;
  if (stage.phase !== 'writing' && stage.phase !== 'grace') return game;
  const { round } = stage;
  const counted = <Occupant extends Member | AddedSide>(each: Occupant, side: SideId): Occupant =>
    each.status === 'playing' && sheetOf(round, side) && !each.rounds.includes(round.number)
      ? { ...each, rounds: [...each.rounds, round.number] }
      : each;
  return {
    ...game,
    members: game.members.map((member) => counted(member, member.side)),
    addedSides: game.addedSides.map((side) => counted(side, side.seat)),
  };
}

/** Gives a side a sheet in the round that is being written, unless it has one. */
export function withBlankSheet(game: Game, side: SideId): Game {
  const { stage } = game;
  if (stage.phase !== 'writing' || sheetOf(stage.round, side)) return game;
  const sheets = [...stage.round.sheets, blankSheet(side, categoriesIn(game).length)];
  return { ...game, stage: { ...stage, round: { ...stage.round, sheets } } };
}

/** Puts a member or a side last in its list. If the initiator leaves, the first member gets the role. */
export function withSeated(game: Game, occupant: Member | AddedSide): Game {
  const { seat } = occupant;
  const members = game.members.filter((each) => each.seat !== seat);
  const addedSides = game.addedSides.filter((each) => each.seat !== seat);
  if (occupant.kind === 'person') members.push(occupant);
  else addedSides.push(occupant);
  return emit({ ...game, members, addedSides }, { type: 'seated', seat });
}

/** Without `side`, the member plays alone. */
export function withSide(game: Game, seat: MemberId, side = ownSideOf(seat)): Game {
  return memberAt(game, seat).side === side
    ? game
    : emit(withMember(game, seat, { side }), { type: 'seated', seat });
}

/**
 * Puts a player who has no team into the smallest one. A host, or a player in a game without teams, is their own
 * side.
 */
export function withTeamAssigned(game: Game, seat: MemberId): Game {
  const { hosts, side } = memberAt(game, seat);
  const teams = playing(game, 'team');
  if (hosts || teams.length === 0) return withSide(game, seat);
  if (teams.some((team) => team.seat === side)) return game;
  const sizeOf = (team: Side): number => membersOf(game, team.seat).length;
  // A team that has had nobody so far would be rounds behind the others.
  // Autoplay, however, may begin before anybody has come.
  const occupied =
    game.stage.phase === 'lobby' || isAutoplay(game) ? [] : teams.filter((team) => sizeOf(team) > 0);
  const [smallest] = (occupied.length > 0 ? occupied : teams).toSorted((a, b) => sizeOf(a) - sizeOf(b));
  return withSide(game, seat, smallest?.seat);
}

/**
 * Adds or removes teams and computers until the lobby has as many as the settings say. If the number of teams has
 * changed, everyone is assigned anew.
 */
export function withSidesOfSettings(game: Game): Game {
  const { teams, computers } = game.settings;
  const people = playingMembers(game).map(({ seat }) => seat);
  const unassigned =
    playing(game, 'team').length === teams ? game : people.reduce((each, seat) => withSide(each, seat), game);
  const seated = people.reduce(
    withTeamAssigned,
    withNumbered(withNumbered(unassigned, 'team', teams), 'computer', computers),
  );
  const writers = playingMembers(seated).filter(({ hosts }) => !hosts).length;
  if (sideCount(seated) > LIMITS.players || writers > LIMITS.players) refuse({ code: 'tooManySides' });
  return seated;
}

/**
 * Keeps `count` teams or computers in play, first of all those who are. Surplus seats are marked as left, and are used
 * again before new ones.
 */
function withNumbered(game: Game, kind: 'team' | 'computer', count: number): Game {
  const gone = game.addedSides.filter((side) => side.kind === kind && side.status !== 'playing');
  const all = [...playing(game, kind), ...gone];
  let changed = all.reduce(
    (each, { seat }, index) =>
      withAddedSide(each, seat, index < count ? { status: 'playing' } : { status: 'left', given: null }),
    game,
  );
  for (let number = all.length + 1; number <= count; number += 1)
    changed = withSeated(changed, newSide(nextSeat(changed), { kind, name: String(number) }));
  return changed;
}
