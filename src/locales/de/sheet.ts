import type { Words } from '../words.ts';

export const sheet: Words['sheet'] = {
  formTitle: (letter, round) => `Buchstabe ${letter} · Runde ${round}`,
  timeLeft: (time) => `noch ${time}`,
  boxLabel: 'Die übrigen Kategorien',
  boxHint: 'Je eine Zeile. Schreib hinter den Doppelpunkt.',
  yourSheet: 'Dein Zettel',
  wrongLetter: (letter) => `⚠️ nicht mit ${letter}`,
  tooShort: '⚠️ zu kurz',
  unclear: (text) => `⚠️ Das konnte ich keiner Kategorie zuordnen: ${text}`,
  tooLong: (names, limit) => `⚠️ Länger als ${limit} Zeichen und deshalb nicht gespeichert: ${names}`,
  boxKept: 'Dein Text steht noch im Formular.',
  handedBack: 'Das hattest du geschrieben:',
  closeQuestion: '**Die Runde für alle beenden?**\nDas wirkt wie Stopp: Nach der Nachfrist wird bewertet.',
  skipQuestion: '**Einen anderen Buchstaben ziehen?**\nAlles, was schon geschrieben ist, geht verloren.',
  finishQuestion: (names) => `**Die Bewertung für alle abschließen?**\nNoch nicht fertig: ${names}`,
  endQuestion:
    '**Das Spiel für alle beenden?**\nGewertete Runden bleiben. Das lässt sich nicht rückgängig machen.',
  roundSum: (round, letter, points) => `**Runde ${round} · ${letter}** · ${points} Punkte`,
  total: (points) => `Gesamt: **${points}**`,
  formPage: (page) => `Formular ${page}`,
  blank: 'Nichts eingetragen',
  gaps: (names) => `Leer: ${names}`,
};
