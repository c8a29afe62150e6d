import { playsAlone, withAddedSide } from './roster.ts';
import type { AddedSide, Game, MemberId } from './state.ts';

/** The name that a member has given a team is that member's text, and goes with them. */
export function withoutTeamNamesBy(game: Game, member: MemberId): Game {
  return withoutTeamNames(game, ({ by }) => by === member);
}

export function hasTeamNames({ addedSides }: Pick<Game, 'addedSides'>): boolean {
  return addedSides.some(({ given }) => given !== null);
}

/** Gives these teams their numbers back, on every board. */
export function withoutTeamNames(
  game: Game,
  goes: (given: NonNullable<AddedSide['given']>) => boolean,
): Game {
  return game.addedSides
    .filter(({ given }) => given && goes(given))
    .reduce(
      (each, { seat }) => ({ ...withAddedSide(each, seat, { given: null }), revision: each.revision + 1 }),
      game,
    );
}

/** The members who share their team's result: those who were there for at least half of its scored rounds. */
export function teamRegulars({ members, addedSides, scoredRounds, tookPart }: Game): MemberId[] {
  const scored = ({ rounds }: Pick<AddedSide, 'rounds'>): number =>
    rounds.filter((round) => round <= scoredRounds).length;
  return members
    .filter((member) => !playsAlone(member) && member.status !== 'kicked' && tookPart.includes(member.seat))
    .filter((member) =>
      addedSides.some((team) => team.seat === member.side && 2 * scored(member) >= scored(team)),
    )
    .map(({ seat }) => seat);
}
