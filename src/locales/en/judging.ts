import { counted } from './counted.ts';

export const rating = {
  title: { silent: 'Your rating', table: 'Your marks' },
  how: {
    silent: 'All correct? **Confirm**. Otherwise strike entries, or open a category.',
    table: 'All correct? **Confirm**. Otherwise open a category and mark your entry.',
  },
  readOn: 'More entries follow.',
  confirmCovers: '**Confirm** covers all pages and categories, even those you have not opened.',
  nothingWritten: 'Nobody has written anything.',
  signs: {
    doubtful: 'doubtful, tap to look it up',
    duplicate: 'duplicate',
    struck: 'struck',
    precedent: 'settled before',
  },
  strikeLines: 'Strike entries',
  wrongLetter: (letter: string) => `no ${letter} at the start`,

  letterOnly: 'only a letter',
  nearMiss: (text: string) => `close to ${text}`,
  strikeMenu: 'Strike several at once',
  whichPartner: (text: string) => `**${text}** is the same as …`,
  others: (lines: string) => `Also here: ${lines}`,
  correcting: 'Correct the marks',
  correctingHow: 'Strike entries, or open a category. Each change counts at once, and the board shows it.',
};

export const ruling = {
  title: (open: number) => `⚖️ ${counted(open, 'conflict', 'conflicts')} to settle`,
  isValid: (text: string) => `## Does **${text}** count?`,
  areSame: (text: string, other: string) => `## Are **${text}** and **${other}** the same?`,
  isHiddenValid: '## Does the hidden entry keep its points?',
  isSameAsHidden: (text: string) => `## Was the hidden entry the same as **${text}**?`,
  areHiddenSame: '## Were the two hidden entries the same?',
  suggested: (answer: string) => `Suggested: ${answer}`,
  own: (answer: string) => `Your rating: ${answer}`,
  coming: 'Still to come:',
  withheld: (names: string) => `The entries stay hidden, since a form may still come from: ${names}`,
  tally: (objected: number, agreed: number) => `${objected} objected, ${agreed} did not.`,
  all: 'Or settle all that remain:',
  done: (round: number) => `Nothing is left for you to settle in round ${round}.`,
};
