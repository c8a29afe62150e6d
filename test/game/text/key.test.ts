import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanText } from '../../../src/game/text/clean.ts';
import { aliasesOf, isLongEnough, isNearMiss, keyOf, startsWithLetter } from '../../../src/game/text/key.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { messyText, SEEDED } from '../../support/arbitraries.ts';

test.each([
  ['koeln', ['Köln', 'KOELN', 'Ko\u0308ln', 'Ｋöｌｎ', 'Köln 🎉', 'Ko\u200b\u0308ln']],
  ['giessen', ['Gießen', 'Giessen', 'GIEẞEN']],
  ['stgallen', ['St. Gallen', 'St Gallen', 'st.gallen']],
  ['lodz', ['Łódź']],
  ['izmir', ['İzmir', 'ızmır']],
  ['tromso', ['Tromsø']],
  ['danang', ['Đà Nẵng']],
  ['hawaii', ['Hawaiʻi', 'Hawai’i']],
  ['οδοσ', ['Οδός', 'ΟΔΟΣ']],
  ['елка', ['Ёлка']],
  ['مصر', ['مِصْر', 'مصـر']],
  ['ガス', ['ガス', 'ｶﾞｽ']],
  ['서울', ['서울']],
  ['', ['', '?!', '🐶', '❤\ufe0f', '\u3164', '\u0301']],
])('the key %j', (key, texts) => {
  expect(texts.map(keyOf)).toEqual(texts.map(() => key));
});

test.each([
  ['काल', 'कल'],
  ['ไก่', 'ไก'],
  ['かき', 'かぎ'],
  ['мой', 'мои'],
  ['Bär', 'Bar'],
])('%s and %s have different keys', (a, b) => {
  expect(keyOf(a)).not.toBe(keyOf(b));
});

test('a key has only letters, their marks and digits, and cleaning does not change it', () => {
  fc.assert(
    fc.property(messyText, (text) => {
      expect(keyOf(text)).toMatch(/^(?:[\p{L}\p{N}]\p{M}*)*$/u);
      expect(keyOf(cleanText(text))).toBe(keyOf(text));
      expect(aliasesOf(text, rulesOf('en'))[0] ?? '').toBe(keyOf(text));
    }),
    SEEDED,
  );
});

test('ASCII has the same key on the fast path and the slow one', () => {
  fc.assert(
    fc.property(fc.string(), (text) => keyOf(text) === keyOf(`${text}…`)),
    SEEDED,
  );
});

test.each([
  ['Ägypten', 'A', 'de', true],
  ['Łódź', 'L', 'en', true],
  ['"mainz"', 'M', 'de', true],
  ['The Hague', 'H', 'en', true],
  ['The Hague', 'T', 'en', true],
  ['der Rhein', 'R', 'de', true],
  ['der Rhein', 'R', 'en', false],
  ['Theodor', 'O', 'en', false],
  ['A. Lincoln', 'L', 'en', false],
  ['москва', 'М', 'en', true],
  ['Berlin', 'M', 'de', false],
  ['', 'M', 'de', false],
] as const)('%j starts with %s in %s: %s', (text, letter, language, starts) => {
  expect(startsWithLetter(text, letter, rulesOf(language))).toBe(starts);
});

test('an entry is long enough from two letters or digits as typed', () => {
  const texts = ['Po', 'U2', '東京', 'Ä', 'A\u0308', 'ß', 'M.', 'M🐶', 'M\u3164', ''];
  expect(texts.filter(isLongEnough)).toEqual(['Po', 'U2', '東京']);
});

test.each([
  ['Köln', 'de', ['koeln', 'koln']],
  ['Koeln', 'de', ['koeln']],
  ['die Möwe', 'de', ['diemoewe', 'diemowe', 'moewe', 'mowe']],
  ['The', 'en', ['the']],
  ['?', 'en', []],
] as const)('the aliases of %s', (text, language, aliases) => {
  expect(aliasesOf(text, rulesOf(language))).toEqual(aliases);
});

test.each([
  ['hamburg', 'homburg', true],
  ['iran', 'irak', true],
  ['mainz', 'mianz', true],
  ['mississippi', 'misisippi', true],
  ['mainz', 'mainz', false],
  ['bar', 'bad', false],
  ['mainz', 'minsk', false],
])('%s nearly misses %s: %s', (a, b, near) => {
  expect([isNearMiss(a, b), isNearMiss(b, a)]).toEqual([near, near]);
});
