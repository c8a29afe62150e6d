import type { Words } from '../words.ts';

export const reading: Words['reading'] = {
  whole: (text, how) => `Я понял «${text}» как одну категорию. Если их несколько, ${how}.`,
  toPart: {
    line: 'напиши каждую с новой строки',
    bar: 'раздели их так же, как остальные',
    semicolon: 'раздели их точкой с запятой',
    comma: 'раздели их запятыми',
  },
  apart: (names, quoted) =>
    `Я понял ${names} как разные категории. Если это одна, возьми её в кавычки: ${quoted}`,
  letters: (letters) => `Буквы в игре: ${letters}`,
  folded: (typed, letter) => `${typed} считается за ${letter}`,
  otherScript: '⚠️ Категории и буквы — из разных алфавитов. Открой **Настройки** и смени язык или буквы.',
  wordAmongLetters: (text) =>
    `«${text}» похоже на слово, но я его не знаю. Назови каждую букву один раз: \`АБВГД\`, \`А-М, П, Р\` или \`А-Я без Ы\``,
  rangeOfTwoScripts: (text) => `В «${text}» буквы из разных алфавитов. Набери обе в одной раскладке.`,
  countsAs: (name) => `считается за ${name}`,
};
