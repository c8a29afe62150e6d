import { describe, expect, test } from 'vitest';
import { mergeTypedWords } from '../../../src/game/language.ts';
import { parseSeconds } from '../../../src/game/text/amount.ts';
import { hashOfEntry, hashOfText } from '../../../src/game/text/hash.ts';
import { entryAliasesOf, entryKeyOf, startsWithLetter } from '../../../src/game/text/key.ts';
import { parseLetters } from '../../../src/game/text/letters.ts';
import { parseCategories } from '../../../src/game/text/list.ts';
import { rules as de } from '../../../src/locales/de/rules.ts';
import { rules as en } from '../../../src/locales/en/rules.ts';
import { rules as es } from '../../../src/locales/es/rules.ts';
import { rules as fr } from '../../../src/locales/fr/rules.ts';
import { rules as it } from '../../../src/locales/it/rules.ts';
import { rules as pl } from '../../../src/locales/pl/rules.ts';
import { rules as pt } from '../../../src/locales/pt/rules.ts';
import { rules as ru } from '../../../src/locales/ru/rules.ts';

const RULES = Object.fromEntries(
  Object.entries({ de, en, es, fr, it, pl, pt, ru }).map(([code, rules]) => [
    code,
    { ...rules, typed: mergeTypedWords(rules.typed, en.typed, de.typed) },
  ]),
);

describe.each(Object.entries(RULES))('%s', (_, rules) => {
  test('has its whole alphabet between its first and last letter, however that is typed', () => {
    const { alphabet, typed } = rules;
    for (const raw of [`${alphabet[0]}-${alphabet.at(-1)}`, alphabet.join(''), ...typed.allLetters])
      expect(parseLetters(raw, rules)).toEqual({ ok: true, value: alphabet, folded: [] });
    expect(alphabet).toEqual(expect.arrayContaining([...rules.defaultLetters]));
  });

  test('gives each spelling of a word one meaning', () => {
    const words = rules.sameWords.flat();
    expect(words).toEqual([...new Set(words.map((word) => word.toLowerCase()))]);
  });
});

test.each([
  ['es', 'M-O', 'MNÑO'],
  ['es', 'de la A a la C', 'ABC'],
  ['es', 'A a C', 'ABC'],
  ['es', 'a, b y c', 'ABC'],
  ['es', 'x y z', 'XYZ'],
  ['es', 'X Y Z', 'XYZ'],
  ['es', 'M-P menos la Ñ', 'MNOP'],
  ['es', 'A-E sin B y C', 'ADE'],
  ['fr', 'A-M sans J', 'ABCDEFGHIKLM'],
  ['fr', 'de A à D sauf B et C', 'AD'],
  ['pt', 'de a a c', 'ABC'],
  ['pt', 'A até D, exceto B', 'ACD'],
  ['it', 'dalla A alla D tranne B', 'ACD'],
  ['it', 'd e f', 'DEF'],
  ['pl', 'od K do M', 'KLŁM'],
  ['pl', 'K-M bez Ł', 'KLM'],
  ['pl', 'A-E bez Ą, Ć i Ę', 'ABCDE'],
  ['pl', 'Ś Ż', 'SZ'],
  ['ru', 'от Д до К', 'ДЕЖЗИЙК'],
  ['ru', 'с А по В', 'АБВ'],
  ['ru', 'з-к кроме й', 'ЗИК'],
  ['ru', 'з и к', 'ЗИК'],
  ['ru', 'Д-Ж без Ё', 'ДЕЖ'],
])('in %s, the letters %j are %s', (language, raw, letters) => {
  expect(parseLetters(raw, RULES[language])).toMatchObject({ ok: true, value: [...letters] });
});

test.each([
  ['es', 'Nombre, Apellido y Color', 'Nombre|Apellido|Color'],
  ['es', 'Nombre, Frutas y verduras', 'Nombre|Frutas y verduras'],
  ['fr', 'Prénom Pays Ville', 'Prénom|Pays|Ville'],
  ['pt', 'Nome, Cor e Fruta', 'Nome|Cor|Fruta'],
  ['it', 'Nomi cose città', 'Nomi|cose|città'],
  ['pl', 'Państwa-miasta', 'Państwa|miasta'],
  ['pl', 'Rzeka, I wojna światowa', 'Rzeka|I wojna światowa'],
  ['ru', 'Город, страна и река', 'Город|страна|река'],
])('in %s, the categories %j are %s', (language, raw, names) => {
  expect(parseCategories(raw, RULES[language].typed)).toMatchObject({ ok: true, value: names.split('|') });
});

