import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanLines, cleanText, clip, clipAtWord, lengthOf } from '../../../src/game/text/clean.ts';
import { messyText, SEEDED } from '../../support/arbitraries.ts';

const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
const FAMILY = '👨\u200d👩\u200d👧';

describe('cleanText', () => {
  test.each([
    ['white space', '  New \t\u00a0York\r\nCity ', 'New York City'],
    ['decomposed letters', 'Ko\u0308ln', 'Köln'],
    ['controls', 'Ma\0in\u001bz', 'Mainz'],
    ['invisible characters', '\ufeffMa\u200bi\u00adn\u2060z\ufffc', 'Mainz'],
    ['direction overrides', '\u202eMainz\u2069', 'Mainz'],
    ['blank letters', '\u3164\u2800\uffa0\u115f', ''],
    ['smuggled tags', 'Mainz🏴\u{e0068}\u{e0069}\u{e007f}', 'Mainz🏴'],
    ['smuggled selectors', '❤\ufe0f\ufe0f\ufe01\u{e0100}a\ufe0f', '❤\ufe0fa'],
    ['lone surrogates', 'Mai\ud83dnz\udc36', 'Mainz'],
    ['joiners that join nothing', '\u200dMa\u200din\u200cz\u200d', 'Mainz'],
    ['stacked marks', `x${'\u0301'.repeat(5000)}y`, 'x\u0301\u0301\u0301y'],
  ])('tidies %s', (_, raw, clean) => {
    expect(cleanText(raw)).toBe(clean);
  });

  test.each([
    FAMILY,
    SCOTLAND,
    '👩🏽\u200d🚒',
    '🏳\ufe0f\u200d🌈',
    '1\ufe0f\u20e3',
    '🇩🇪',
    'می\u200cخواهم',
    'ශ්\u200dරී',
    'र्\u200dय',
    'Việt Nam',
    'ᾅδης',
    'လျှော့',
    'น้ำ',
  ])('keeps %s', (text) => {
    expect(cleanText(text)).toBe(text);
  });

  test('gives one trimmed, composed line that stays as it is', () => {
    fc.assert(
      fc.property(messyText, (raw) => {
        const clean = cleanText(raw);
        expect(clean).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u3164\u2800]|^\s|\s$|\s\s|\p{M}{7}/u);
        expect(clean.normalize('NFC')).toBe(clean);
        expect(cleanText(clean)).toBe(clean);
      }),
      SEEDED,
    );
  });
});

test('cleanLines keeps every kind of line break as \\n', () => {
  expect(cleanLines('\n a \r\n\r\nb\0\rc\u2028d\n')).toBe('a\n\nb\nc\nd');
});

test('lengthOf counts code points', () => {
  expect(lengthOf('a🐶ö')).toBe(3);
});

test.each([
  ['City, Country', 13, 'City, Country'],
  ['City, Country, River', 19, 'City, Country, …'],
  ['City, Country, River', 16, 'City, Country, …'],
  ['City, Country, River', 15, 'City, Country,…'],
  ['A Donaudampfschiff', 12, 'A Donaudamp…'],
])('"%s" clipped at a word to %i', (text, max, clipped) => {
  expect(clipAtWord(text, max)).toBe(clipped);
});

describe('clip', () => {
  test.each([
    ['Mainz', 5, 'Mainz'],
    ['Mainz', 4, 'Mai…'],
    ['New York', 5, 'New…'],
    ['🐶🐶🐶', 4, '🐶…'],
    [`a${FAMILY}`, 8, 'a…'],
    [FAMILY, 2, '…'],
    [FAMILY, 3, '👨…'],
    ['Mainz', 0, ''],
  ])('%s to %i', (text, max, clipped) => {
    expect(clip(text, max)).toBe(clipped);
  });

  test('fits, and never cuts a surrogate pair', () => {
    fc.assert(
      fc.property(messyText.map(cleanText), fc.nat(30), (text, max) => {
        expect(clip(text, max).length).toBeLessThanOrEqual(max);
        expect(clip(text, max)).not.toMatch(/\p{Cs}/u);
      }),
      SEEDED,
    );
  });
});
