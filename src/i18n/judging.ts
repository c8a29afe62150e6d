import { catalogue, counted } from './catalogue.ts';

export const ratingWords = catalogue(
  {
    title: { silent: 'Your rating', table: 'Your marks' },
    how: {
      silent: 'All correct? **Confirm**. Otherwise open a category.',
      table: 'All correct? **Confirm**. Otherwise open a category and mark your entry.',
    },
    nothingWritten: 'Nobody has written anything.',
    noEntries: 'no entries',
    wrongLetter: (letter: string) => `no ${letter} at the start`,

    letterOnly: 'only a letter',
    nearMiss: (text: string) => `close to ${text}`,
    strikeMenu: 'Strike several at once',
    whichPartner: (text: string) => `**${text}** is the same as …`,
    others: (lines: string) => `Also here: ${lines}`,
    correcting: 'Correct the marks',
    correctingHow: 'Open a category. Each change counts at once, and the board shows it.',
  },
  {
    de: {
      title: { silent: 'Deine Bewertung', table: 'Deine Wertung' },
      how: {
        silent: 'Stimmt alles? Dann **Bestätigen**. Sonst öffne eine Kategorie.',
        table: 'Stimmt alles? Dann **Bestätigen**. Sonst öffne eine Kategorie und werte dein Wort.',
      },
      nothingWritten: 'Niemand hat etwas geschrieben.',
      noEntries: 'nichts eingetragen',
      wrongLetter: (letter) => `nicht mit ${letter}`,

      letterOnly: 'nur ein Buchstabe',
      nearMiss: (text) => `ähnlich wie ${text}`,
      strikeMenu: 'Mehrere auf einmal streichen',
      whichPartner: (text) => `**${text}** ist dasselbe wie …`,
      others: (lines) => `Außerdem: ${lines}`,
      correcting: 'Wertung korrigieren',
      correctingHow: 'Öffne eine Kategorie. Jede Änderung gilt sofort und ist für alle zu sehen.',
    },
  },
);

export const rulingWords = catalogue(
  {
    title: (open: number) => `⚖️ ${counted(open, 'conflict', 'conflicts')} to settle`,
    isValid: (text: string) => `## Does **${text}** count?`,
    areSame: (text: string, other: string) => `## Are **${text}** and **${other}** the same?`,
    isHiddenValid: '## Does the hidden entry keep its points?',
    isSameAsHidden: (text: string) => `## Was the hidden entry the same as **${text}**?`,
    areHiddenSame: '## Were the two hidden entries the same?',
    suggested: (answer: string) => `Suggested: ${answer}`,
    tally: (objected: number, agreed: number) => `${objected} objected, ${agreed} did not.`,
    all: 'Or settle all that remain:',
    done: (round: number) => `Nothing is left for you to settle in round ${round}.`,
  },
  {
    de: {
      title: (open) => `⚖️ Noch ${counted(open, 'Streitfall', 'Streitfälle')}`,
      isValid: (text) => `## Zählt **${text}**?`,
      areSame: (text, other) => `## Sind **${text}** und **${other}** dasselbe?`,
      isHiddenValid: '## Behält das verborgene Wort seine Punkte?',
      isSameAsHidden: (text) => `## War das verborgene Wort dasselbe wie **${text}**?`,
      areHiddenSame: '## Waren die beiden verborgenen Wörter dasselbe?',
      suggested: (answer) => `Vorschlag: ${answer}`,
      tally: (objected, agreed) => `${objected} dagegen, ${agreed} ohne Einwand.`,
      all: 'Oder alle übrigen auf einmal:',
      done: (round) => `In Runde ${round} gibt es für dich nichts mehr zu entscheiden.`,
    },
  },
);
