import type { Words } from '../words.ts';

export const reading: Words['reading'] = {
  whole: (text, how) => `Ich lese „${text}“ als eine Kategorie. Sollen es mehrere sein, ${how}.`,
  toPart: {
    line: 'schreib jede in eine eigene Zeile',
    bar: 'trenn sie so wie die anderen',
    semicolon: 'setz Semikolons dazwischen',
    comma: 'setz Kommas dazwischen',
  },
  apart: (names, quoted) =>
    `Ich lese ${names} als getrennte Kategorien. Soll es eine sein, setz sie in Anführungszeichen: ${quoted}`,
  letters: (letters) => `Buchstaben im Spiel: ${letters}`,
  folded: (typed, letter) => `${typed} zählt als ${letter}`,
  otherScript:
    '⚠️ Kategorien und Buchstaben sind in verschiedenen Schriften. Ändere unter **Einstellungen** die Sprache oder die Buchstaben.',
  wordAmongLetters: (text) =>
    `„${text}“ sieht aus wie ein Wort, und ich kenne es nicht. Nenn jeden Buchstaben einmal, etwa so: \`ABCDE\`, \`A-M, P, R\` oder \`A-Z ohne Q\``,
  rangeOfTwoScripts: (text) =>
    `Die beiden Enden von „${text}“ stammen aus verschiedenen Alphabeten. Tipp beide mit derselben Tastatur.`,
  countsAs: (name) => `zählt als ${name}`,
};
