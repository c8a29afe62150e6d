import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf, Moment } from '../action.ts';
import { NO_ADVICE, withStyles } from '../advice.ts';
import { categoriesIn } from '../categories.ts';
import { closeMeans } from '../checks/hold-ups.ts';
import { hasSheet } from '../checks/sheets.ts';
import { emit } from '../events.ts';
import { hasGrace, withoutExtensionFor, withSlowFormNoted } from '../extension.ts';
import { endOwnTimeWriting, endWriting, openRating } from '../flow.ts';
import { formShapeOf, hasPageLeft } from '../form.ts';
import { memberOf, requireSameLetter, requireStage } from '../guards.ts';
import { PATIENCE } from '../limits.ts';
import { isAutoplay, isOwnTime } from '../pace.ts';
import { refuse } from '../refusal.ts';
import { initiatorOf, initiatorsSide, sheetOf } from '../roster.ts';
import { type Flaw, flawsOf, withSheet } from '../sheet.ts';
import type { Actor, Game, Round, Sheet, StageOf } from '../state.ts';
import { readForSide, withFormOf } from '../submits.ts';
import { withoutInfinitive } from '../text/names.ts';
import { readingsOf } from '../text/wording.ts';
import { withWriterEntered } from './entering.ts';
import { openForGuest, submitForGuest } from './guests.ts';
import { withHurry } from './hold-ups.ts';
import { holdLate, withLateSheetFollowing } from './late.ts';
import { openOnClock, passOnClock, submitOnClock } from './own-clock.ts';

/** The actor's sheet, if they may still change it. */
function requireOpenSheet(
  game: Game,
  round: number,
  actor: Actor,
  ability: 'write' | 'pass',
): { stage: StageOf<'writing' | 'grace'>; sheet: Sheet } {
  const stage = requireStage(game, round, 'writing', 'grace');
  requireAbility(game, actor, ability);
  return { stage, sheet: requireSheet(game, stage.round, actor) };
}

function requireSheet(game: Game, round: Round, actor: Actor): Sheet {
  const refusal = hasSheet(game, actor);
  const sheet = refusal ? undefined : sheetOf(round, memberOf(game, actor).side);
  return sheet ?? refuse(refusal ?? { code: 'outdated' });
}

export function open(game: Game, action: ActionOf<'open'>, context: ActionContext): Game {
  const opened = (action.guest === undefined ? openOwn : openForGuest)(game, action, context);
  return withoutExtensionFor(opened, memberOf(opened, context.actor).seat);
}

function openOwn(before: Game, action: ActionOf<'open'>, context: ActionContext): Game {
  const game = isAutoplay(before) ? withWriterEntered(before, action, context) : before;
  const { stage, sheet } = requireOpenSheet(game, action.round, context.actor, 'write');
  const opened = withFormOf(sheet, memberOf(game, context.actor), { ...sheet, clashes: [] }, true);
  if (stage.phase === 'writing' && isOwnTime(game)) return openOnClock(game, stage, opened, context.now);
  const round = withSheet(stage.round, sheet.seat, opened);
  return emit({ ...game, stage: { ...stage, round } }, { type: 'changedInSecret' });
}

export function submit(before: Game, action: ActionOf<'submit'>, context: ActionContext): Game {
  const game = withStyles(before, context.advice);
  const { actor, now, receivedAt = now } = context;
  const stage = requireStage(game, action.round, 'writing', 'grace', 'typing', 'rating', 'ruling');
  if (action.guest !== undefined) return submitForGuest(game, stage, action, context);
  const sheet = requireSheet(game, stage.round, actor);
  const member = memberOf(game, actor);
  const hasTime = stage.phase === 'writing' && sheet.clock?.state !== 'over';
  if (hasTime || (stage.phase === 'grace' && hasGrace(game, stage, member.seat))) {
    const { own, merged } = readForSide(game, action, sheet, member);
    // The grace goes on for a box that could not be read, for a clash, and for the form's other pages.
    const hasMore =
      own.unreadBox !== null ||
      own.clashes.length > 0 ||
      hasPageLeft(formShapeOf(game, action.form.size), { ...sheet, ...merged }, action.page ?? 0);
    const saved = withFormOf({ ...sheet, ...merged }, member, own, false);
    if (stage.phase === 'writing' && isOwnTime(game))
      return submitOnClock(game, stage, saved, member, context);
    const written = write(
      withSlowFormNoted(game, member.seat, receivedAt),
      { ...stage, round: withLateSheetFollowing(stage.round, sheet, saved) },
      saved,
      hasMore,
    );
    // The board of the grace shows who is still writing.
    return stage.phase === 'writing' ? emit(written, { type: 'changedInSecret' }) : written;
  }
  const { entries, authors } = stage.round.late.find(({ seat }) => seat === sheet.seat) ?? sheet;
  const { own, merged } = readForSide(game, action, { ...sheet, entries, authors }, member);
  const round = withSheet(stage.round, sheet.seat, withFormOf(sheet, member, own, false));
  return holdLate(game, { ...stage, round }, sheet, merged, receivedAt);
}

