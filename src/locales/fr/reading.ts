import type { Words } from '../words.ts';

export const reading: Words['reading'] = {
  whole: (text, how) => `Je lis « ${text} » comme une seule catégorie. Pour en avoir plusieurs, ${how}.`,
  toPart: {
    line: 'mets chacune sur sa ligne',
    bar: 'sépare-les comme les autres',
    semicolon: 'sépare-les par des points-virgules',
    comma: 'sépare-les par des virgules',
  },
  apart: (names, quoted) =>
    `Je lis ${names} comme des catégories distinctes. Pour n’en faire qu’une, mets-la entre guillemets : ${quoted}`,
  letters: (letters) => `Lettres en jeu : ${letters}`,
  folded: (typed, letter) => `${typed} compte comme ${letter}`,
  otherScript:
    '⚠️ Les catégories et les lettres ne sont pas dans le même alphabet. Dans **Réglages**, change la langue ou les lettres.',
  wordAmongLetters: (text) =>
    `« ${text} » ressemble à un mot, et je ne le connais pas. Donne chaque lettre une fois, comme ceci : \`ABCDE\`, \`A-M, P, R\` ou \`A-Z sans Q\``,
  rangeOfTwoScripts: (text) =>
    `Les deux bouts de « ${text} » viennent d’alphabets différents. Tape-les avec le même clavier.`,
  countsAs: (name) => `compte comme ${name}`,
};
