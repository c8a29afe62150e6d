// A contest is a game, or a round, in which one side plays alone against computers.
import { categoriesIn } from './categories.ts';
import { pointsFor, STANDARD_POINTS } from './house-rules.ts';
import { isObjection, type Lists } from './judging/hints.ts';
import { openJudging, type Referee } from './judging/lines.ts';
import { precedentFor } from './judging/precedents.ts';
import { isValid, regroup } from './judging/verdict.ts';
import { type ScoredEntry, scoredEntries, sumOf, type Total } from './record.ts';
import { occupantAt, playing, type Roster, sidesOf } from './roster.ts';
import { LEVELS, type Level } from './settings.ts';
import type { ContestRound, Ending, Game, Line, Round, RoundResult, SideId, Verdict } from './state.ts';

/** What keeps personal bests comparable. */
export const BEST = {
  /** Those of a default game, so that its total is also what it counts. A longer game is scaled down to them. */
  categories: 30,
  /** With fewer letters or more skips, a player could wait for a letter that they have prepared. */
  letters: 15,
  skips: 2,
} as const;

/** Keeps the first suggestion, and the categories that the computers can answer, with a round that they play. */
export function withContest(game: Game, round: Round, suggested: Verdict[], lists: Lists): Round {
  if (playing(game, 'computer').length === 0) return round;
  const answers = lists.map((list) => list?.wellKnownFor(round.letter).join() ?? '');
  // Two names for one category, such as City and Town, count once, since one answer serves for both.
  const categories = answers.flatMap((each, category) =>
    each !== '' && answers.indexOf(each) === category ? category : [],
  );
  return { ...round, contest: { suggested, categories } };
}

/**
 * Whether somebody who is alone with the computers has called Stop with an entry that they object to. A sheet of
 * made-up words is written in seconds, and would otherwise earn a Solo wherever the lists cannot tell.
 */
export function isVoidStop(game: Game, round: Round, { cause, by }: Ending, referee: Referee): boolean {
  if (cause !== 'stop' || by === null || !referee.isStrict || occupantAt(game, by).kind === 'computer')
    return false;
  const { lines, suggested } = openJudging(round, categoriesIn(game), referee);
  return lines.some((ofCategory, category) =>
    ofCategory.some(({ writers }, id) => writers.includes(by) && !isValid(suggested[category] ?? [], id)),
  );
}

/** The side that is alone with the computers in a round. People who did nothing in it count only if nobody did. */
export function challengerIn(game: Game, round: Round): SideId | undefined {
  if (playing(game, 'computer').length === 0) return undefined;
  const active = sidesOf(game, round, round.acted);
  const [only, ...others] = active.length > 0 ? active : sidesOf(game, round, game.tookPart);
  return others.length === 0 ? only : undefined;
}

/** Whether it is up to this round if the game counts for a record. */
export function isRecordAtStake(game: Game, round: Round): boolean {
  const side = challengerIn(game, round);
  const earlier = game.contest.filter((each) => each.round < round.number);
  return side !== undefined && !hasOverruled(earlier, side);
}

export function hasOverruled(contest: readonly ContestRound[], side: SideId): boolean {
  return contest.some((each) => each.side === side && each.overruled);
}

/** Whether the challenger has more points, or a greater lead over a computer, than the suggestion gave them. */
export function overrules(game: Game, result: RoundResult): boolean {
  const { round } = result;
  const side = challengerIn(game, round);
  if (side === undefined || !round.contest) return false;
  // A late sheet gets round a Stop or the time limit, and may be written with the computers' entries in view.
  if (round.admitted.length > 0) return true;
  const [before, after] = [
    scoredEntries({ ...result, verdicts: round.contest.suggested }),
    scoredEntries(result),
  ];
  const gains = (pointsOf: (entry: ScoredEntry) => number): boolean => {
    const pointsIn = (entries: ScoredEntry[], seat: SideId): number =>
      sumOf(entries.filter((entry) => entry.seat === seat).map((entry) => ({ points: pointsOf(entry) })));
    const gainOf = (seat: SideId): number => pointsIn(after, seat) - pointsIn(before, seat);
    return gainOf(side) > 0 || playing(game, 'computer').some(({ seat }) => gainOf(side) > gainOf(seat));
  };
  // Each category is looked at alone, so that a loss in one hides no gain in another. House rules are looked at
  // over the whole sheet, since a penalty moves between categories.
  return (
    result.lines.some((_, category) => gains((entry) => standardPointsIn([category], entry))) ||
    gains(({ points }) => points)
  );
}

function standardPointsIn(categories: readonly number[], { category, mark }: ScoredEntry): number {
  return categories.includes(category) ? pointsFor(mark, STANDARD_POINTS) : 0;
}

