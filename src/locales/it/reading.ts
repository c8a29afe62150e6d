import type { Words } from '../words.ts';

export const reading: Words['reading'] = {
  whole: (text, how) => `Ho letto “${text}” come una sola categoria. Se sono più di una, ${how}.`,
  toPart: {
    line: 'mettine una per riga',
    bar: 'separale come le altre',
    semicolon: 'separale con il punto e virgola',
    comma: 'separale con le virgole',
  },
  apart: (names, quoted) =>
    `Ho letto ${names} come categorie separate. Se è una sola, mettila tra virgolette: ${quoted}`,
  letters: (letters) => `Lettere in gioco: ${letters}`,
  folded: (typed, letter) => `${typed} conta come ${letter}`,
  otherScript:
    '⚠️ Le categorie e le lettere sono di alfabeti diversi. Cambia la lingua o le lettere in **Opzioni**.',
  wordAmongLetters: (text) =>
    `“${text}” sembra una parola, e non la conosco. Indica ogni lettera una volta sola, così: \`ABCDE\`, \`A-M, P, R\` o \`A-Z senza Q\``,
  rangeOfTwoScripts: (text) =>
    `I due estremi di “${text}” sono di alfabeti diversi. Scrivili entrambi con la stessa tastiera.`,
  countsAs: (name) => `conta come ${name}`,
};
