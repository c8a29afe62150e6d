import { LIMITS } from './limits.ts';
import { findBySeat, findByUser, groupBy } from './lookup.ts';
import { memoised } from './memo.ts';
import {
  type Actor,
  type AddedSide,
  type Game,
  type Member,
  type MemberId,
  type MemberView,
  memberId,
  type Person,
  type Round,
  type RoundResult,
  type Seat,
  type Sheet,
  type Side,
  type SideId,
  sideId,
} from './state.ts';

/** A game, or a view of one. */
export interface Roster<Known extends MemberView = MemberView> {
  id: string;
  initiator: MemberId | null;
  members: readonly Known[];
  addedSides: readonly AddedSide[];
}

export function findMember<Known extends MemberView>(game: Roster<Known>, userId: string): Known | undefined {
  return findByUser(game.members, userId);
}

export function memberAt<Known extends MemberView>(game: Roster<Known>, seat: MemberId): Known {
  const member = findBySeat(game.members, seat);
  if (!member) throw new Error(`Game ${game.id} has no member ${seat}`);
  return member;
}

/** Whoever or whatever has a seat. */
export function occupants<Known extends MemberView>(game: Roster<Known>): (Known | AddedSide)[] {
  return [...game.members, ...game.addedSides];
}

export function occupantAt<Known extends MemberView>(game: Roster<Known>, seat: Seat): Known | AddedSide {
  return game.addedSides.find((side) => side.seat === seat) ?? memberAt(game, memberId.parse(seat));
}

export function playsAlone({ seat, side }: { seat: Seat; side: Seat }): boolean {
  return seat === side;
}

/** The side that has a seat's number. For a member, it is the side that they are when they play alone. */
export function ownSideOf(seat: Seat): SideId {
  return sideId.parse(seat);
}

/** Those that have left are among them. */
export function allSides({ members, addedSides }: Roster): Side[] {
  const alone = members
    .filter(playsAlone)
    .map(({ side, kind, name, status }) => ({ seat: side, kind, name, status }));
  return [...alone, ...addedSides];
}

/** The people who are in the game now, whether they play or host. */
export function playingMembers<Known extends MemberView>(game: Roster<Known>): Known[] {
  return game.members.filter(({ status }) => status === 'playing');
}

/** The people who could lead the game, which no browser player can. */
export function possibleLeaders<Known extends MemberView>(game: Roster<Known>): Known[] {
  return game.members.filter(({ status, inBrowser }) => status === 'playing' && !inBrowser);
}

export function playing(game: Roster, kind: AddedSide['kind']): AddedSide[] {
  return game.addedSides.filter((side) => side.kind === kind && side.status === 'playing');
}

/** Who types in a guest's sheet: whoever added them or, if they are gone, the initiator. */
export function typistOf(game: Roster, guest: SideId): MemberId {
  const sponsor = game.addedSides.find(({ seat }) => seat === guest)?.sponsor ?? initiatorOf(game);
  return memberAt(game, sponsor).status === 'playing' ? sponsor : initiatorOf(game);
}

/** The guests who are still in the game and have a sheet in this round. */
export function guestSheets(game: Roster, round: Round): Sheet[] {
  return playing(game, 'guest').flatMap(({ seat }) => sheetOf(round, seat) ?? []);
}

/** Guests and computers check nobody's entries, so a game with only them counts as played alone. */
export function hasRivals({ members }: Roster, seats: readonly Seat[]): boolean {
  const among = new Set(seats);
  return new Set(members.flatMap(({ seat, side }) => (among.has(seat) ? side : []))).size > 1;
}

/** The sides with a sheet in the round that any of these people are on. */
export function sidesOf({ members }: Roster, round: Round, seats: readonly Seat[]): SideId[] {
  const among = new Set(seats);
  return [
    ...new Set(members.flatMap(({ seat, side }) => (among.has(seat) && sheetOf(round, side) ? side : []))),
  ];
}

/** For what outlasts a game. Anybody can open a second browser, so only a rival with an account counts there. */
export function hasProvenRivals(game: Roster, seats: readonly Seat[]): boolean {
  return hasRivals({ ...game, members: game.members.filter(({ inBrowser }) => !inBrowser) }, seats);
}

/** The sides that get a sheet in the next round. */
export function playingSides(game: Roster): SideId[] {
  const writers = playingMembers(game).filter(({ hosts }) => !hosts);
  const teams = game.addedSides.filter(({ seat }) => writers.some(({ side }) => side === seat));
  const added = [...teams, ...playing(game, 'guest'), ...playing(game, 'computer')];
  return [...writers.filter(playsAlone).map(({ side }) => side), ...added.map(({ seat }) => seat)];
}

/** Computers do not play by themselves. */
export function canPlayRound(game: Roster): boolean {
  return playingSides(game).length > playing(game, 'computer').length;
}

/** The people who write and rate for a side. */
export function membersOf<Known extends MemberView>(game: Roster<Known>, side: SideId): Known[] {
  return (playingBySide(game.members).get(side) ?? []).map(({ seat }) => memberAt(game, seat));
}

const playingBySide = memoised((members: readonly MemberView[]) =>
  groupBy(
    members.filter(({ status }) => status === 'playing'),
    ({ side }) => side,
  ),
);

