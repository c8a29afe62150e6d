import { type Lists, lookUp } from './judging/hints.ts';
import type { Spelling } from './language.ts';
import type { Round, Sheet, SideId } from './state.ts';
import { isLongEnough, isWordFor, keyOf } from './text/key.ts';
import { nameWithLetter } from './text/names.ts';
import { withArticles } from './text/wording.ts';

/** What keeps an entry from counting towards Stop. */
export type Flaw = 'missing' | 'wrongLetter' | 'tooShort' | 'otherLetter';

/** The flaw of each entry. With the lists, an entry has one wherever the rating would suggest Invalid for its letter. */
export function flawsOf(
  { entries }: Sheet,
  { letter, styles, articles }: Pick<Round, 'letter' | 'styles' | 'articles'>,
  ofGame: Spelling,
  lists: Lists = [],
): (Flaw | undefined)[] {
  const spelling = withArticles(ofGame, articles);
  return entries.map((entry, category) => {
    if (keyOf(entry) === '') return 'missing';
    const list = lists[category];
    const name = nameWithLetter(entry, letter, list?.style ?? styles[category] ?? 'nouns', spelling);
    if (name === undefined) return 'wrongLetter';
    if (!isLongEnough(entry)) return 'tooShort';
    const hint = list && lookUp(entry, list, letter, spelling).hint;
    if (hint?.kind === 'otherLetter') return 'otherLetter';
    return hint?.kind === 'known' || isWordFor(name, letter, spelling) ? undefined : 'tooShort';
  });
}

export function isFull(...sheetInRound: Parameters<typeof flawsOf>): boolean {
  return flawsOf(...sheetInRound).every((flaw) => flaw === undefined);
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

/** Nobody has sent a form or passed. */
export function isUntouched({ sheets, late }: Round): boolean {
  return late.length === 0 && !sheets.some((sheet) => sheet.passed || isBegun(sheet));
}