/** Notes what a round that was just scored or corrected means for a record. */
export function withContestRound(before: Game, result: RoundResult): Game {
  const { number, contest } = result.round;
  if (!contest) return before;
  const entries = scoredEntries(result);
  const contested = scoredEntries({ ...result, verdicts: withUnratedDoubtsStruck(before, result) }).filter(
    ({ category, penalty }) => contest.categories.includes(category) || penalty > 0,
  );
  const unopposed = result.round.sheets.flatMap(({ seat }) => {
    const points = totalOf(entries, seat) - totalOf(contested, seat);
    return points === 0 ? [] : { round: number, seat, points };
  });
  const game = {
    ...before,
    unopposed: [...before.unopposed.filter(({ round }) => round !== number), ...unopposed],
  };
  const side = challengerIn(game, result.round);
  if (side === undefined) return game;
  const own = contested.filter(({ seat }) => seat === side);
  const noted = {
    round: number,
    side,
    overruled: overrules(game, result),
    categories: contest.categories.length,
    points: sumOf(own.map((entry) => ({ points: standardPointsIn(contest.categories, entry) }))),
  };
  return { ...game, contest: [...game.contest.filter(({ round }) => round !== number), noted] };
}

/** The marks as the computers would have them, where no rival has rated an entry that they doubt. */
function withUnratedDoubtsStruck(game: Game, { round, lines, verdicts, raters }: RoundResult): Verdict[] {
  if (!raters || raters.length > 1) return verdicts;
  const isStruck = (line: Line, category: number): boolean =>
    isObjection(line.hint) &&
    raters.every((rater) => line.writers.includes(rater)) &&
    line.writers.every((seat) => occupantAt(game, seat).kind !== 'computer') &&
    !precedentFor(round, category, line);
  return verdicts.map((verdict, category) =>
    (lines[category] ?? []).reduce(
      (each, line, id) => (isStruck(line, category) ? regroup(each, id, 'struck') : each),
      verdict,
    ),
  );
}

function totalOf(all: readonly Total[], seat: SideId): number {
  return sumOf(all.filter((each) => each.seat === seat));
}

/** Whether a side is ahead of all these computers, and would also be without the points that nobody could contest. */
export function beats(
  { unopposed }: Pick<Game, 'unopposed'>,
  own: Total,
  computers: readonly Total[],
): boolean {
  const contested = ({ seat, points }: Total): number => points - totalOf(unopposed, seat);
  return computers.every((other) => own.points > other.points && contested(own) > contested(other));
}

/** Whether somebody owes their lead over the computers to points that nobody could contest. */
export function hasUnopposedLead(game: Roster & Pick<Game, 'unopposed'>, totals: readonly Total[]): boolean {
  const computers = totals.filter(({ seat }) => occupantAt(game, seat).kind === 'computer');
  return totals.some(
    (own) => computers.every(({ points }) => own.points > points) && !beats(game, own, computers),
  );
}

/** Whether the letters were left to chance enough for a personal best. It takes a game or a view of one. */
export function hasOpenDraw(
  game: Pick<Game, 'settings' | 'categoriesByRound'> & { lettersDrawn: number },
): boolean {
  const { settings, categoriesByRound, lettersDrawn } = game;
  return settings.letters.length >= BEST.letters && lettersDrawn - categoriesByRound.length <= BEST.skips;
}

/** Whether one person, in no team, had only computers against them. `seats` are the sides of the standings. */
export function isPersonalContest(game: Roster & Pick<Game, 'contest'>, seats: readonly SideId[]): boolean {
  const kinds = seats.map((seat) => occupantAt(game, seat).kind).filter((kind) => kind !== 'computer');
  return game.contest.length > 0 && kinds.join() === 'person';
}

/** What a side's points count towards a personal best. Null if they are none, or the letters were too few. */
export function contestScoreOf(game: Game, side: SideId): number | null {
  const rounds = game.contest.filter((each) => each.side === side);
  if (!hasOpenDraw({ ...game, lettersDrawn: game.usedLetters.length })) return null;
  const played = rounds.reduce((sum, { categories }) => sum + categories, 0);
  return Math.round((sumOf(rounds) * BEST.categories) / Math.max(played, BEST.categories)) || null;
}

/** The level to offer a side that was alone with the computers, and has beaten them. */
export function nextLevelAfter(
  game: Roster & Pick<Game, 'contest' | 'settings' | 'unopposed'>,
  totals: readonly Total[],
): Level | undefined {
  const { side } = game.contest.at(-1) ?? {};
  const own = totals.find(({ seat }) => seat === side);
  const computers = totals.filter(({ seat }) => occupantAt(game, seat).kind === 'computer');
  const hasWon =
    own !== undefined &&
    computers.length > 0 &&
    computers.every(({ seat }) => occupantAt(game, seat).status !== 'kicked') &&
    totals.every((other) => other === own || other.points < own.points) &&
    beats(game, own, computers);
  return hasWon ? LEVELS[LEVELS.indexOf(game.settings.level) + 1] : undefined;
}
