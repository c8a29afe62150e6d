import type { Words } from '../words.ts';

export const reading: Words['reading'] = {
  whole: (text, how) => `Entendi “${text}” como uma categoria só. Se forem várias, ${how}.`,
  toPart: {
    line: 'coloque cada uma em uma linha',
    bar: 'separe do mesmo jeito que as outras',
    semicolon: 'separe com ponto e vírgula',
    comma: 'separe com vírgulas',
  },
  apart: (names, quoted) =>
    `Entendi ${names} como categorias separadas. Se for uma só, coloque entre aspas: ${quoted}`,
  letters: (letters) => `Letras em jogo: ${letters}`,
  folded: (typed, letter) => `${typed} conta como ${letter}`,
  otherScript:
    '⚠️ As categorias e as letras são de alfabetos diferentes. Mude o idioma ou as letras em **Ajustes**.',
  wordAmongLetters: (text) =>
    `“${text}” parece uma palavra, e eu não a conheço. Coloque cada letra uma vez só, assim: \`ABCDE\`, \`A-M, P, R\` ou \`A-Z sem Q\``,
  rangeOfTwoScripts: (text) =>
    `As duas pontas de “${text}” são de alfabetos diferentes. Digite as duas com o mesmo teclado.`,
  countsAs: (name) => `conta como ${name}`,
};
