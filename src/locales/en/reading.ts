/** How typed text was understood. */
export const reading = {
  whole: (text: string, how: string) => `I read “${text}” as one category. For several, ${how}.`,
  toPart: {
    line: 'put each on its own line',
    bar: 'part them as you parted the others',
    semicolon: 'put semicolons between them',
    comma: 'put commas between them',
  },
  apart: (names: string, quoted: string) =>
    `I read ${names} as separate categories. For one, put it in quotes: ${quoted}`,
  letters: (letters: string) => `Letters in play: ${letters}`,
  folded: (typed: string, letter: string) => `${typed} counts as ${letter}`,
  otherScript:
    '⚠️ The categories and the letters are in different scripts. Under **Settings**, change the language or the letters.',
  wordAmongLetters: (text: string) =>
    `“${text}” looks like a word, and I do not know it. Name each letter once, like this: \`ABCDE\`, \`A-M, P, R\` or \`A-Z without Q\``,
  rangeOfTwoScripts: (text: string) =>
    `The two ends of “${text}” are from different alphabets. Type both with the same keyboard.`,
  countsAs: (name: string) => `counts as ${name}`,
};
