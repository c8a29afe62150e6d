import type { Words } from '../words.ts';

export const reading: Words['reading'] = {
  whole: (text, how) => `Считаю «${text}» одной категорией. Если их несколько, ${how}.`,
  toPart: {
    line: 'напиши каждую с новой строки',
    bar: 'раздели их так же, как остальные',
    semicolon: 'раздели их точкой с запятой',
    comma: 'раздели их запятыми',
  },
  apart: (names, quoted) =>
    `Считаю ${names} разными категориями. Если это одна, возьми её в кавычки: ${quoted}`,
  letters: (letters) => `Буквы в игре: ${letters}`,
  folded: (typed, letter) => `${typed} считается за ${letter}`,
  otherScript: '⚠️ Категории и буквы из разных алфавитов. Открой **Настройки** и смени язык или буквы.',
  wordAmongLetters: (text) =>
    `«${text}» похоже на слово, а я его не знаю. Назови каждую букву один раз, например: \`АБВГД\`, \`А-М, П, Р\` или \`А-Я без Ы\``,
  rangeOfTwoScripts: (text) => `Концы диапазона «${text}» из разных алфавитов. Набери оба в одной раскладке.`,
  countsAs: (name) => `считается как ${name}`,
};
