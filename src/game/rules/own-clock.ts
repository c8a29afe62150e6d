// Writing in own time. A side has written once its sheet is `passed`: by a full sheet, by Pass, or by its clock's end.

import type { ActionContext, ActionOf, Moment } from '../action.ts';
import { offeredClock, runningClock } from '../clocks.ts';
import { requireTimeForClock } from '../daily/day.ts';
import { emit } from '../events.ts';
import { memberOf, requireSameLetter, requireStage } from '../guards.ts';
import { refuse } from '../refusal.ts';
import { sheetOf } from '../roster.ts';
import { isFull, withSheet } from '../sheet.ts';
import type { Game, Member, Sheet, StageOf } from '../state.ts';

type Writing = StageOf<'writing'>;

export function openOnClock(game: Game, stage: Writing, opened: Sheet, now: number): Game {
  requireTimeForClock(game, opened, now);
  return withSheetSaved(game, stage, { ...opened, clock: offeredClock(game, opened, now), passed: false });
}

/** The front end reports that a form has opened. Until then, no clock runs and the letter stays secret. */
export function formShown(game: Game, action: ActionOf<'formShown'>, { actor, now }: ActionContext): Game {
  const stage = requireStage(game, action.round, 'writing');
  requireSameLetter(game, action);
  const member = memberOf(game, actor);
  const sheet = sheetOf(stage.round, member.side);
  if (!sheet?.clock) return refuse({ code: 'outdated' });
  return withSheetSaved(game, stage, { ...sheet, clock: runningClock(sheet.clock, member.seat, now) });
}

/** Saves a form that came in time. With a gap or a flaw on its sheet, the side keeps the rest of its time. */
export function submitOnClock(
  game: Game,
  stage: Writing,
  saved: Sheet,
  member: Member,
  { now, rulesOf }: Moment,
): Game {
  const clock = runningClock(saved.clock ?? refuse({ code: 'outdated' }), member.seat, now);
  const hasClashed = saved.memberForms.some((form) => form.member === member.seat && form.clashes.length > 0);
  // Without the lists, this asks of a sheet just what its own screen warns of.
  const isComplete = saved.unreadBox === null && isFull(saved, stage.round, rulesOf(game.settings.language));
  return withSheetSaved(game, stage, {
    ...saved,
    clock,
    passed: isComplete && !hasClashed && !saved.formOpen,
  });
}

/** A teammate's open form keeps its time, unless no clock is running for it. */
export function passOnClock(game: Game, stage: Writing, sheet: Sheet): Game {
  return withSheetSaved(game, stage, {
    ...sheet,
    passed: !sheet.formOpen || sheet.clock?.state !== 'running',
  });
}

/** A board shows who has written, and whose clock was interrupted. */
export function withSheetSaved(game: Game, stage: Writing, sheet: Sheet): Game {
  const before = sheetOf(stage.round, sheet.seat);
  const isSecret = before?.passed === sheet.passed && before.clock?.state !== 'interrupted';
  return emit(
    { ...game, stage: { ...stage, round: withSheet(stage.round, sheet.seat, sheet) } },
    { type: isSecret ? 'changedInSecret' : 'changed' },
  );
}
