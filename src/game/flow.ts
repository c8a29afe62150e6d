// The steps from the end of the writing to the end of the game.

import type { Moment } from './action.ts';
import { NO_ADVICE, withPrecedents } from './advice.ts';
import { withAlliterations } from './alliteration.ts';
import { hasNobodyWritten } from './autoplay.ts';
import { categoriesIn } from './categories.ts';
import { withComputerSheets } from './computers.ts';
import { conceal } from './concealment.ts';
import { isVoidStop, withContest, withContestRound } from './contest.ts';
import { emit } from './events.ts';
import { extensionFor } from './extension.ts';
import { playsBy } from './house-rules.ts';
import { openJudging, refereeOf } from './judging/lines.ts';
import { isAutoplay } from './pace.ts';
import { quorumOf, sharesOf } from './room.ts';
import { lastResult, memberAt, playing, playingMembers, sheetOf } from './roster.ts';
import type { Ending, FinishCause, Game, Round, RoundResult, Stage, StageOf } from './state.ts';
import { withFormClosed } from './submits.ts';
import { stillWriting, untypedGuests } from './waiting.ts';

/** Every change of phase goes through here, which resets all that lasts for one phase. */
export function enter(game: Game, stage: Stage): Game {
  const entered = { ...game, stage, hurry: null, reopened: false, tookOver: false, inherited: false };
  return emit(game.isCalledForSeat ? { ...entered, isCalledForSeat: false } : entered, { type: 'changed' });
}

export function endWriting(game: Game, written: Round, ending: Ending, moment: Moment): Game {
  const { graceSeconds } = game.settings;
  // The person who ended the writing has just pressed a button, so their form cannot be open.
  const round = ending.byMember === null ? written : withFormClosed(written, memberAt(game, ending.byMember));
  const pending = graceSeconds > 0 ? stillWriting(game, round, ending, moment) : [];
  const deadline = moment.now + graceSeconds * 1000;
  const extension = extensionFor(game, round, ending, moment.now);
  return enter(game, { phase: 'grace', round, ending, pending, deadline, ...(extension && { extension }) });
}

/** Each clock has had its own grace, so the round has none. */
export function endOwnTimeWriting(game: Game, round: Round, moment: Moment): Game {
  const cause = round.late.length > 0 || round.sheets.some(({ formOpen }) => formOpen) ? 'timeout' : 'passed';
  const ending = { cause, by: null, byMember: null, at: moment.now } as const;
  return afterWriting(game, { phase: 'typing', round, ending }, moment);
}

/** No entry is shown before the guests' sheets are typed in from paper. */
export function afterWriting(game: Game, stage: StageOf<'grace' | 'typing'>, moment: Moment): Game {
  const { round, ending } = stage;
  return untypedGuests(game, round).length > 0
    ? enter(game, { phase: 'typing', round, ending })
    : openRating(game, stage, moment);
}

export function openRating(
  game: Game,
  stage: StageOf<'grace' | 'typing'>,
  { advice = NO_ADVICE, rulesOf, now }: Moment,
): Game {
  if (isAutoplay(game) && hasNobodyWritten(game, stage.round)) return finish(game, 'unwritten', now);
  const rules = rulesOf(game.settings.language);
  const referee = refereeOf(game, stage.round, rules, advice.lists);
  const roundAfter = (ending: Ending): Round => {
    const written = withComputerSheets(game, stage.round, ending, advice.lists);
    return withPrecedents(withAlliterations(game, written, rules), [], advice, rules);
  };
  const asEnded = roundAfter(stage.ending);
  const isVoid = isVoidStop(game, asEnded, stage.ending, referee);
  const ending = { ...stage.ending, ...(isVoid && { isVoid }) };
  const round = isVoid ? roundAfter(ending) : asEnded;
  const judging = {
    ...openJudging(round, categoriesIn(game), referee),
    byMajority: playsBy(game, 'majority'),
    shares: sharesOf(game, round, now),
    ...((round.hasLapsed || isAutoplay(game)) && { restByMajority: { quorum: quorumOf(game) } }),
  };
  // With no entry, and no form that could still be open, there is nothing to ask anybody.
  const isBlank = judging.lines.every((lines) => lines.length === 0) && ending.cause === 'passed';
  const tookPart = [...new Set([...game.tookPart, ...playing(game, 'computer').map(({ seat }) => seat)])];
  const opened = emit({ ...game, tookPart }, { type: 'ratingOpened' });
  const rated = { round: withContest(game, round, judging.suggested, advice.lists), ending, judging };
  return conceal(enter(opened, { phase: isBlank ? 'ruling' : 'rating', ...rated }), rulesOf);
}

export function closeRating(game: Game, { round, ending, judging }: StageOf<'rating'>): Game {
  return enter(game, { phase: 'ruling', round, ending, judging });
}

export function score(game: Game, result: RoundResult, now: number): Game {
  const { round } = result;
  const members = game.members.map((member) =>
    sheetOf(round, member.side) && !round.acted.includes(member.seat) ? { ...member, absent: true } : member,
  );
  // One member often types for the whole team, so all of its members count as having taken part.
  const teammates = playingMembers(game).flatMap(({ seat, side }) =>
    round.acted.includes(side) ? seat : [],
  );
  const tookPart = [...new Set([...game.tookPart, ...teammates])];
  const entered = enter(
    { ...game, members, tookPart, scoredRounds: round.number, previous: null },
    { phase: 'scored', result },
  );
  const scored = emit(withContestRound(entered, result), { type: 'scored', result });
  return round.number >= game.settings.rounds && !game.daily ? finish(scored, 'played', now) : scored;
}

/** Ends the game. It keeps all scored rounds and drops the one under way. */
export function finish(game: Game, cause: FinishCause, now: number): Game {
  const kicks = game.kicks.map((kick) => ({ ...kick, userHash: null }));
  const stage = { phase: 'finished', cause, at: now, result: lastResult(game) ?? null } as const;
  // The last record gives its standings up to the final board, and is redrawn only for a new revision.
  const revision = game.revision + Number(cause !== 'played' && game.scoredRounds > 0);
  const requests = game.seatRequests && { seatRequests: [] };
  return emit(enter({ ...game, ...requests, takeover: null, previous: null, kicks, revision }, stage), {
    type: 'finished',
  });
}
