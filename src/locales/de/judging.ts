import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const rating: Words['rating'] = {
  title: { silent: 'Deine Bewertung', table: 'Deine Wertung' },
  how: {
    silent: 'Stimmt alles? Dann **Bestätigen**. Sonst streich etwas oder öffne eine Kategorie.',
    table: 'Stimmt alles? Dann **Bestätigen**. Sonst öffne eine Kategorie und werte dein Wort.',
  },
  readOn: 'Es folgen weitere Wörter.',
  confirmCovers: '**Bestätigen** gilt für alle Seiten und Kategorien, auch für ungeöffnete.',
  nothingWritten: 'Niemand hat etwas geschrieben.',
  signs: {
    doubtful: 'fraglich, antippen zum Nachschlagen',
    duplicate: 'doppelt',
    struck: 'gestrichen',
    precedent: 'schon entschieden',
  },
  strikeLines: 'Wörter streichen',
  wrongLetter: (letter) => `nicht mit ${letter}`,

  letterOnly: 'nur ein Buchstabe',
  nearMiss: (text) => `ähnlich wie ${text}`,
  strikeMenu: 'Mehrere auf einmal streichen',
  whichPartner: (text) => `**${text}** ist dasselbe wie …`,
  others: (lines) => `Außerdem: ${lines}`,
  correcting: 'Wertung korrigieren',
  correctingHow:
    'Streich etwas oder öffne eine Kategorie. Jede Änderung gilt sofort und ist für alle zu sehen.',
};

export const ruling: Words['ruling'] = {
  title: (open) => `⚖️ Noch ${counted(open, 'Streitfall', 'Streitfälle')}`,
  isValid: (text) => `## Zählt **${text}**?`,
  areSame: (text, other) => `## Sind **${text}** und **${other}** dasselbe?`,
  isHiddenValid: '## Behält das verborgene Wort seine Punkte?',
  isSameAsHidden: (text) => `## War das verborgene Wort dasselbe wie **${text}**?`,
  areHiddenSame: '## Waren die beiden verborgenen Wörter dasselbe?',
  suggested: (answer) => `Vorschlag: ${answer}`,
  own: (answer) => `Deine Bewertung: ${answer}`,
  coming: 'Danach:',
  withheld: (names) => `Die Wörter bleiben verdeckt, denn es kann noch ein Formular kommen von: ${names}`,
  tally: (objected, agreed) => `${objected} dagegen, ${agreed} ohne Einwand.`,
  all: 'Oder alle übrigen auf einmal:',
  done: (round) => `In Runde ${round} gibt es für dich nichts mehr zu entscheiden.`,
};
