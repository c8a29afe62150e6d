import type { Moment } from './action.ts';
import { NO_ADVICE, withPrecedents } from './advice.ts';
import { withAlliterations } from './alliteration.ts';
import { hasNobodyWritten, sidesWithoutWrite, withPhaseTimed, withSilentMembersNoted } from './autoplay.ts';
import { categoriesIn, nextCategories } from './categories.ts';
import { nextComputerStop, withComputerSheets } from './computers.ts';
import { conceal } from './concealment.ts';
import { withContest, withContestRound } from './contest.ts';
import { emit } from './events.ts';
import { extensionFor } from './extension.ts';
import { withStopNoted } from './highlights.ts';
import { playsBy } from './house-rules.ts';
import { merge } from './judging/conflicts.ts';
import { openJudging, refereeOf } from './judging/lines.ts';
import { resultOf } from './judging/result.ts';
import { PATIENCE } from './limits.ts';
import { isAutoplay, isOwnTime, timeLimitOf } from './pace.ts';
import { quorumOf, sharesOf } from './room.ts';
import {
  canPlayRound,
  lastResult,
  memberAt,
  playing,
  playingMembers,
  playingSides,
  possibleLeaders,
  sheetOf,
} from './roster.ts';
import { withRoundCounted } from './seating.ts';
import { blankSheet } from './sheet.ts';
import type { Ending, FinishCause, Game, Round, RoundResult, SideId, Stage, StageOf } from './state.ts';
import { withFormClosed } from './submits.ts';
import { drawFrom } from './text/hash.ts';
import { skipTally, stillWriting, untypedGuests, waitingFor, waitsForInitiator } from './waiting.ts';

/** Every change of phase goes through here, which resets all that lasts for one phase. */
export function enter(game: Game, stage: Stage): Game {
  const entered = { ...game, stage, hurry: null, reopened: false, tookOver: false, inherited: false };
  return emit(game.isCalledForSeat ? { ...entered, isCalledForSeat: false } : entered, { type: 'changed' });
}

/**
 * Takes the game through every phase that a change has completed. The initiator's time to act starts anew in a
 * new phase, and when the game begins to wait for them.
 */
export function moveOn(before: Game, changed: Game, moment: Moment): Game {
  const game = withNewTypistCalled(before, settle(changed, moment));
  const isSamePhase = game.stage.phase === before.stage.phase && game.scoredRounds === before.scoredRounds;
  const beginsToWait = !waitsForInitiator(before) && waitsForInitiator(game);
  if (!isSamePhase)
    return withPhaseTimed({ ...game, waitingSince: moment.now, phaseSince: moment.now }, moment.now);
  return beginsToWait ? { ...withInitiatorCalled(game, moment), waitingSince: moment.now } : game;
}

/** In own time, an initiator who has opened a lobby and gone away is told once that somebody has joined. */
function withInitiatorCalled(game: Game, { now }: Moment): Game {
  const { stage, pingCount, waitingSince } = game;
  const isAway = waitingSince !== null && now - waitingSince >= PATIENCE.initiator;
  return isOwnTime(game) && stage.phase === 'lobby' && pingCount === 0 && isAway
    ? { ...game, pingCount: 1 }
    : game;
}

/** If a player leaves, someone else has to type in their guests' sheets. That person is pinged. */
function withNewTypistCalled(before: Game, game: Game): Game {
  if (before.stage.phase !== 'typing' || game.stage.phase !== 'typing') return game;
  const called = waitingFor(before);
  return waitingFor(game).every((seat) => called.includes(seat))
    ? game
    : { ...game, pingCount: game.pingCount + 1 };
}

/** Moves on for as long as the game waits for nobody. */
function settle(game: Game, moment: Moment): Game {
  const next = step(game, moment);
  return next === game ? game : settle(next, moment);
}

function step(game: Game, moment: Moment): Game {
  const { now } = moment;
  const { stage } = game;
  // Anybody may still come to a day, so only its deadlines move it on.
  if (stage.phase === 'finished' || game.daily) return game;
  if (possibleLeaders(game).length === 0) return finish(game, 'deserted', now);
  if (stage.phase === 'ruling') {
    const { verdicts, conflicts } = merge(stage.judging);
    const isSettled = conflicts.length === 0 && stage.round.late.length === 0;
    return isSettled ? score(withStopNoted(game, stage), resultOf(game, stage, verdicts), now) : game;
  }
  if (stage.phase === 'writing') {
    // Anybody may still come, so the writing takes its whole time.
    if (isAutoplay(game)) return game;
    const { votes, needed } = skipTally(game, stage.round);
    if (votes >= needed) return skipLetter(game, stage.round, now);
  }
  if (stage.phase === 'scored' && isOwnTime(game) && canPlayRound(game)) return beginNextRound(game, moment);
  if (waitingFor(game).length > 0) return game;
  switch (stage.phase) {
    case 'writing':
      if (isOwnTime(game)) return endOwnTimeWriting(game, stage.round, moment);
      return endWriting(game, stage.round, { cause: 'passed', by: null, byMember: null, at: now }, moment);
    case 'grace':
    case 'typing':
      return afterWriting(game, stage, moment);
    case 'rating':
      return closeRating(game, stage);
    default:
      return game;
  }
}

