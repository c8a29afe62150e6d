import { catalogue } from './catalogue.ts';

export const sheetWords = catalogue(
  {
    formTitle: (letter: string, round: number) => `Letter ${letter} · Round ${round}`,
    boxLabel: 'The other categories',
    boxHint: 'One line each. Write after the colon.',
    yourSheet: 'Your sheet',
    wrongLetter: (letter: string) => `⚠️ must start with ${letter}`,
    tooShort: '⚠️ too short',
    unclear: (text: string) => `⚠️ I could not tell which category this is for: ${text}`,
    tooLong: (names: string, limit: number) => `⚠️ Longer than ${limit} characters, so not saved: ${names}`,
    boxKept: 'Your text is still in the form.',
    handedBack: 'This is what you wrote:',
    closeQuestion: '**Close the round for everyone?**\nIt is like Stop: after the grace, the rating begins.',
    skipQuestion: '**Skip this letter?**\nAll that has been written for it is wiped.',
    finishQuestion: (names: string) => `**Finish the rating for everyone?**\nStill rating: ${names}`,
    endQuestion: '**End the game for everyone?**\nScored rounds stay. This cannot be undone.',
    roundSum: (round: number, letter: string, points: number) =>
      `**Round ${round} · ${letter}** · ${points} points`,
    total: (points: number) => `Total: **${points}**`,
    formPage: (page: number) => `Form ${page}`,
    blank: 'No entries',
    gaps: (names: string) => `No entry: ${names}`,
  },
  {
    de: {
      formTitle: (letter, round) => `Buchstabe ${letter} · Runde ${round}`,
      boxLabel: 'Die übrigen Kategorien',
      boxHint: 'Je eine Zeile. Schreib hinter den Doppelpunkt.',
      yourSheet: 'Dein Zettel',
      wrongLetter: (letter) => `⚠️ nicht mit ${letter}`,
      tooShort: '⚠️ zu kurz',
      unclear: (text) => `⚠️ Das konnte ich keiner Kategorie zuordnen: ${text}`,
      tooLong: (names, limit) => `⚠️ Länger als ${limit} Zeichen und deshalb nicht gespeichert: ${names}`,
      boxKept: 'Dein Text steht noch im Formular.',
      handedBack: 'Das hattest du geschrieben:',
      closeQuestion:
        '**Die Runde für alle beenden?**\nDas wirkt wie Stopp: Nach der Nachfrist wird bewertet.',
      skipQuestion: '**Einen anderen Buchstaben ziehen?**\nAlles, was schon geschrieben ist, geht verloren.',
      finishQuestion: (names) => `**Die Bewertung für alle abschließen?**\nNoch nicht fertig: ${names}`,
      endQuestion:
        '**Das Spiel für alle beenden?**\nGewertete Runden bleiben. Das lässt sich nicht rückgängig machen.',
      roundSum: (round, letter, points) => `**Runde ${round} · ${letter}** · ${points} Punkte`,
      total: (points) => `Gesamt: **${points}**`,
      formPage: (page) => `Formular ${page}`,
      blank: 'Nichts eingetragen',
      gaps: (names) => `Leer: ${names}`,
    },
  },
);
