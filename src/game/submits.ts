import type { ActionOf } from './action.ts';
import { fillForm, formShapeOf, pageCount, readForm } from './form.ts';
import { requireSameLetter } from './guards.ts';
import { LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';
import { sheetOf } from './roster.ts';
import { withSheet } from './sheet.ts';
import type { Game, Player, Sheet } from './state.ts';
import { lengthOf } from './text/clean.ts';

type Written = Pick<Sheet, 'entries' | 'unreadBox'>;

/** Reads a submitted form. It checks each entry's length, since the form's own limit may not have been enforced. */
export function readSubmit(game: Game, action: ActionOf<'submit'>, saved: readonly string[]): Written {
  const { form, page = 0 } = action;
  const shape = formShapeOf(game, form.size);
  requireSameLetter(game, action);
  if (page >= pageCount(shape)) refuse({ code: 'outdated' });
  const read = readForm(shape, form, saved, page);
  const category = shape.categories.find(
    (_, index) => lengthOf(read.entries[index] ?? '') > LIMITS.entryLength,
  );
  return category === undefined ? read : refuse({ code: 'entryTooLong', category });
}

/**
 * What a member sent, and the sheet with it. In a team, only what they changed in their form is taken over,
 * so that it wipes nothing that a teammate has written since the form was opened.
 */
export function readForSide(
  game: Game,
  action: ActionOf<'submit'>,
  sheet: Sheet,
  { seat, side }: Player,
): { own: Written; merged: Written } {
  if (seat === side) {
    const read = readSubmit(game, action, sheet.entries);
    return { own: read, merged: read };
  }
  const blank = { entries: sheet.entries.map(() => ''), unreadBox: null };
  const opened = sheet.memberForms.find(({ member }) => member === seat) ?? blank;
  const own = readSubmit(game, action, opened.entries);
  const shape = formShapeOf(game, action.form.size);
  const untouched = readForm(
    shape,
    fillForm(shape, { ...sheet, ...opened }, action.page),
    opened.entries,
    action.page,
  );
  const entries = own.entries.map((text, category) =>
    text === untouched.entries[category] ? (sheet.entries[category] ?? '') : text,
  );
  const unreadBox = own.unreadBox === opened.unreadBox ? sheet.unreadBox : own.unreadBox;
  return { own, merged: { entries, unreadBox } };
}

/** Notes whether a member's form is open and, in a team, what it holds. */
export function withFormOf(
  sheet: Sheet,
  { seat, side }: Player,
  holds: Written | undefined,
  isOpen: boolean,
): Sheet {
  if (seat === side) return { ...sheet, formOpen: isOpen };
  const known = holds ?? sheet.memberForms.find(({ member }) => member === seat);
  const memberForms = [
    ...sheet.memberForms.filter(({ member }) => member !== seat),
    ...(known ? [{ member: seat, entries: known.entries, unreadBox: known.unreadBox, isOpen }] : []),
  ];
  return { ...sheet, memberForms, formOpen: memberForms.some((form) => form.isOpen) };
}

/** A team does not wait for the form of a member who has gone. */
export function withoutFormOf(game: Game, { seat, side }: Player): Game {
  const { stage } = game;
  if (!('round' in stage) || seat === side) return game;
  const memberForms = (sheetOf(stage.round, side)?.memberForms ?? []).filter(({ member }) => member !== seat);
  const formOpen = memberForms.some(({ isOpen }) => isOpen);
  return { ...game, stage: { ...stage, round: withSheet(stage.round, side, { memberForms, formOpen }) } };
}
