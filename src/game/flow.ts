import type { Moment } from './action.ts';
import { NO_ADVICE, withPrecedents } from './advice.ts';
import { categoriesIn } from './categories.ts';
import { conceal } from './concealment.ts';
import { emit } from './events.ts';
import { isConflict, merge, tallyOf } from './judging/conflicts.ts';
import { lessonsOfRating } from './judging/lessons.ts';
import { openJudging } from './judging/lines.ts';
import { markOf } from './judging/verdict.ts';
import { lastResult, members, sheetOf } from './roster.ts';
import { blankSheet } from './sheet.ts';
import type {
  Ending,
  FinishCause,
  Game,
  Judging,
  Result,
  Round,
  Seat,
  Stage,
  StageOf,
  Verdict,
} from './state.ts';
import { skipTally, stillWriting, waitingFor, waitsForInitiator } from './waiting.ts';

/** Every change of phase goes through here, which resets all that lasts for one phase. */
export function enter(game: Game, stage: Stage): Game {
  const entered = { ...game, stage, hurry: null, reopened: false, tookOver: false, inherited: false };
  return emit(entered, { type: 'changed' });
}

/**
 * Takes the game through every phase that a change has completed. The initiator's time to act starts anew in a
 * new phase, and when the game begins to wait for them.
 */
export function moveOn(before: Game, changed: Game, moment: Moment): Game {
  const game = settle(changed, moment);
  const isSamePhase = game.stage.phase === before.stage.phase && game.scoredRounds === before.scoredRounds;
  const beginsToWait = !waitsForInitiator(before) && waitsForInitiator(game);
  return isSamePhase && !beginsToWait ? game : { ...game, waitingSince: moment.now };
}

/** Moves on for as long as the game waits for nobody. */
function settle(game: Game, moment: Moment): Game {
  const next = step(game, moment);
  return next === game ? game : settle(next, moment);
}

function step(game: Game, moment: Moment): Game {
  const { now } = moment;
  const { stage } = game;
  if (stage.phase === 'finished') return game;
  if (members(game).length === 0) return finish(game, 'deserted', now);
  if (stage.phase === 'ruling') {
    const { verdicts, conflicts } = merge(stage.judging);
    if (conflicts.length > 0 || stage.round.late.length > 0) return game;
    const { round, judging } = stage;
    return score(
      game,
      {
        round,
        lines: judging.lines,
        verdicts,
        firstVerdicts: verdicts,
        ownRulings: ownRulings(judging, verdicts),
        lessons: lessonsOfRating(round, judging, verdicts),
      },
      now,
    );
  }
  if (stage.phase === 'writing') {
    const { votes, needed } = skipTally(game, stage.round);
    if (votes >= needed) return skipLetter(game, stage.round, now);
  }
  if (waitingFor(game).length > 0) return game;
  switch (stage.phase) {
    case 'writing':
      return endWriting(game, stage.round, { cause: 'passed', by: null, at: now }, moment);
    case 'grace':
      return openRating(game, stage, moment);
    case 'rating':
      return closeRating(game, stage);
    default:
      return game;
  }
}

export function beginWriting(game: Game, seats: Seat[], draw: number, now: number, replaced?: Round): Game {
  const { timeoutSeconds } = game.settings;
  const categories = categoriesIn(game);
  const letter = drawLetter(game, draw);
  const round: Round = {
    number: game.scoredRounds + 1,
    letter,
    sheets: seats.map((seat) => blankSheet(seat, categories.length)),
    acted: replaced?.acted ?? [],
    late: [],
    admitted: [],
    declined: [],
    decidedAt: null,
    skipVotes: [],
    skipDraw: 0,
    precedents: [],
    calls: replaced?.calls ?? game.calls,
    skipped: replaced?.letter ?? null,
  };
  const deadline = timeoutSeconds === null ? null : now + timeoutSeconds * 1000;
  const drawn = emit({ ...game, drawn: [...game.drawn, letter] }, { type: 'letterDrawn' });
  return enter(drawn, { phase: 'writing', round, deadline });
}

function drawLetter(game: Game, draw: number): string {
  const left = game.settings.letters.filter((letter) => !game.drawn.includes(letter));
  const letter = left[Math.floor(draw * left.length)];
  if (letter === undefined) throw new Error(`Game ${game.id} has no letter left`);
  return letter;
}

export function skipLetter(game: Game, round: Round, now: number): Game {
  const seats = round.sheets.map(({ seat }) => seat);
  return beginWriting(
    { ...game, calls: game.calls + 1, waitingSince: now },
    seats,
    round.skipDraw,
    now,
    round,
  );
}

export function endWriting(game: Game, round: Round, ending: Ending, { now, rulesOf }: Moment): Game {
  const { graceSeconds, language } = game.settings;
  const writing = graceSeconds > 0 ? stillWriting(game, round, rulesOf(language)) : [];
  const pending = writing.filter((seat) => seat !== ending.by);
  return enter(game, { phase: 'grace', round, ending, pending, deadline: now + graceSeconds * 1000 });
}

export function openRating(
  game: Game,
  { ending, ...stage }: StageOf<'grace'>,
  { advice = NO_ADVICE, rulesOf }: Moment,
): Game {
  const { language } = game.settings;
  const round = withPrecedents(stage.round, [], advice);
  const judging = openJudging(round, categoriesIn(game), rulesOf(language), advice.lists);
  // With no entry, and no form that could still be open, there is nothing to ask anybody.
  const isBlank = judging.lines.every((lines) => lines.length === 0) && ending.cause === 'passed';
  const opened = emit(game, { type: 'ratingOpened' });
  return conceal(enter(opened, { phase: isBlank ? 'ruling' : 'rating', round, ending, judging }), rulesOf);
}

export function closeRating(game: Game, { round, ending, judging }: StageOf<'rating'>): Game {
  return enter(game, { phase: 'ruling', round, ending, judging });
}

function score(game: Game, result: Result, now: number): Game {
  const { round } = result;
  const players = game.players.map((player) =>
    sheetOf(round, player.side) ? { ...player, absent: !round.acted.includes(player.seat) } : player,
  );
  const entered = enter({ ...game, players, scoredRounds: round.number }, { phase: 'scored', result });
  const scored = emit(entered, { type: 'scored', result });
  return round.number >= game.settings.rounds ? finish(scored, 'played', now) : scored;
}

/** The rulings by which the initiator gained points for an entry of their own. */
function ownRulings(judging: Judging, verdicts: readonly Verdict[]): Result['ownRulings'] {
  return judging.rulings
    .filter(({ question }) => isConflict(tallyOf(judging, question)))
    .flatMap(({ question: { category, line, other }, yes, by }) => {
      const lines = judging.lines[category] ?? [];
      const own = [line, other ?? line].find((id) => lines[id]?.writers.includes(by));
      if (own === undefined) return [];
      const mark = markOf(lines, verdicts[category] ?? [], own);
      const gained = other === null ? yes : !yes && mark === 'unique';
      return gained ? [{ category, line: own, by }] : [];
    });
}

/** Keeps all scored rounds and drops the one under way. */
export function finish(game: Game, cause: FinishCause, now: number): Game {
  const kicks = game.kicks.map((kick) => ({ ...kick, userHash: null }));
  const stage = { phase: 'finished', cause, at: now, result: lastResult(game) ?? null } as const;
  return emit(enter({ ...game, takeover: null, kicks }, stage), { type: 'finished' });
}
