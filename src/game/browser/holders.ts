// Which browser holds which seat. A browser is known only by the hash of its secret, its `holder`.
import { IN_BROWSER } from '../abilities.ts';
import type { Action } from '../action.ts';
import { memoised } from '../memo.ts';
import { refuse } from '../refusal.ts';
import { findMember } from '../roster.ts';
import type { Actor, Game, Member, MemberId, SeatRequest } from '../state.ts';

export function seatHeldBy(game: Game, holder: string | undefined): Member | undefined {
  return holder === undefined ? undefined : game.members.find((member) => member.holder === holder);
}

export function holdsSeat(game: Game, { userId, holder }: Pick<Actor, 'userId' | 'holder'>): boolean {
  return holder !== undefined && findMember(game, userId)?.holder === holder;
}

/** What a browser may do before it has a seat. */
const AT_THE_DOOR: readonly Action['type'][] = ['joinByLink', 'askForSeat', 'spendOwnLink'];

/** Checked with each action, so that a browser which has lost its seat cannot act once more. */
export function requireBrowserRights(game: Game, { type }: Action, actor: Actor): void {
  if (actor.holder === undefined || AT_THE_DOOR.includes(type)) return;
  if (!holdsSeat(game, actor)) refuse({ code: 'seatGone' });
  if (!(type in IN_BROWSER)) refuse({ code: 'onlyOnDiscord' });
}

export function holderOf({ holder }: Actor): string {
  return holder ?? refuse({ code: 'outdated' });
}

export function hasBrowsers({ members }: Game): boolean {
  return members.some(isLinked);
}

function isLinked({ holder, ownLink }: Member): boolean {
  return holder !== undefined || ownLink !== undefined;
}

function unlinked({ holder: _holder, ownLink: _ownLink, ...member }: Member): Member {
  return member;
}

export function withoutBrowsers(game: Game): Game {
  return { ...game, members: game.members.map((member) => (isLinked(member) ? unlinked(member) : member)) };
}

export function withoutBrowserOf(game: Game, seat: MemberId): Game {
  const members = game.members.map((member) => (member.seat === seat ? unlinked(member) : member));
  return withoutRequestsFor({ ...game, members }, seat);
}

/** Gives a seat to a browser, which takes it from the one that had it. */
export function withHolder(game: Game, seat: MemberId, holder: string): Game {
  const members = game.members.map((each) => (each.seat === seat ? { ...unlinked(each), holder } : each));
  const seatRequests = game.seatRequests?.filter((request) => request.holder !== holder);
  return { ...game, members, ...(seatRequests && { seatRequests }) };
}

export function withoutRequestsFor(game: Game, seat: MemberId): Game {
  const seatRequests = game.seatRequests?.filter((request) => request.seat !== seat);
  return seatRequests ? { ...game, seatRequests } : game;
}

export function waitingRequests({ seatRequests = [] }: Game): SeatRequest[] {
  return seatRequests.filter(({ isDeclined }) => !isDeclined);
}

export function cameByLink({ members, linkEdition = 0 }: Game): MemberId[] {
  return cameBy(members, linkEdition);
}

const cameBy = memoised((members: readonly Member[], edition: number) =>
  members.flatMap(({ seat, cameBy, status, userId }) =>
    cameBy === edition && status !== 'kicked' && userId !== null ? seat : [],
  ),
);

/** The member whose one-time link has this hash and is still good. */
export function ownerOfLink(game: Game, hash: string, now: number): Member | undefined {
  return game.stage.phase === 'finished'
    ? undefined
    : game.members.find(
        ({ ownLink, status }) => ownLink?.hash === hash && now <= ownLink.until && status === 'playing',
      );
}
