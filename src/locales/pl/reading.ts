import type { Words } from '../words.ts';

export const reading: Words['reading'] = {
  whole: (text, how) => `Czytam „${text}” jako jedną kategorię. Jeśli ma ich być kilka, ${how}.`,
  toPart: {
    line: 'wpisz każdą w osobnym wierszu',
    bar: 'oddziel je tak jak pozostałe',
    semicolon: 'oddziel je średnikami',
    comma: 'oddziel je przecinkami',
  },
  apart: (names, quoted) =>
    `Czytam ${names} jako osobne kategorie. Jeśli to jedna, weź ją w cudzysłów: ${quoted}`,
  letters: (letters) => `Litery w grze: ${letters}`,
  folded: (typed, letter) => `${typed} liczy się jako ${letter}`,
  otherScript:
    '⚠️ Kategorie i litery są w różnych alfabetach. Otwórz **Ustawienia** i zmień język albo litery.',
  wordAmongLetters: (text) =>
    `„${text}” wygląda na słowo, którego nie znam. Podaj każdą literę raz, na przykład: \`ABCDE\`, \`A-M, P, R\` lub \`A-Z bez Q\``,
  rangeOfTwoScripts: (text) =>
    `Końce zakresu „${text}” są z różnych alfabetów. Wpisz oba tą samą klawiaturą.`,
  countsAs: (name) => `liczy się jako ${name}`,
};
