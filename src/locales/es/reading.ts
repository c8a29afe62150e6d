import type { Words } from '../words.ts';

export const reading: Words['reading'] = {
  whole: (text, how) => `Entendí “${text}” como una sola categoría. Si son varias, ${how}.`,
  toPart: {
    line: 'pon cada una en su línea',
    bar: 'sepáralas igual que las demás',
    semicolon: 'sepáralas con punto y coma',
    comma: 'sepáralas con comas',
  },
  apart: (names, quoted) =>
    `Entendí ${names} como categorías distintas. Si es una sola, ponla entre comillas: ${quoted}`,
  letters: (letters) => `Letras en juego: ${letters}`,
  folded: (typed, letter) => `${typed} cuenta como ${letter}`,
  otherScript:
    '⚠️ Las categorías y las letras son de alfabetos distintos. Cambia el idioma o las letras en **Ajustes**.',
  wordAmongLetters: (text) =>
    `“${text}” parece una palabra, y no la conozco. Pon cada letra una sola vez, así: \`ABCDE\`, \`A-M, P, R\` o \`A-Z sin Q\``,
  rangeOfTwoScripts: (text) =>
    `Los extremos de “${text}” son de alfabetos distintos. Escribe los dos con el mismo teclado.`,
  countsAs: (name) => `cuenta como ${name}`,
};
