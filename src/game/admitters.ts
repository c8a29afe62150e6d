import { isOwnTime } from './pace.ts';
import { initiatorOf, memberAt, occupantAt, possibleLeaders, sheetOf, typistOf } from './roster.ts';
import type { Game, Member, MemberId, Round, SideId } from './state.ts';

/**
 * Who may admit or decline a side's late sheet. In own time nobody has seen it being written, so that is up to its
 * rivals: the people of the round's other sides, and a host. Without a rival it is the initiator, as in a live game.
 */
function admittersOf(game: Game, round: Round, seat: SideId): Member[] {
  const initiator = memberAt(game, initiatorOf(game));
  if (!isOwnTime(game)) return [initiator];
  const own = occupantAt(game, seat).kind === 'guest' ? memberAt(game, typistOf(game, seat)).side : seat;
  const rivals = possibleLeaders(game).filter(
    (member) => member.side !== own && (member === initiator || sheetOf(round, member.side)),
  );
  return rivals.length > 0 ? rivals : [initiator];
}

/** The late sheets on which a member may decide. */
export function admittableBy(game: Game, round: Round, member: MemberId): SideId[] {
  return round.late
    .map(({ seat }) => seat)
    .filter((side) => admittersOf(game, round, side).some(({ seat }) => seat === member));
}

/** Who is asked to decide on the late sheets. One person is enough if it can be the initiator. */
export function askedToAdmit(game: Game, round: Round): MemberId[] {
  const asked = round.late.flatMap(({ seat }) => {
    const all = admittersOf(game, round, seat);
    const present = all.filter(({ absent }) => !absent);
    const seats = (present.length > 0 ? present : all).map((member) => member.seat);
    return seats.includes(initiatorOf(game)) ? initiatorOf(game) : seats;
  });
  return [...new Set(asked)];
}
