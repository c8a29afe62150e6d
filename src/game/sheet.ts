import { type Lists, lookUp } from './judging/hints.ts';
import type { AnswerList } from './known-answers.ts';
import type { Spelling } from './language.ts';
import type { Round, Sheet, SideId } from './state.ts';
import { isLongEnough, isWordFor, keyOf, startsWithLetter } from './text/key.ts';

/** What keeps an entry from counting towards Stop. */
export type Flaw = 'missing' | 'wrongLetter' | 'tooShort' | 'otherLetter';

/** With its category's list, an entry has a flaw wherever the rating would suggest Invalid for its letter. */
export function flawOf(
  entry: string,
  letter: string,
  spelling: Spelling,
  list?: AnswerList,
): Flaw | undefined {
  if (keyOf(entry) === '') return 'missing';
  const { hint, fitsByName } = list ? lookUp(entry, list, letter, spelling) : {};
  if (fitsByName) return undefined;
  if (!startsWithLetter(entry, letter, spelling)) return 'wrongLetter';
  if (!isLongEnough(entry)) return 'tooShort';
  if (hint?.kind === 'otherLetter') return 'otherLetter';
  return hint?.kind === 'known' || isWordFor(entry, letter, spelling) ? undefined : 'tooShort';
}

export function isFull(sheet: Sheet, letter: string, spelling: Spelling, lists: Lists = []): boolean {
  return sheet.entries.every(
    (entry, category) => flawOf(entry, letter, spelling, lists[category]) === undefined,
  );
}

export function blankSheet(seat: SideId, categories: number): Sheet {
  return {
    seat,
    entries: Array.from({ length: categories }, () => ''),
    authors: [],
    unreadBox: null,
    alliterations: [],
    passed: false,
    memberForms: [],
    formOpen: false,
  };
}

export function withSheet(round: Round, seat: SideId, change: Partial<Sheet>): Round {
  return {
    ...round,
    sheets: round.sheets.map((sheet) => (sheet.seat === seat ? { ...sheet, ...change } : sheet)),
  };
}

export function isBegun(sheet: Sheet): boolean {
  return sheet.unreadBox !== null || sheet.entries.some((entry) => entry !== '');
}
