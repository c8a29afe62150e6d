import { conceal } from './concealment.ts';
import { isConflict, merge, tallyOf } from './judging/conflicts.ts';
import { lessonsOfRating } from './judging/lessons.ts';
import { openJudging } from './judging/lines.ts';
import { activePlayers, lastResult, sheetOf } from './roster.ts';
import type { Ending, FinishCause, Game, Judging, Result, Round, Stage, StageOf } from './state.ts';
import { stillWriting, waitingFor, waitsForInitiator } from './waiting.ts';

/** The one way from phase to phase. */
export function enter(game: Game, stage: Stage): Game {
  return { ...game, stage, hurry: null, reopened: false, tookOver: false };
}

/** Follows a change through. In a new phase, or when the wait for them begins, the initiator has their full time. */
export function moveOn(before: Game, changed: Game, now: number): Game {
  const game = settle(changed, now);
  const isSamePhase = game.stage.phase === before.stage.phase && game.scoredRounds === before.scoredRounds;
  const beginsToWait = !waitsForInitiator(before) && waitsForInitiator(game);
  return isSamePhase && !beginsToWait ? game : { ...game, waitingSince: now };
}

/** Moves on for as long as the game waits for nobody. */
function settle(game: Game, now: number): Game {
  const next = step(game, now);
  return next === game ? game : settle(next, now);
}

function step(game: Game, now: number): Game {
  const { stage } = game;
  if (stage.phase === 'finished') return game;
  if (activePlayers(game).length === 0) return finish(game, 'deserted', now);
  if (stage.phase === 'ruling') {
    const { verdicts, conflicts } = merge(stage.judging);
    if (conflicts.length > 0) return game;
    const { round, judging } = stage;
    return score(
      game,
      {
        round: { ...round, late: [] },
        lines: judging.lines,
        verdicts,
        firstVerdicts: verdicts,
        ownRulings: ownRulings(judging),
        lessons: lessonsOfRating(round, judging, verdicts),
      },
      now,
    );
  }
  if (waitingFor(game).length > 0) return game;
  switch (stage.phase) {
    case 'writing':
      return endWriting(game, stage.round, { cause: 'passed', by: null, at: now }, now);
    case 'grace':
      return openRating(game, stage);
    case 'rating':
      return closeRating(game, stage);
    default:
      return game;
  }
}

export function endWriting(game: Game, round: Round, ending: Ending, now: number): Game {
  const { graceSeconds } = game.settings;
  const pending = graceSeconds > 0 ? stillWriting(game, round) : [];
  return enter(game, { phase: 'grace', round, ending, pending, deadline: now + graceSeconds * 1000 });
}

export function openRating(game: Game, { round, ending }: StageOf<'grace'>): Game {
  const judging = openJudging(round, game.settings);
  // With no entry, and no form that could still be open, there is nothing to ask anybody.
  const isBlank = judging.lines.every((lines) => lines.length === 0) && ending.cause === 'passed';
  return conceal(enter(game, { phase: isBlank ? 'ruling' : 'rating', round, ending, judging }));
}

export function closeRating(game: Game, { round, ending, judging }: StageOf<'rating'>): Game {
  return enter(game, { phase: 'ruling', round, ending, judging });
}

function score(game: Game, result: Result, now: number): Game {
  const { round } = result;
  const players = game.players.map((player) =>
    sheetOf(round, player.seat) ? { ...player, absent: !round.acted.includes(player.seat) } : player,
  );
  const scored = enter({ ...game, players, scoredRounds: round.number }, { phase: 'scored', result });
  return round.number >= game.settings.rounds ? finish(scored, 'played', now) : scored;
}

function ownRulings(judging: Judging): Result['ownRulings'] {
  return judging.rulings
    .filter(({ question }) => isConflict(tallyOf(judging, question)))
    .flatMap(({ question: { category, line, other }, by }) =>
      [line, other ?? line]
        .filter((id) => judging.lines[category]?.[id]?.writers.includes(by))
        .slice(0, 1)
        .map((id) => ({ category, line: id, by })),
    );
}

/** Keeps all scored rounds and drops the one under way. */
export function finish(game: Game, cause: FinishCause, now: number): Game {
  return enter(
    { ...game, takeover: null },
    { phase: 'finished', cause, at: now, result: lastResult(game) ?? null },
  );
}