/** `draw` is a random number from 0 up to 1, which picks the letter and the fresh categories. */
export function beginRound(game: Game, draw: number, { now, rulesOf }: Moment): Game {
  const categories = nextCategories(game, rulesOf(game.settings.language), draw);
  const begun = { ...game, categoriesByRound: [...game.categoriesByRound, categories], phaseSince: now };
  if (isAutoplay(game)) {
    const previous = lastResult(game) ?? null;
    const noted = withSilentMembersNoted({ ...begun, previous }, previous?.round);
    return beginWriting(noted, sidesWithoutWrite(noted), draw, now);
  }
  if (!isOwnTime(game)) return beginWriting(begun, playingSides(game), draw, now);
  // Whoever has missed a round gets the whole time for the next one too.
  const members = game.members.map((member) => (member.absent ? { ...member, absent: false } : member));
  return beginWriting(
    { ...begun, members, previous: lastResult(game) ?? null },
    playingSides(game),
    draw,
    now,
  );
}

/** Begins the round after a scored one without a press. No press brings a draw, so it follows from the last seed. */
export function beginNextRound(game: Game, moment: Moment): Game {
  const seed = lastResult(game)?.round.seed;
  if (seed === undefined) throw new Error(`Game ${game.id} has no round to follow`);
  return beginRound(game, drawFrom(String(seed)), moment);
}

export function beginWriting(game: Game, seats: SideId[], draw: number, now: number, replaced?: Round): Game {
  const timeoutSeconds = timeLimitOf(game.settings);
  const categories = categoriesIn(game);
  const letter = drawLetter(game, draw);
  const round: Round = {
    number: game.scoredRounds + 1,
    letter,
    sheets: seats.map((seat) => blankSheet(seat, categories.length)),
    startedAt: now,
    seed: draw,
    acted: replaced?.acted ?? [],
    late: [],
    lastLateNumber: 0,
    admitted: [],
    declined: [],
    skipVotes: [],
    skipDraw: 0,
    styles: [],
    precedents: [],
    pingCount: replaced?.pingCount ?? game.pingCount,
    skipped: replaced?.letter ?? null,
    ...(isAutoplay(game) &&
      game.stage.phase === 'lobby' && {
        awaitedBy: playingMembers(game).flatMap(({ seat, hosts }) => (hosts ? [] : seat)),
      }),
  };
  const isLive = !isOwnTime(game);
  const deadline = timeoutSeconds === null || !isLive ? null : now + timeoutSeconds * 1000;
  const drawn = emit({ ...game, usedLetters: [...game.usedLetters, letter] }, { type: 'letterDrawn' });
  const hasStop = isLive && !isAutoplay(game);
  const stopFrom = hasStop && playsBy(game, 'late-stop') ? now + PATIENCE.lateStop : null;
  const writing = enter(drawn, {
    phase: 'writing',
    round,
    deadline,
    stopFrom,
    computerStop: hasStop ? nextComputerStop(game, round) : null,
  });
  return withRoundCounted(writing);
}

function drawLetter(game: Game, draw: number): string {
  const left = game.settings.letters.filter((letter) => !game.usedLetters.includes(letter));
  const letter = left[Math.floor(draw * left.length)];
  if (letter === undefined) throw new Error(`Game ${game.id} has no letter left`);
  return letter;
}

export function skipLetter(game: Game, round: Round, now: number): Game {
  const seats = round.sheets.map(({ seat }) => seat);
  return beginWriting(
    { ...game, pingCount: game.pingCount + 1, waitingSince: now },
    seats,
    round.skipDraw,
    now,
    round,
  );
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
  { ending, ...stage }: StageOf<'grace' | 'typing'>,
  { advice = NO_ADVICE, rulesOf, now }: Moment,
): Game {
  if (isAutoplay(game) && hasNobodyWritten(game, stage.round)) return finish(game, 'unwritten', now);
  const rules = rulesOf(game.settings.language);
  const written = withComputerSheets(game, stage.round, ending, advice.lists);
  const round = withPrecedents(withAlliterations(game, written, rules), [], advice, rules);
  const judging = {
    ...openJudging(round, categoriesIn(game), refereeOf(game, rules, advice.lists)),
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
