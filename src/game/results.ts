import { categoriesIn } from './categories.ts';
import { beats, contestScoreOf, hasOverruled, isPersonalContest } from './contest.ts';
import { dayStandings, withRarities } from './daily/standings.ts';
import { pointsFor, STANDARD_POINTS } from './house-rules.ts';
import { groupBy } from './lookup.ts';
import { memoised } from './memo.ts';
import { isWinner, type ScoredEntry, standingsOf, sumOf, type Total } from './record.ts';
import { allSides, hasProvenRivals, hasRivals, lastResult, occupantAt, playsAlone } from './roster.ts';
import type { Level } from './settings.ts';
import type { Game, Member, Seat, SideId } from './state.ts';
import { nameKeyOf } from './text/key.ts';

/** How one seat did in a whole game. */
export interface SeatResult {
  seat: Seat;
  /** Null for a player who was kicked. */
  place: number | null;
  /** Counts as a win in the statistics. */
  won: boolean;
  /** No other side with people on it has a result. */
  alone: boolean;
  /** The level of the computers that played the game to its end, if any did. */
  level: Level | null;
  /** It has more points than any of them, and has not overruled them. */
  beatComputers: boolean;
  /** What the game counts towards a personal best against that level. Null if it can set none. */
  contestScore: number | null;
  rounds: number;
  /** The total in the game's own standings. */
  score: number;
  /** By the standard points, without bonuses and penalties. */
  points: number;
  solos: number;
  /** The four lists below have one item for each category played, in the same order. */
  categoryKeys: string[];
  categoryNames: string[];
  categoryRounds: number[];
  categoryPoints: number[];
}

/** A result for each side that took part and had a scored sheet, and for each member who was in a scored round. */
export function seatResults(game: Game, entries: readonly ScoredEntry[]): SeatResult[] {
  const bySide = groupBy(entries, ({ seat }): Seat => seat);
  const inTeams = game.members.filter((member) => !playsAlone(member) && game.tookPart.includes(member.seat));
  return sideResults(game, entries).flatMap((result) => [
    result,
    ...inTeams
      .filter(({ side }) => side === result.seat)
      .flatMap((member) => memberResult(game, member, result, bySide.get(result.seat) ?? []) ?? []),
  ]);
}

/** A member is credited the rounds that they were in, and shares a win if those are at least half of the team's. */
function memberResult(
  game: Game,
  { seat, status, rounds }: Member,
  team: SeatResult,
  entries: readonly ScoredEntry[],
): SeatResult | undefined {
  const figures = figuresOf(
    game,
    entries.filter(({ round }) => rounds.includes(round)),
  );
  if (figures.rounds === 0) return undefined;
  const sharesWin = status !== 'kicked' && 2 * figures.rounds >= team.rounds;
  return {
    ...team,
    ...figures,
    seat,
    place: status === 'kicked' ? null : team.place,
    won: team.won && sharesWin,
    beatComputers: team.beatComputers && sharesWin,
  };
}

function sideResults(game: Game, entries: readonly ScoredEntry[]): SeatResult[] {
  const bySide = groupBy(entries, ({ seat }) => seat);
  const tookPart = new Set(game.tookPart);
  const seats = [...bySide.keys()].filter((seat) => tookPart.has(seat));
  const entriesOf = (seat: SideId): ScoredEntry[] => bySide.get(seat) ?? [];

  const totals = seats.map((seat) => ({ seat, points: sumOf(entriesOf(seat)) }));
  const day = game.daily && lastResult(game);
  const standings = standingsOf(game, withRarities(totals, day && dayStandings(game, day)));
  const isFair = !standings.some((each) => isWinner(each) && hadKickedRival(game, entries, each.seat));
  const computers = standings.filter(({ seat }) => occupantAt(game, seat).kind === 'computer');
  const hasComputers = computers.length > 0 && computers.every(({ place }) => place !== null);
  const people = game.members.flatMap(({ seat, side }) =>
    tookPart.has(seat) && tookPart.has(side) && bySide.has(side) ? seat : [],
  );
  const alone = !hasProvenRivals(game, people);
  // A second browser of one's own would otherwise be a way round the rule against overruling the computers.
  const isUnchecked = alone && hasRivals(game, people);
  const isPersonal = isPersonalContest(game, seats);
  return standings.map(({ rarity: _rarity, ...standing }) => {
    const own = entriesOf(standing.seat);
    const counts =
      hasComputers && !isUnchecked && standing.place !== null && !hasOverruled(game.contest, standing.seat);
    return {
      ...standing,
      won: isFair && isWinner(standing),
      alone,
      level: hasComputers ? game.settings.level : null,
      beatComputers: counts && beats(game, standing, computers),
      contestScore: counts && isPersonal ? contestScoreOf(game, standing.seat) : null,
      score: standing.points,
      ...figuresOf(game, own),
    };
  });
}

type ByCategory = Pick<SeatResult, `category${'Keys' | 'Names' | 'Rounds' | 'Points'}`>;

function figuresOf(
  game: Game,
  entries: readonly ScoredEntry[],
): Pick<SeatResult, 'points' | 'rounds' | 'solos'> & ByCategory {
  return {
    points: standardPointsOf(entries),
    rounds: new Set(entries.map(({ round }) => round)).size,
    solos: entries.filter(({ mark }) => mark === 'solo').length,
    ...byCategory(game, entries),
  };
}

function standardPointsOf(entries: readonly ScoredEntry[]): number {
  return sumOf(entries.map(({ mark }) => ({ points: pointsFor(mark, STANDARD_POINTS) })));
}

/** A name of emoji alone has no key, and stands for itself. */
const keysOf = memoised((categories: readonly string[]) => categories.map(nameKeyOf));

function byCategory(game: Game, entries: readonly ScoredEntry[]): ByCategory {
  const groups = new Map<string, { name: string; entries: ScoredEntry[] }>();
  for (const entry of entries) {
    const categories = categoriesIn(game, entry.round);
    const name = categories[entry.category] ?? '';
    const key = keysOf(categories)[entry.category] ?? '';
    groups.set(key, { name, entries: [...(groups.get(key)?.entries ?? []), entry] });
  }
  const all = [...groups.values()];
  return {
    categoryKeys: [...groups.keys()],
    categoryNames: all.map(({ name }) => name),
    categoryRounds: all.map((group) => group.entries.length),
    categoryPoints: all.map((group) => standardPointsOf(group.entries)),
  };
}

/**
 * Whether a kicked player was level with the winner or ahead, in the standings at the kick or, if the kick
 * came in the rating of the last round, with that round as it was suggested.
 */
function hadKickedRival(game: Game, entries: readonly ScoredEntry[], winner: SideId): boolean {
  return allSides(game)
    .filter(({ status }) => status === 'kicked')
    .some(({ seat: rival }) => {
      const { afterRound = game.scoredRounds, roundPoints = [] } =
        game.kicks.find(({ seat }) => seat === rival) ?? {};
      const scored = entries.filter(({ round }) => round <= afterRound);
      const wasAhead = (points: readonly Total[]): boolean => {
        const totalOf = (seat: SideId): number => sumOf(points.filter((each) => each.seat === seat));
        return totalOf(rival) > 0 && totalOf(rival) >= totalOf(winner);
      };
      return (
        wasAhead(scored) || (afterRound + 1 === game.scoredRounds && wasAhead([...scored, ...roundPoints]))
      );
    });
}
