import { closeMeans, hasSheet, requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { categoriesIn } from '../categories.ts';
import { emit } from '../events.ts';
import { endWriting } from '../flow.ts';
import { formShapeOf, hasPageLeft, pageCount, readForm } from '../form.ts';
import { memberOf, requireStage } from '../guards.ts';
import { LIMITS, PATIENCE } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { initiatorsSide, sheetOf } from '../roster.ts';
import { type Flaw, flawOf, isFull, withSheet } from '../sheet.ts';
import type { Actor, Game, Round, Sheet, StageOf } from '../state.ts';
import { lengthOf } from '../text/clean.ts';
import { withHurry } from './hold-ups.ts';
import { holdLate } from './late.ts';

interface OpenSheet {
  stage: StageOf<'writing' | 'grace'>;
  sheet: Sheet;
}

/** The actor's sheet, if they may still change it. */
function requireOpenSheet(game: Game, round: number, actor: Actor): OpenSheet {
  const stage = requireStage(game, round, 'writing', 'grace');
  requireAbility(game, actor, 'write');
  return { stage, sheet: requireSheet(game, stage.round, actor) };
}

function requireSheet(game: Game, round: Round, actor: Actor): Sheet {
  const refusal = hasSheet(game, actor);
  const sheet = refusal ? undefined : sheetOf(round, memberOf(game, actor).side);
  return sheet ?? refuse(refusal ?? { code: 'outdated' });
}

export function open(game: Game, action: ActionOf<'open'>, { actor }: ActionContext): Game {
  const { stage, sheet } = requireOpenSheet(game, action.round, actor);
  const round = withSheet(stage.round, sheet.seat, { formOpen: true });
  return emit({ ...game, stage: { ...stage, round } }, { type: 'changedInSecret' });
}

export function submit(
  game: Game,
  action: ActionOf<'submit'>,
  { actor, now, receivedAt = now }: ActionContext,
): Game {
  const stage = requireStage(game, action.round, 'writing', 'grace', 'rating', 'ruling');
  const sheet = requireSheet(game, stage.round, actor);
  requireSameLetter(game, action);
  const { entries: saved } = stage.round.late.find(({ seat }) => seat === sheet.seat) ?? sheet;
  const read = readFitting(game, action, saved);
  if (stage.phase === 'writing' || (stage.phase === 'grace' && stage.ending.by !== sheet.seat)) {
    // The grace goes on for a box that could not be read, and for the form's other pages.
    const hasMore =
      read.unreadBox !== null ||
      hasPageLeft(formShapeOf(game, action.form.size), { ...sheet, ...read }, action.page ?? 0);
    const written = write(game, { stage, sheet }, read, hasMore);
    // The board of the grace shows who is still writing.
    return stage.phase === 'writing' ? emit(written, { type: 'changedInSecret' }) : written;
  }
  return holdLate(game, stage, sheet, { entries: read.entries, receivedAt });
}

export function pass(game: Game, action: ActionOf<'pass'>, { actor }: ActionContext): Game {
  const own = requireOpenSheet(game, action.round, actor);
  requireSameLetter(game, action);
  return write(game, own, { passed: true }, false);
}

export function stop(game: Game, action: ActionOf<'stop'>, context: ActionContext): Game {
  const { actor, now, rulesOf } = context;
  const { round, stopFrom } = requireStage(game, action.round, 'writing');
  requireAbility(game, actor, 'stop');
  const tooEarlyBy = (stopFrom ?? 0) - (context.receivedAt ?? context.now);
  if (tooEarlyBy > 0) refuse({ code: 'tooEarlyToStop', seconds: Math.ceil(tooEarlyBy / 1000) });
  const sheet = requireSheet(game, round, actor);
  const { language } = game.settings;
  const categories = categoriesIn(game);
  const spelling = rulesOf(language);
  if (!isFull(sheet, round.letter, spelling)) {
    const withFlaw = (flaw: Flaw): string[] =>
      categories.filter(
        (_, category) => flawOf(sheet.entries[category] ?? '', round.letter, spelling) === flaw,
      );
    refuse({
      code: 'sheetIncomplete',
      letter: round.letter,
      missing: withFlaw('missing'),
      tooShort: withFlaw('tooShort'),
      wrongLetter: withFlaw('wrongLetter'),
    });
  }
  return endWriting(game, round, { cause: 'stop', by: sheet.seat, at: now }, context);
}

export function close(game: Game, action: ActionOf<'close'>, context: ActionContext): Game {
  const { actor, now } = context;
  const { round } = requireStage(game, action.round, 'writing');
  requireAbility(game, actor, 'close');
  requireSameLetter(game, action);
  const means = closeMeans(game);
  if (means === 'hurry') return withHurry(game, game.initiator, context.now + PATIENCE.hurry);
  if (means === 'stop') return stop(game, { type: 'stop', round: action.round }, context);
  return endWriting(game, round, { cause: 'closed', by: initiatorsSide(game), at: now }, context);
}

/** A round keeps its number when its letter is skipped, so only `drawn` shows that a button is outdated. */
function requireSameLetter(game: Game, { drawn = game.drawn.length }: { drawn?: number }): void {
  if (drawn !== game.drawn.length) refuse({ code: 'letterSkipped' });
}

/** Checks the length of each entry, since a form's own limit may not have been enforced. */
function readFitting(
  game: Game,
  { form, page = 0 }: ActionOf<'submit'>,
  saved: string[],
): Pick<Sheet, 'entries' | 'unreadBox'> {
  const categories = categoriesIn(game);
  const shape = formShapeOf(game, form.size);
  if (page >= pageCount(shape)) refuse({ code: 'outdated' });
  const read = readForm(shape, form, saved, page);
  const category = categories.find((_, index) => lengthOf(read.entries[index] ?? '') > LIMITS.entryLength);
  return category === undefined ? read : refuse({ code: 'entryTooLong', category });
}

function write(game: Game, { stage, sheet }: OpenSheet, change: Partial<Sheet>, hasMore: boolean): Game {
  const round = withSheet(stage.round, sheet.seat, { ...change, formOpen: false });
  if (stage.phase === 'writing' || hasMore) return { ...game, stage: { ...stage, round } };
  const pending = stage.pending.filter((seat) => seat !== sheet.seat);
  return { ...game, stage: { ...stage, round, pending } };
}
