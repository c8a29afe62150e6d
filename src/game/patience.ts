// What time does to a game in own time: clocks run out, a phase is waited out, and an untouched game ends.
import type { Moment } from './action.ts';
import { lastMomentOf, secretRound } from './clocks.ts';
import { closeRating, endOwnTimeWriting, finish, openRating, score } from './flow.ts';
import { merge } from './judging/conflicts.ts';
import { resultOf } from './judging/result.ts';
import { PATIENCE } from './limits.ts';
import { quorumOf } from './room.ts';
import { sheetOf } from './roster.ts';
import { isUntouched, withSheet } from './sheet.ts';
import type { FinishCause, Game, Round, Sheet, SheetClock } from './state.ts';
import type { Timer } from './time.ts';

/** The clock that runs out next. */
export function clockTimer(game: Game): Timer | undefined {
  const { stage } = game;
  if (stage.phase !== 'writing') return undefined;
  let first: [Sheet, SheetClock] | undefined;
  for (const sheet of stage.round.sheets) {
    const { clock } = sheet;
    if (clock?.state === 'running' && (!first || clock.endsAt < first[1].endsAt)) first = [sheet, clock];
  }
  if (!first) return undefined;
  const [sheet, clock] = first;
  const changed = (change: Partial<Sheet>): Game => ({
    ...game,
    stage: { ...stage, round: withSheet(stage.round, sheet.seat, change) },
  });
  // Half a minute more is of no use to somebody who has given up by now, so their next Write starts a new clock.
  const wasCutOff = !sheet.passed && (sheet.formOpen || game.settings.form === 'pages');
  return {
    at: lastMomentOf(game, clock),
    fire: () => changed({ passed: true, clock: { ...clock, state: 'over' } }),
    ...(wasCutOff && { renew: () => changed({ clock: { ...clock, state: 'interrupted' } }) }),
  };
}

/**
 * The end of a phase's 48 hours. A clock that was started in time may run out first. It is renewed only once, or a bot
 * that runs for a few hours a day would never get past it.
 */
export function lapseTimer(game: Game): Timer | undefined {
  if (!('round' in game.stage)) return undefined;
  const due = game.phaseSince + PATIENCE.ownTime;
  const round = secretRound(game);
  // Scoring one empty round after the other would use the game up while everybody is away.
  if (round && isUntouched(round)) return { at: due, fire: () => ({ ...game, phaseSince: due }) };
  const ends = (round?.sheets ?? []).flatMap(({ clock, passed }) =>
    clock && !passed ? lastMomentOf(game, clock) : [],
  );
  const renew = (end: number): Game => ({ ...game, reopened: true, phaseSince: end - PATIENCE.ownTime });
  return {
    at: Math.max(due, ...ends),
    fire: (moment) => goOn(game, moment),
    ...(!game.reopened && { renew, renewsFor: PATIENCE.ownTimeReopening }),
  };
}

/** It waits for a phase that has been given more time. */
export function weekTimer(game: Game): Timer {
  const promised = game.reopened ? game.phaseSince + PATIENCE.ownTime : 0;
  return {
    at: Math.max(game.activeAt + PATIENCE.ownTimeToEnd, promised),
    fire: (moment) => endUntouched(game, moment),
  };
}

function endUntouched(game: Game, moment: Moment): Game {
  const round = secretRound(game);
  return round && isUntouched(round)
    ? finish(game, 'untouched', moment.now)
    : finishScored(game, 'untouched', moment);
}

/** Ends the game with the round under way scored. If that was the last, the game counts as played. */
export function finishScored(game: Game, cause: FinishCause, moment: Moment): Game {
  const scored = scoreAsItStands(game, moment);
  return scored.stage.phase === 'finished' ? scored : finish(scored, cause, moment.now);
}

/** Takes the round under way through all its phases without waiting for anybody. */
function scoreAsItStands(game: Game, moment: Moment): Game {
  return 'round' in game.stage ? scoreAsItStands(goOn(game, moment), moment) : game;
}

/** Leaves a phase with what it has. Nobody is waited for over the round's conflicts after that. */
function goOn(game: Game, moment: Moment): Game {
  const { stage } = game;
  if (!('round' in stage)) return game;
  const round: Round = { ...stage.round, hasLapsed: true };
  switch (stage.phase) {
    case 'writing':
      return endOwnTimeWriting(withIdleAbsent(game, round), round, moment);
    case 'grace':
    case 'typing':
      return openRating(game, { ...stage, round }, moment);
    case 'rating':
      return goOn(closeRating(game, stage), moment);
    case 'ruling': {
      const judging = { ...stage.judging, restByMajority: { quorum: quorumOf(game) } };
      const declined = [...new Set([...round.declined, ...round.late.map(({ seat }) => seat)])];
      const settled = { ...stage, round: { ...round, late: [], declined }, judging };
      return score(game, resultOf(game, settled, merge(judging).verdicts), moment.now);
    }
  }
}

/** The rating does not wait another two days for those who have let the writing pass. */
function withIdleAbsent(game: Game, round: Round): Game {
  const acted = new Set(round.acted);
  const members = game.members.map((member) =>
    sheetOf(round, member.side) && !acted.has(member.side) ? { ...member, absent: true } : member,
  );
  return { ...game, members };
}