export function pass(game: Game, action: ActionOf<'pass'>, { actor }: ActionContext): Game {
  const { stage, sheet } = requireOpenSheet(game, action.round, actor, 'pass');
  requireSameLetter(game, action);
  const passed = withFormOf({ ...sheet, passed: true }, memberOf(game, actor), undefined, false);
  return stage.phase === 'writing' && isOwnTime(game)
    ? passOnClock(game, stage, passed)
    : write(game, stage, passed, false);
}

export function stop(game: Game, action: ActionOf<'stop'>, context: ActionContext): Game {
  const { actor, now } = context;
  const { round } = requireStage(game, action.round, 'writing');
  requireAbility(game, { ...actor, at: context.receivedAt ?? now }, 'stop');
  const sheet = requireSheet(game, round, actor);
  requireFull(game, sheet, round, context);
  const byMember = memberOf(game, actor).seat;
  return endWriting(game, round, { cause: 'stop', by: sheet.seat, byMember, at: now }, context);
}

function requireFull(game: Game, sheet: Sheet, round: Round, { rulesOf, advice = NO_ADVICE }: Moment): void {
  const spelling = rulesOf(game.settings.language);
  const flaws = flawsOf(sheet, round, spelling, advice.lists);
  if (flaws.every((flaw) => flaw === undefined)) return;
  const withFlaw = (flaw: Flaw): string[] =>
    categoriesIn(game).filter((_, category) => flaws[category] === flaw);
  refuse({
    code: 'sheetIncomplete',
    letter: round.letter,
    missing: withFlaw('missing'),
    tooShort: withFlaw('tooShort'),
    wrongLetter: withFlaw('wrongLetter'),
    otherLetter: sheet.entries
      .filter((_, category) => flaws[category] === 'otherLetter')
      .map((entry) => ({ entry, name: withoutInfinitive(readingsOf(entry, spelling).at(-1) ?? entry) })),
  });
}

export function close(game: Game, action: ActionOf<'close'>, context: ActionContext): Game {
  const { actor, now } = context;
  const stage = requireStage(game, action.round, 'writing', 'typing');
  const { round } = stage;
  requireAbility(game, actor, 'close');
  requireSameLetter(game, action);
  // The second tap of a double tap on Close it must not also give up the guests' sheets.
  if (stage.phase === 'typing')
    return action.withoutGuests ? openRating(game, stage, context) : refuse({ code: 'writingOver' });
  if (isOwnTime(game)) return endOwnTimeWriting(game, round, context);
  const means = closeMeans(game);
  if (means === 'hurry') return withHurry(game, initiatorOf(game), context.now + PATIENCE.hurry);
  if (means === 'stop') return stop(game, { type: 'stop', round: action.round }, context);
  return endWriting(
    game,
    round,
    { cause: 'closed', by: initiatorsSide(game), byMember: initiatorOf(game), at: now },
    context,
  );
}

/**
 * Saves a sheet. During the grace, the round then stops waiting for its side, unless `hasMore` is set or a teammate
 * still has a form open.
 */
function write(game: Game, stage: StageOf<'writing' | 'grace'>, sheet: Sheet, hasMore: boolean): Game {
  const round = withSheet(stage.round, sheet.seat, sheet);
  if (stage.phase === 'writing' || hasMore || sheet.formOpen) return { ...game, stage: { ...stage, round } };
  const pending = stage.pending.filter((seat) => seat !== sheet.seat);
  return { ...game, stage: { ...stage, round, pending } };
}