test.each([
  ['es', '90 segundos', 90],
  ['fr', 'sans limite', null],
  ['pl', '2 minuty', 120],
  ['ru', '90 с', 90],
  ['ru', '1,5 мин', 90],
])('in %s, the time %j is %s', (language, raw, seconds) => {
  expect(parseSeconds(raw, RULES[language].typed)).toBe(seconds);
});

test.each([
  ['fr', 'la Hongrie', 'HL'],
  ['fr', 'l’Inde', 'IL'],
  ['fr', "L'Inde", 'IL'],
  ['fr', 'l Inde', 'IL'],
  ['fr', 'le mont Blanc', 'BLM'],
  ['fr', 'lac d’Annecy', 'AL'],
  ['it', 'dell’Orso', 'DO'],
  ['it', 'Dell Inspiron', 'D'],
  ['it', 'lago di Garda', 'GL'],
  ['pt', 'O’Brien', 'O'],
  ['pt', 'Rio de Janeiro', 'R'],
  ['es', 'Los Ángeles', 'AL'],
  ['es', 'Ñandú', 'Ñ'],
  ['pl', 'Łódź', 'Ł'],
  ['pl', 'Świnia', 'S'],
  ['ru', 'Йемен', 'Й'],
  ['ru', 'Индия', 'И'],
  ['ru', 'Ёж', 'Е'],
  ['ru', 'река Волга', 'ВР'],
  ['de', 'Die Hard', 'DH'],
  ['en', 'River Thames', 'RT'],
  ['en', 'Mt.Everest', 'EM'],
  ['en', 'Lake Erie', 'EL'],
  ['en', 'Riverside', 'R'],
  ['en', 'l’Inde', 'L'],
])('in %s, %j counts for %s', (language, text, letters) => {
  const rules = RULES[language];
  expect(rules.alphabet.filter((letter) => startsWithLetter(text, letter, rules)).join('')).toBe(letters);
});

test.each([
  ['en', 'Tom & Jerry', 'Tom and Jerry', true],
  ['en', 'Tom&Jerry', 'Tom and Jerry', true],
  ['en', 'Guns N’ Roses', 'Guns and Roses', true],
  ['en', 'Mt. Everest', 'Mount Everest', true],
  ['en', 'Everest', 'Mount Everest', true],
  ['en', 'St. Petersburg', 'Saint Petersburg', true],
  ['en', 'Dr. Who', 'Doctor Who', true],
  ['en', 'the River Thames', 'Thames', true],
  ['de', 'St. Gallen', 'Sankt Gallen', true],
  ['de', 'Saint-Tropez', 'St Tropez', true],
  ['de', 'Tom und Jerry', 'Tom & Jerry', true],
  ['de', 'Dr. Oetker', 'Doktor Oetker', true],
  ['es', 'Sta. Fe', 'Santa Fe', true],
  ['fr', 'l’Inde', 'Inde', true],
  ['en', 'Mario', 'Maria', false],
  ['en', 'Drum', 'Doctorum', false],
  ['es', 'Año', 'Ano', false],
  ['pl', 'Mieszko I', 'Mieszko', false],
])('in %s, %j and %j are the same answer: %s', (language, a, b, same) => {
  const [ofA, ofB] = [a, b].map((text) => entryAliasesOf(text, RULES[language]));
  expect(ofA.some((alias) => ofB.includes(alias))).toBe(same);
});

test.each([
  ['es', 'Año', 'Ano', false],
  ['pl', 'Łaska', 'Laska', false],
  ['ru', 'мой', 'мои', false],
  ['de', 'Bär', 'Bar', false],
  ['en', 'Año', 'Ano', true],
  ['es', 'Pingüino', 'pinguino', true],
  ['fr', 'Capharnaüm', 'capharnaum', true],
  ['pt', 'Lingüiça', 'linguica', true],
  ['pl', 'Żółw', 'zołw', true],
  ['ru', 'Ёж', 'еж', true],
])('in %s, %j and %j share a key and a hash: %s', (language, a, b, same) => {
  for (const name of [entryKeyOf, hashOfEntry])
    expect(name(a, RULES[language]) === name(b, RULES[language])).toBe(same);
});

test('English and German entries keep the hashes that stored precedents have', () => {
  const texts = ['Köln', 'Año', 'Łódź', 'Tom & Jerry', 'Mt. Everest', '🐶'];
  for (const rules of [en, de])
    expect(texts.map((text) => hashOfEntry(text, rules))).toEqual(texts.map(hashOfText));
});
