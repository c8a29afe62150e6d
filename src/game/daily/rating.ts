// While a day is provisional, the next day's players and the moderators say which of the unknown entries are right.
import type { ActionContext, ActionOf } from '../action.ts';
import { emit } from '../events.ts';
import { precedentFor } from '../judging/precedents.ts';
import { concerns, isSameLine, keyOfLine } from '../judging/shares.ts';
import { isValid, regroup, restore } from '../judging/verdict.ts';
import { QUORUM } from '../judging/votes.ts';
import { DAILY } from '../limits.ts';
import { groupBy } from '../lookup.ts';
import { memoised } from '../memo.ts';
import { sumOf } from '../record.ts';
import { refuse } from '../refusal.ts';
import { findMember, withLastResult } from '../roster.ts';
import { newMember, withSeated } from '../seating.ts';
import type { Actor, Day, Game, Line, LineRef, Member, RoundResult } from '../state.ts';
import { hashOfKey } from '../text/hash.ts';
import { dayOf, withDay } from './day.ts';
import { entriesBySeat } from './standings.ts';

/** By a result's lines, which no vote changes. */
const rankings = new WeakMap<Line[][], LineRef[]>();

/**
 * The lines that no list knows, and that neither their letter nor a precedent decides. Those of the leaders at the
 * close come first, and the order stays as the votes come in.
 */
export function ratableLines(result: RoundResult): LineRef[] {
  const { lines, firstVerdicts: suggested, round } = result;
  const known = rankings.get(lines);
  if (known) return known;
  const unlisted = result.unlisted?.map((each) => ({ ...each, isAccepted: false }));
  const entries = entriesBySeat({ ...result, verdicts: suggested, unlisted });
  const ranking = lines
    .flatMap((ofCategory, category) =>
      ofCategory.flatMap((each, line) => {
        const { hint, hidden, writers, key } = each;
        const isUnknown = hint
          ? !['known', 'otherLetter'].includes(hint.kind)
          : isValid(suggested[category] ?? [], line);
        if (hidden || !isUnknown || precedentFor(round, category, each) !== undefined) return [];
        const lead = Math.max(...writers.map((seat) => sumOf(entries.get(seat) ?? [])));
        // Among equals, neither the first categories nor the start of the alphabet may take all raters.
        return { category, line, lead, lot: hashOfKey(`${key}${category}`) };
      }),
    )
    .sort((a, b) => b.lead - a.lead || (a.lot < b.lot ? -1 : 1))
    .map(({ category, line }) => ({ category, line }));
  rankings.set(lines, ranking);
  return ranking;
}

/** Nobody rates their own entry, nor one that shares its points with it. */
export function isOwn(
  { lines, firstVerdicts }: RoundResult,
  member: Member | undefined,
  ref: LineRef,
): boolean {
  return member !== undefined && concerns({ lines, suggested: firstVerdicts }, member.side, ref);
}

const byLine = memoised((votes: Day['votes']) => groupBy(votes, keyOfLine));

/** Whether a line is right, if a moderator has said so, or else enough raters who outnumber the others. */
export function decisionOn({ votes, rulings }: Day, ref: LineRef): boolean | undefined {
  const ruling = rulings.find((each) => isSameLine(each, ref));
  if (ruling) return ruling.valid;
  const cast = byLine(votes).get(keyOfLine(ref)) ?? [];
  const [yes = 0, no = 0] = [true, false].map((side) => cast.filter(({ valid }) => valid === side).length);
  return Math.max(yes, no) >= QUORUM && yes !== no ? yes > no : undefined;
}

export function votesBy({ votes }: Day, member: Member | undefined): Day['votes'] {
  return member ? votes.filter(({ seat }) => seat === member.seat) : [];
}

/** The lines that a rater has yet to be asked about. A line that has stumped several goes to nobody else. */
export function linesFor(day: Day, result: RoundResult, member: Member | undefined): LineRef[] {
  const own = votesBy(day, member);
  const wanted: LineRef[] = [];
  for (const ref of ratableLines(result)) {
    if (own.length + wanted.length >= DAILY.linesPerRater) break;
    const asked = byLine(day.votes).get(keyOfLine(ref))?.length ?? 0;
    const isOpen = asked < DAILY.ratersPerLine && decisionOn(day, ref) === undefined;
    if (isOpen && !isOwn(result, member, ref) && !own.some((vote) => isSameLine(vote, ref))) wanted.push(ref);
  }
  return wanted;
}

export function rateDay(game: Game, action: ActionOf<'rateDay'>, { actor }: ActionContext): Game {
  const day = dayOf(game);
  const { stage } = game;
  if (stage.phase !== 'scored') refuse({ code: stage.phase === 'finished' ? 'dayFinal' : 'stillWriting' });
  if (!actor.moderator && !action.hasPlayedNext) refuse({ code: 'dayPlayFirst' });
  const { category, line, valid } = action;
  const ref = { category, line };
  if (!ratableLines(stage.result).some((each) => isSameLine(each, ref))) refuse({ code: 'outdated' });
  if (isOwn(stage.result, findMember(game, actor.userId), ref)) refuse({ code: 'dayOwnEntry' });
  const others = day.rulings.filter((each) => !isSameLine(each, ref));
  const voted = actor.moderator
    ? withDay(game, { rulings: valid === null ? others : [...others, { ...ref, valid }] })
    : withVote(game, actor, { ...ref, valid });
  const decision = decisionOn(dayOf(voted), ref);
  if (decision === decisionOn(day, ref)) return emit(voted, { type: 'changedInSecret' });
  const changed = withLastResult(voted, withDecision(stage.result, ref, decision));
  return emit({ ...changed, revision: game.revision + 1 }, { type: 'changed' });
}

/** A rater who did not play that day gets a seat without a sheet, by which deleting their data finds their votes. */
function withVote(game: Game, { userId, name }: Actor, vote: Omit<Day['votes'][number], 'seat'>): Game {
  const day = dayOf(game);
  const known = findMember(game, userId);
  const member = known ?? newMember(game.members.length, { userId, name, hosts: true });
  const own = votesBy(day, known);
  const earlier = own.find((each) => isSameLine(each, vote));
  if (!earlier && own.length >= DAILY.linesPerRater) refuse({ code: 'outdated' });
  const cast = { ...vote, seat: member.seat };
  const votes = earlier ? day.votes.map((each) => (each === earlier ? cast : each)) : [...day.votes, cast];
  return withDay(known ? game : withSeated(game, member), { votes });
}

/** Without a decision, the line is as it was at the close. */
function withDecision(result: RoundResult, ref: LineRef, decision: boolean | undefined): RoundResult {
  const { category, line } = ref;
  const [verdict = [], first = []] = [result.verdicts[category], result.firstVerdicts[category]];
  const counts = decision ?? isValid(first, line);
  const changed = counts ? restore(verdict, line, first) : regroup(verdict, line, 'struck');
  return {
    ...result,
    verdicts: counts === isValid(verdict, line) ? result.verdicts : result.verdicts.with(category, changed),
    unlisted: result.unlisted?.map((each) =>
      isSameLine(each, ref) ? { ...each, isAccepted: decision === true } : each,
    ),
  };
}
