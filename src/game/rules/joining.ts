import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { memberOf } from '../guards.ts';
import { LIMITS } from '../limits.ts';
import { isOwnTime } from '../pace.ts';
import { refuse } from '../refusal.ts';
import { findMember, hasRoomFor, playing } from '../roster.ts';
import {
  newMember,
  newSide,
  nextSeat,
  withBlankSheet,
  withNewcomer,
  withRoundCounted,
  withSeated,
  withSide,
  withTeamAssigned,
} from '../seating.ts';
import type { Actor, AddedSide, Game, Member, Person } from '../state.ts';
import { cleanText, lengthOf } from '../text/clean.ts';

export function join(game: Game, { invited, userHash }: ActionOf<'join'>, { actor }: ActionContext): Game {
  const isNew = requireAbility(game, { ...actor, invited, userHash }, 'join');
  if (!isNew) return game;
  const seated = withSeatFor(game, actor, { hosts: false });
  // A round in own time can last for days and keeps its letter secret, so a newcomer need not sit it out.
  // A host, however, may have seen the letter on a guest's form.
  const writesAtOnce = isOwnTime(game) && !findMember(game, actor.userId)?.hosts;
  return writesAtOnce ? withRoundCounted(withBlankSheet(seated, memberOf(seated, actor).side)) : seated;
}

/** A moderator gets in even after a kick, and hosts a game that has no room for another player. */
export function seatModerator(game: Game, actor: Actor): Game {
  const known = findMember(game, actor.userId);
  if (known?.status === 'playing') return game;
  const pardoned = { ...game, kicks: game.kicks.filter(({ seat }) => seat !== known?.seat) };
  return withSeatFor(pardoned, actor, { hosts: !hasRoomFor(game, actor) });
}

/** Whoever returns gets their old seat, and stands last in the line for the initiator's role. */
function withSeatFor(game: Game, { userId, name }: Person, { hosts }: Pick<Member, 'hosts'>): Game {
  const known = findMember(game, userId);
  const member = newMember(known?.seat ?? nextSeat(game), {
    userId,
    name: known?.inBrowser ? known.name : name,
    hosts,
  });
  const seated = known
    ? withSeated(game, { ...known, ...member, side: known.side, rounds: known.rounds })
    : withNewcomer(game, member);
  return withRoundCounted(withTeamAssigned(seated, member.seat));
}

export function switchTeam(game: Game, { team }: ActionOf<'switchTeam'>, { actor }: ActionContext): Game {
  requireAbility(game, actor, 'switchTeam');
  if (!playing(game, 'team').some(({ seat }) => seat === team)) refuse({ code: 'outdated' });
  return withSide(game, memberOf(game, actor).seat, team);
}

export function addGuest(game: Game, action: ActionOf<'addGuest'>, { actor }: ActionContext): Game {
  requireAbility(game, actor, 'addGuest');
  const name = cleanText(action.name);
  if (name === '' || lengthOf(name) > LIMITS.nameLength) refuse({ code: 'guestName' });
  const sponsor = memberOf(game, actor).seat;
  const isNamesake = (guest: AddedSide): boolean =>
    guest.sponsor === sponsor && guest.name.toLowerCase() === name.toLowerCase();
  if (playing(game, 'guest').some(isNamesake)) refuse({ code: 'guestRepeated', name });
  // A guest who was removed from the lobby gets their old seat back. Otherwise their name would be shown with a
  // "(2)".
  const earlier = game.addedSides.find((each) => each.status === 'left' && isNamesake(each));
  return withNewcomer(game, newSide(earlier?.seat ?? nextSeat(game), { kind: 'guest', name, sponsor }));
}
