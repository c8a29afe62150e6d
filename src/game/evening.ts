// An evening is a row of games that Play again has linked. Each game stores the wins of those before it.
import { PATIENCE } from './limits.ts';
import { isOwnTime } from './pace.ts';
import { isWinner, standingsOf, type Total } from './record.ts';
import { memberAt, occupantAt, occupants, type Roster } from './roster.ts';
import type { Evening, Game, MemberId, Seat } from './state.ts';
import { teamRegulars } from './teams.ts';

type Tallied = Roster & { evening: Evening | null; teamRegulars: readonly MemberId[] };

/**
 * The wins of the evening, with this game's if its `totals` are given. A team's win goes to its members, since teams
 * change from game to game. Nobody wins a game that they played alone.
 */
export function winsOf(game: Tallied, totals: readonly Total[] = []): Evening['wins'] {
  const standings = totals.length > 1 ? standingsOf(game, totals) : [];
  const winners: Seat[] = standings.filter(isWinner).map(({ seat }) => seat);
  const hasWon = (seat: Seat): boolean =>
    winners.includes(seat) ||
    game.teamRegulars.some((member) => member === seat && winners.includes(memberAt(game, member).side));
  return occupants(game).flatMap((each) => {
    const { seat, kind, status } = each;
    const count = (game.evening?.wins.find((won) => won.seat === seat)?.count ?? 0) + Number(hasWon(seat));
    const isListed = kind !== 'team' && identityOf(game, seat) !== undefined;
    return isListed && count > 0 && (status === 'playing' || hasWon(seat)) ? { seat, count } : [];
  });
}

/** Whether Play again at this time belongs to the same evening as the finished game. */
export function isSameEvening(game: Game, now: number): boolean {
  const { stage, activeAt } = game;
  return stage.phase === 'finished' && now - Math.min(stage.at, activeAt) <= longestBreakIn(game);
}

/** How long nobody may play before the tally ends. In own time, days pass between moves. */
export function longestBreakIn(game: Game): number {
  return isOwnTime(game) ? PATIENCE.ownTimeToEnd : PATIENCE.evening;
}

/** Gives `game` the tally as the game before it has left it. `totals` are that game's, if it scored a round. */
export function withEveningAfter(game: Game, before: Game, totals: readonly Total[]): Game {
  const games = (before.evening?.games ?? 0) + Number(totals.length > 1);
  const earlier = new Map(
    winsOf({ ...before, teamRegulars: teamRegulars(before) }, totals).map(({ seat, count }) => [
      identityOf(before, seat),
      count,
    ]),
  );
  const wins = occupants(game).flatMap(({ seat }) => {
    const count = earlier.get(identityOf(game, seat));
    return count ? { seat, count } : [];
  });
  return { ...game, evening: games === 0 ? null : { games, wins } };
}

/** What stays the same about somebody from game to game. It goes with their data, or their sponsor's. */
function identityOf(game: Roster, seat: Seat): string | undefined {
  const occupant = occupantAt(game, seat);
  if (occupant.kind === 'person') return occupant.userId === null ? undefined : `person ${occupant.userId}`;
  const { kind, name, sponsor } = occupant;
  return name === ''
    ? undefined
    : `${kind} ${name} ${sponsor === null ? '' : memberAt(game, sponsor).userId}`;
}

/** For a seat whose occupant is erased or replaced. */
export function withoutWinsOf(game: Game, seat: Seat): Game {
  const { evening } = game;
  return evening
    ? { ...game, evening: { ...evening, wins: evening.wins.filter((each) => each.seat !== seat) } }
    : game;
}
