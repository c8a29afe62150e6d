import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/game/limits.ts';
import { cleanText, lengthOf } from '../../../src/game/text/clean.ts';
import { parseCategories } from '../../../src/game/text/list.ts';
import { rulesOf } from '../../../src/locales/index.ts';
import { messyText, SEEDED } from '../../support/arbitraries.ts';

test.each([
  'Stadt, Land, Fluss',
  ' Stadt ,Land,,  Fluss, ',
  'Stadt; Land; Fluss;',
  'Stadt, Land; Fluss',
  'Stadt\r\nLand\n\nFluss\n',
  'Stadt, Land,\nFluss',
  'Stadt\tLand\tFluss',
  '| Stadt | Land | Fluss |',
  'Stadt/Land/Fluss',
  'Stadt / Land / Fluss',
  'Stadt - Land – Fluss',
  'Stadt + Land + Fluss',
  'Stadt-Land-Fluss',
  'Stadt Land Fluss',
  'Stadt Land und Fluss',
  'Stadt. Land. Fluss.',
  'Stadt, Land, Fluss.',
  'Stadt, Land, Fluss...',
  'Stadt，Land、Fluss',
  '• Stadt • Land • Fluss',
  '- Stadt\n- Land\n- Fluss',
  '- Stadt - Land - Fluss',
  '-Stadt -Land -Fluss',
  '1. Stadt 2. Land 3. Fluss',
  '1) Stadt, 2) Land, 3) Fluss',
  '1.Stadt 2.Land 3.Fluss',
  '1.\tStadt\n2.\tLand\n3.\tFluss',
  '1. Stadt\n1. Land\n1. Fluss',
  '"Stadt", „Land“, ‘Fluss’',
  '"Stadt" "Land" "Fluss"',
  '"Stadt, Land, Fluss"',
  '["Stadt","Land","Fluss"]',
  "['Stadt', 'Land', 'Fluss']",
  '```\nStadt\nLand\nFluss\n```',
  'Kategorien: Stadt, Land, Fluss',
  'Stadt, Land und Fluss',
  'Stadt, Land & Fluss',
  'Stadt, Land, and Fluss',
  'Stadt,\u200b Land,\u00a0Fluss\0',
])('%j is Stadt, Land and Fluss', (raw) => {
  expect(parseCategories(raw, rulesOf('en').typed)).toEqual({ ok: true, value: ['Stadt', 'Land', 'Fluss'] });
});

test.each([
  ['Film/Serie, Tier', ['Film/Serie', 'Tier']],
  ['Stadt Land Film/Serie', ['Stadt', 'Land', 'Film/Serie']],
  ['Film/Serie - Tier', ['Film/Serie', 'Tier']],
  ['Film, Food and Drink', ['Film', 'Food and Drink']],
  ['Tier, Obst & Gemüse', ['Tier', 'Obst & Gemüse']],
  ['Cats and dogs, Salt and pepper', ['Cats and dogs', 'Salt and pepper']],
  ['Film, Salt and pepper,', ['Film', 'Salt and pepper']],
  ['Tier, Haupt- und Nebenfach', ['Tier', 'Haupt- und Nebenfach']],
  ['Animal (wild, big), City', ['Animal (wild, big)', 'City']],
  ['Animal (wild) City', ['Animal (wild)', 'City']],
  ['"Red, white", City', ['Red, white', 'City']],
  ["Girl's name, Boy's name, '80s song", ["Girl's name", "Boy's name", "'80s song"]],
  ['1. Film, TV 2. River', ['Film, TV', 'River']],
  ['2. Weltkrieg, U.S.A.', ['2. Weltkrieg', 'U.S.A.']],
  ['Smile :), Frown (, City', ['Smile :)', 'Frown (', 'City']],
  ['stadt land fluss', ['stadt', 'land', 'fluss']],
  ['Stadt Land', ['Stadt', 'Land']],
  ['Famous person', ['Famous person']],
  ['"Famous Person"', ['Famous Person']],
  ['Famous Person,', ['Famous Person']],
  ['City "Famous person"', ['City', 'Famous person']],
  ['Things in a kitchen', ['Things in a kitchen']],
  ['Sci-Fi', ['Sci-Fi']],
  ['Stadt Sci-Fi-Film', ['Stadt', 'Sci-Fi-Film']],
  ['🌆 Stadt 🌍 Land', ['🌆 Stadt', '🌍 Land']],
  ['Stadt 🌆 Land 🌍', ['Stadt 🌆', 'Land 🌍']],
  ['🐶 🐱', ['🐶', '🐱']],
  ['城市，国家', ['城市', '国家']],
  ['🐶'.repeat(40), ['🐶'.repeat(40)]],
])('%j is %j', (raw, value) => {
  expect(parseCategories(raw, rulesOf('en').typed)).toEqual({ ok: true, value });
});

test.each([
  ['', { code: 'noCategories' }],
  [' , ;\u3164', { code: 'noCategories' }],
  ['[]', { code: 'noCategories' }],
  [[...'abcdefghijklm'].join(), { code: 'tooManyCategories', count: 13 }],
  [`City, ${'x'.repeat(41)}`, { code: 'categoryTooLong', name: 'x'.repeat(41) }],
  ['Fluß, Stadt, FLUSS', { code: 'categoryRepeated', name: 'FLUSS' }],
  ['🐶, 🐱, 🐶', { code: 'categoryRepeated', name: '🐶' }],
])('%j is refused', (raw, problem) => {
  expect(parseCategories(raw, rulesOf('en').typed)).toEqual({ ok: false, problem });
});

test('whatever is accepted is clean, distinct and within the limits', () => {
  fc.assert(
    fc.property(messyText, (raw) => {
      const parsed = parseCategories(raw, rulesOf('en').typed);
      fc.pre(parsed.ok);
      expect(parsed.value.length).toBeLessThanOrEqual(LIMITS.categories);
      expect(parsed.value).toEqual([...new Set(parsed.value.map(cleanText))].filter(Boolean));
      expect(Math.max(...parsed.value.map(lengthOf))).toBeLessThanOrEqual(LIMITS.categoryLength);
    }),
    SEEDED,
  );
});
