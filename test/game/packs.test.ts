import { expect, test } from 'vitest';
import { builtInPacks, findPackId, surprise, translated } from '../../src/game/packs.ts';
import { parseCount, parseSeconds } from '../../src/game/text/amount.ts';
import { keyOf } from '../../src/game/text/key.ts';
import { parseCategories } from '../../src/game/text/list.ts';
import { LANGUAGES, rulesOf } from '../../src/locales/index.ts';

test.each(LANGUAGES)(
  'the packs hold at least 150 different categories in %s, each fit for a game',
  (language) => {
    const rules = rulesOf(language);
    const all = builtInPacks(rules).flatMap((pack) => pack.categories);
    expect(all.length).toBeGreaterThanOrEqual(150);
    expect(new Set(all.map(keyOf)).size).toBe(all.length);
    for (const { id, name, categories } of builtInPacks(rules)) {
      expect(parseCategories(categories.join('\n'), rules.typed)).toMatchObject({
        ok: true,
        value: categories,
      });
      expect(findPackId(name.toUpperCase(), [rules])).toBe(id);
    }
  },
);

test.each([0, 0.5, 0.999])('a surprise drawn with %f has six different categories', (draw) => {
  expect(new Set(surprise(rulesOf('de'), () => draw)).size).toBe(6);
});

test('a change of language translates what packs know, unless two names would then be one', () => {
  expect(translated(['City', 'Pokémon'], rulesOf('en'), rulesOf('de'))).toEqual(['Stadt', 'Pokémon']);
  expect(translated(['City', 'Stadt'], rulesOf('en'), rulesOf('de'))).toEqual(['City', 'Stadt']);
});

test.each([
  ['90', 90],
  [' 90 s', 90],
  ['90 Sek.', 90],
  ['1:30', 90],
  ['1,5 min', 90],
  ['2 Minuten', 120],
  ['９０', 90],
  ['', null],
  ['0', null],
  ['none', null],
  ['Ohne', null],
  ['soon', undefined],
  ['2 hours', undefined],
  ['-5', undefined],
])('“%s” is %s seconds', (typed, seconds) => {
  expect(parseSeconds(typed, rulesOf('en').typed)).toBe(seconds);
});

test.each([
  ['5', 5],
  [' 7 Runden', 7],
  ['2.5', undefined],
  ['', undefined],
])('“%s” counts %s', (typed, count) => {
  expect(parseCount(typed)).toBe(count);
});
