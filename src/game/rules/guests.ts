import type { ActionContext, ActionOf } from '../action.ts';
import { mayTypeForGuests } from '../clocks.ts';
import { emit } from '../events.ts';
import { formShapeOf, pageCount } from '../form.ts';
import { type RoundPhase, requireStage } from '../guards.ts';
import { isOwnTime } from '../pace.ts';
import { refuse } from '../refusal.ts';
import { findMember, guestSheets, typistOf } from '../roster.ts';
import { withSheet } from '../sheet.ts';
import type { Actor, Game, Round, Sheet, SideId, StageOf } from '../state.ts';
import { readSubmit } from '../submits.ts';
import { untypedGuests } from '../waiting.ts';
import { holdLate } from './late.ts';

function requireGuestSheet(game: Game, round: Round, actor: Actor, guest: SideId | undefined): Sheet {
  const sheet = guestSheets(game, round).find(({ seat }) => seat === guest) ?? refuse({ code: 'outdated' });
  const member = findMember(game, actor.userId);
  if (!member || typistOf(game, sheet.seat) !== member.seat) return refuse({ code: 'notYourGuest' });
  return mayTypeForGuests(game, member) ? sheet : refuse({ code: 'ownSheetFirst' });
}

export function openForGuest(game: Game, { round, guest }: ActionOf<'open'>, { actor }: ActionContext): Game {
  const stage = requireStage(game, round, 'writing', 'grace', 'typing');
  const { seat } = requireGuestSheet(game, stage.round, actor, guest);
  const opened = withSheet(stage.round, seat, { formOpen: true });
  return emit({ ...game, stage: { ...stage, round: opened } }, { type: 'changedInSecret' });
}

/** Types in a guest's sheet from paper. It counts as late only once the round's entries have been shown. */
export function submitForGuest(
  game: Game,
  stage: StageOf<RoundPhase>,
  action: ActionOf<'submit'>,
  { actor, now, receivedAt = now }: ActionContext,
): Game {
  const sheet = requireGuestSheet(game, stage.round, actor, action.guest);
  const { entries: saved } = stage.round.late.find(({ seat }) => seat === sheet.seat) ?? sheet;
  const read = readSubmit(game, action, saved);
  const counted = { ...game, tookPart: [...new Set([...game.tookPart, sheet.seat])] };
  if ('judging' in stage) {
    const closed = { ...stage, round: withSheet(stage.round, sheet.seat, { formOpen: false }) };
    return holdLate(counted, closed, sheet, { entries: read.entries, authors: [] }, receivedAt);
  }
  const isLastPage = (action.page ?? 0) === pageCount(formShapeOf(game, action.form.size)) - 1;
  // Until a live round's writing ends, the guest may still fill a gap on paper.
  const isFinal =
    stage.phase === 'writing' && !isOwnTime(game) ? !read.entries.includes('') : isLastPage || sheet.passed;
  // The last sheet would open the rating at once, so its typist first reads it back, and then presses Done.
  const isLast = stage.phase !== 'writing' && untypedGuests(game, stage.round).join() === String(sheet.seat);
  const passed = read.unreadBox === null && isFinal && !isLast;
  const round = withSheet(stage.round, sheet.seat, { ...read, passed, formOpen: false });
  const typed = { ...counted, stage: { ...stage, round } };
  // Only while the round waits for them does the board show whose sheets are missing.
  return stage.phase === 'typing' ? typed : emit(typed, { type: 'changedInSecret' });
}

/** The typist has read a guest's sheet back, and found no slip. */
export function finishTyping(
  game: Game,
  { round, guest }: ActionOf<'finishTyping'>,
  { actor }: ActionContext,
): Game {
  const stage = requireStage(game, round, 'grace', 'typing');
  const { seat } = requireGuestSheet(game, stage.round, actor, guest);
  return {
    ...game,
    stage: { ...stage, round: withSheet(stage.round, seat, { passed: true, formOpen: false }) },
  };
}
