import type { ActionOf, Occasion } from '../action.ts';
import { conceal } from '../concealment.ts';
import { enter } from '../flow.ts';
import { requireInitiator, requireStage } from '../guards.ts';
import { withChangedSheet } from '../judging/lines.ts';
import { refuse } from '../refusal.ts';
import { withSheet } from '../sheet.ts';
import type { Game, LateSheet, Round, Seat, Sheet, StageOf } from '../state.ts';

/** Keeps a late submit for the initiator to admit, unless it says nothing new. */
export function holdLate(
  game: Game,
  stage: StageOf<'grace' | 'rating' | 'ruling'>,
  { seat, entries: saved }: Sheet,
  { entries, now }: { entries: string[]; now: number },
): Game {
  const late: LateSheet[] = stage.round.late.filter((sheet) => sheet.seat !== seat);
  if (entries.some((entry, category) => entry !== saved[category])) {
    late.push({ seat, entries, lateByMs: Math.max(0, Math.round(now - stage.ending.at)) });
  }
  return { ...game, stage: { ...stage, round: { ...stage.round, late } } };
}

export function admit(game: Game, action: ActionOf<'admit'>, { actor }: Occasion): Game {
  const stage = requireStage(game, action.round, 'grace', 'rating', 'ruling');
  requireInitiator(game, actor);
  const { seat, entries } =
    stage.round.late.find((sheet) => sheet.seat === action.seat && sheet.lateByMs === action.lateByMs) ??
    refuse({ code: 'outdated' });
  if (!action.yes) return withoutLateSheet(game, seat);

  const round: Round = {
    ...withSheet(stage.round, seat, { entries, unreadBox: null }),
    late: stage.round.late.filter((sheet) => sheet.seat !== seat),
    admitted: [...new Set([...stage.round.admitted, seat])],
  };
  if (stage.phase === 'grace') return { ...game, stage: { ...stage, round } };
  const judging = withChangedSheet(stage.judging, round, seat, game.settings.language);
  const called = { ...game, calls: game.calls + 1 };
  return conceal(enter(called, { phase: 'rating', round, ending: stage.ending, judging }));
}

export function withoutLateSheet(game: Game, seat: Seat): Game {
  const { stage } = game;
  if (!('round' in stage)) return game;
  const late = stage.round.late.filter((sheet) => sheet.seat !== seat);
  return { ...game, stage: { ...stage, round: { ...stage.round, late } } };
}
