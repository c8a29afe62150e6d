import { finalAt } from '../daily/day.ts';
import { decisionOn, isOwn, linesFor, ratableLines, votesBy } from '../daily/rating.ts';
import { dayStandings, entriesBySeat } from '../daily/standings.ts';
import { lineOf } from '../judging/verdict.ts';
import { findBySeat } from '../lookup.ts';
import type { ScoredEntry, Standing } from '../record.ts';
import { findMember, lastResult } from '../roster.ts';
import type { Actor, Day, Game, Line, LineRef, Member, RoundResult } from '../state.ts';

/** An entry of the viewer's, with what explains its points. */
export interface OwnEntry extends ScoredEntry, Pick<Line, 'hint' | 'fitsByName'> {
  /** Raters or a moderator have struck it. */
  isVotedOut: boolean;
}

/** A line to rate, without its authors. */
export interface RatedLine extends LineRef, Pick<Line, 'text' | 'hint' | 'fitsByName'> {
  decision: boolean | undefined;
}

export interface DayView extends Pick<Day, 'date' | 'closesAt' | 'previousId'> {
  finalAt: number;
  /** Missing while the day is open, and if nobody has played. */
  result?: {
    letter: string;
    players: number;
    standings: Standing[];
    own: { standing: Standing; entries: OwnEntry[] } | undefined;
  };
  /** While the day is provisional: what is left of the viewer's few lines, or all but their own for a moderator. */
  rating?: { lines: RatedLine[]; done: number; decides: boolean };
}

export function dayViewOf(game: Game, day: Day, actor: Actor | undefined): DayView {
  const { date, closesAt, previousId } = day;
  const view = { date, closesAt, previousId, finalAt: finalAt(day) };
  const result = lastResult(game);
  if (!result) return view;
  const member = actor && findMember(game, actor.userId);
  const standings = dayStandings(game, result);
  const standing = member && findBySeat(standings, member.side);
  return {
    ...view,
    result: {
      letter: result.round.letter,
      players: standings.length,
      standings,
      own: standing && { standing, entries: ownEntries(result, standing) },
    },
    ...(actor && game.stage.phase === 'scored' && { rating: ratingFor(day, result, actor, member) }),
  };
}

function ownEntries(result: RoundResult, { seat }: Standing): OwnEntry[] {
  return (entriesBySeat(result).get(seat) ?? []).map((entry) => {
    const { category, mark, correctedFrom } = entry;
    const lines = result.lines[category] ?? [];
    const line = lineOf(lines, seat);
    const isVotedOut = mark === 'invalid' && correctedFrom !== null;
    const { hint, fitsByName } = lines[line] ?? {};
    return { ...entry, hint, fitsByName, isVotedOut };
  });
}

function ratingFor(
  day: Day,
  result: RoundResult,
  { moderator }: Actor,
  member: Member | undefined,
): NonNullable<DayView['rating']> {
  const refs = moderator
    ? ratableLines(result).filter((ref) => !isOwn(result, member, ref))
    : linesFor(day, result, member);
  const lines = refs.map((ref) => {
    const { text = '', hint, fitsByName } = result.lines[ref.category]?.[ref.line] ?? {};
    return { ...ref, text, hint, fitsByName, decision: decisionOn(day, ref) };
  });
  return { lines, done: moderator ? 0 : votesBy(day, member).length, decides: moderator };
}
