import type { Spelling } from './language.ts';
import type { Round, Seat, Sheet } from './state.ts';
import { isLongEnough, keyOf, startsWithLetter } from './text/key.ts';

/** What keeps an entry from counting towards Stop. */
export type Flaw = 'missing' | 'wrongLetter' | 'tooShort';

export function flawOf(entry: string, letter: string, spelling: Spelling): Flaw | undefined {
  if (keyOf(entry) === '') return 'missing';
  if (!startsWithLetter(entry, letter, spelling)) return 'wrongLetter';
  return isLongEnough(entry) ? undefined : 'tooShort';
}

export function isFull(sheet: Sheet, letter: string, spelling: Spelling): boolean {
  return sheet.entries.every((entry) => flawOf(entry, letter, spelling) === undefined);
}

export function blankSheet(seat: Seat, categories: number): Sheet {
  return {
    seat,
    entries: Array.from({ length: categories }, () => ''),
    unreadBox: null,
    alliterations: [],
    passed: false,
    memberForms: [],
    formOpen: false,
  };
}

export function withSheet(round: Round, seat: Seat, change: Partial<Sheet>): Round {
  return {
    ...round,
    sheets: round.sheets.map((sheet) => (sheet.seat === seat ? { ...sheet, ...change } : sheet)),
  };
}

export function isBegun(sheet: Sheet): boolean {
  return sheet.unreadBox !== null || sheet.entries.some((entry) => entry !== '');
}