/** For what happens only in a game that somebody leads. */
export function initiatorOf({ id, initiator }: Pick<Roster, 'id' | 'initiator'>): MemberId {
  if (initiator === null) throw new Error(`Game ${id} has no initiator`);
  return initiator;
}

export function initiatorsSide(game: Roster): SideId {
  return memberAt(game, initiatorOf(game)).side;
}

/** In a browser, the initiator is a player like any other. */
export function isInitiator(game: Roster, { userId, holder }: Pick<Actor, 'userId' | 'holder'>): boolean {
  return holder === undefined && game.initiator !== null && memberAt(game, game.initiator).userId === userId;
}

export function withMember(game: Game, seat: MemberId, change: Partial<Member>): Game {
  return {
    ...game,
    members: game.members.map((each) => (each.seat === seat ? { ...each, ...change } : each)),
  };
}

export function withAddedSide(game: Game, seat: SideId, change: Partial<AddedSide>): Game {
  const addedSides = game.addedSides.map((each) => (each.seat === seat ? { ...each, ...change } : each));
  return { ...game, addedSides };
}

export function sheetOf(round: Round, seat: SideId): Sheet | undefined {
  return findBySeat(round.sheets, seat);
}

/** The sides that a round waits for. Absent players are left out, unless everyone is absent. */
export const expectedSides = memoised((game: Game, round: Round): SideId[] => {
  const inRound = playingMembers(game).filter(({ side }) => sheetOf(round, side));
  // Guests write on paper and never rate, so with only them it is the host who moves the round on.
  if (inRound.length === 0 && guestSheets(game, round).length > 0) return [initiatorsSide(game)];
  const present = inRound.filter(({ absent }) => !absent);
  const expected = present.length > 0 ? present : inRound;
  const sides = expected.map(({ side }) => side);
  return expected.every(playsAlone) ? sides : [...new Set(sides)];
});

export function liveRound(game: Game): Round | undefined {
  return 'round' in game.stage ? game.stage.round : undefined;
}

export function lastResult(game: Game): RoundResult | undefined {
  return ('result' in game.stage ? game.stage.result : game.previous) ?? undefined;
}

/** The round under way, or else the one that can still be corrected. */
export function latestRound(game: Game): Round | undefined {
  return liveRound(game) ?? lastResult(game)?.round;
}

/** The rounds whose sheets the game holds. In own time, that is two while the last can still be corrected. */
export function heldRounds(game: Game): Round[] {
  return [liveRound(game), lastResult(game)?.round].flatMap((round) => round ?? []);
}

/** Puts a changed result in the place of `lastResult`. */
export function withLastResult(game: Game, result: RoundResult): Game {
  const { stage } = game;
  return 'result' in stage ? { ...game, stage: { ...stage, result } } : { ...game, previous: result };
}

/** The last round whose entries are no secret any more; 0 if there is none. */
export function lastShownRound(game: Game): number {
  return game.scoredRounds + ('judging' in game.stage ? 1 : 0);
}

/** The ID that players know the game by. */
export function knownId(game: Game): string {
  return (game.settings.inviteOnly && game.secretId) || game.id;
}

export function hasRoomFor(game: Game, { userId }: Pick<Person, 'userId'>): boolean {
  const hasSeat = findMember(game, userId) !== undefined || hasFreeSeat(game);
  const people = playingMembers(game).filter(({ hosts }) => !hosts).length;
  return hasSeat && (game.settings.teams > 0 ? people : sideCount(game)) < LIMITS.players;
}

export function hasFreeSeat(game: Game): boolean {
  return hasUnusedSeat(game) || vacatedSeat(game) !== undefined;
}

export function hasUnusedSeat({ members, addedSides }: Game): boolean {
  return members.length + addedSides.length < LIMITS.seats;
}

/**
 * A seat that holds no score and to which nobody can return: that of a guest who has gone, or of a person who has
 * deleted their data. It is given out again, so that coming and going cannot use up a game's seats.
 */
export function vacatedSeat(game: Game): Seat | undefined {
  const guests = game.addedSides.filter(({ kind }) => kind === 'guest');
  const hasScore = (member: Member): boolean =>
    (playsAlone(member) && member.rounds.length > 0) ||
    guests.some(({ sponsor, rounds }) => sponsor === member.seat && rounds.length > 0);
  return [
    ...game.members.filter((member) => member.userId === null && !hasScore(member)),
    ...guests.filter(({ rounds }) => rounds.length === 0),
  ].findLast(({ status }) => status === 'left')?.seat;
}

/** Teams count even while they are empty. */
export function sideCount(game: Roster): number {
  const sides = playingSides(game);
  return sides.length + playing(game, 'team').filter(({ seat }) => !sides.includes(seat)).length;
}

/**
 * With table scoring, players mark their own entries. The initiator also marks those of guests, computers and
 * leavers, but not from a browser.
 */
export function sidesMarkedBy(game: Game, { side }: MemberView, actor: Actor): SideId[] {
  const gone = allSides(game)
    .map((each) => each.seat)
    .filter((each) => membersOf(game, each).length === 0);
  return isInitiator(game, actor) ? [side, ...gone] : [side];
}
