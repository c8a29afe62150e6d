import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBox, writeBox } from '../../../src/game/text/box.ts';
import { cleanText } from '../../../src/game/text/clean.ts';
import { messyText, SEEDED } from '../../support/arbitraries.ts';

const CATEGORIES = ['Animal', 'Profession', 'Colour'];

test('the box has a line per category', () => {
  expect(writeBox(['Animal', 'Profession'], ['Mouse'])).toBe('Animal: Mouse\nProfession: ');
});

test.each([
  'Animal: Mouse\nProfession: Miner\nColour: Mauve',
  '\nAnimal:Mouse \r\n\r\nProfession:  Miner\r\nColour: Mauve\n',
  'colour: Mauve\nANIMAL : Mouse\nprofession：Miner',
  'Animal Mouse\nProfession Miner\nColour Mauve',
  'AnimalMouse\nProfession: Miner\nColour Mauve:',
  'Animal - Mouse\nProfession=Miner\nColour; Mauve',
  'Animal-Mouse\nProfession. Miner\nColour -> Mauve',
  'Anmial: Mouse\nProf: Miner\nColor: Mauve',
  'nimal: Mouse\nProfessions: Miner\nC: Mauve',
  'Animal: Mouse Profession: Miner Colour: Mauve',
  'Animal: Mouse, Colour: Mauve; Profession: Miner',
  'Animal: MouseProfession: Miner\nColour: Mauve',
  'Animal Mouse, Profession Miner, Colour Mauve',
  'Animal:\nMouse\nProfession:\n\nMiner\nColour:\nMauve',
  'Animal\nMouse\nProfession\nMiner\nColour\nMauve',
  'Mouse Animal:\nMinerProfession:\nColour: Mauve',
  '- Animal: Mouse\n• **Profession:** Miner\n3. Colour: Mauve',
  'Animal: Mouse\nMiner\nColour: Mauve',
  'Mouse\nMiner\nColour: Mauve',
  'Animal: \nProfession: Miner\nColour: Mauve\nAnimal: Mouse',
  'Mouse\nMiner\nMauve',
  'Mouse,\n\nMiner,\n\nMauve',
  '- Mouse\n- Miner\n- Mauve',
  '1. Mouse\n2. Miner\n3. Mauve',
  'Mouse, Miner, Mauve,',
  'Mouse, Miner, Mauve\nAnimal: \nProfession: \nColour: ',
  'Animal: \nProfession: \nColour: \nMouse\nMiner\nMauve',
])('%j is Mouse, Miner and Mauve', (raw) => {
  expect(readBox(CATEGORIES, raw)).toEqual({ entries: ['Mouse', 'Miner', 'Mauve'], unclear: [] });
});

test.each([
  ['', ['', '', ''], []],
  ['Animal:\nProfession:\nColour:', ['', '', ''], []],
  ['Colour: Mauve', ['', '', 'Mauve'], []],
  ['Animal:\nMouse', ['Mouse', '', ''], []],
  ['Mouse\n\nMauve', ['Mouse', '', 'Mauve'], []],
  ['Mouse,,Mauve', ['Mouse', '', 'Mauve'], []],
  ['1. Mouse\n3. Mauve', ['Mouse', '', 'Mauve'], []],
  ['Ant\nAnimal trainer\nAmber', ['Ant', 'Animal trainer', 'Amber'], []],
  ['Animal\nActor\nAmber', ['Animal', 'Actor', 'Amber'], []],
  ['Animal: Ant\nProfession:\nAnimal trainer\nColour:', ['Ant', 'Animal trainer', ''], []],
  ['Profession: Animal trainer', ['', 'Animal trainer', ''], []],
  ['Profession: Animal\nAnimal: Animal', ['Animal', 'Animal', ''], []],
  ['Animal: Mouse\nAnimal: Mole', ['Mouse', '', ''], ['Animal: Mole']],
  ['Animal: Mouse\nJob: Miner\nColour: Mauve', ['Mouse', '', 'Mauve'], ['Job: Miner']],
  ['Animal: Mouse\nMole\nProfession: Miner', ['Mouse', 'Miner', ''], ['Mole']],
  ['Animal:\nMiner\nColour: Mauve', ['', '', 'Mauve'], ['Miner']],
  ['Miner\nColour: Mauve', ['', '', 'Mauve'], ['Miner']],
  ['Mouse, Mauve', ['', '', ''], ['Mouse, Mauve']],
  ['Mouse\nMole\nMiner\nMauve', ['', '', ''], ['Mouse', 'Mole', 'Miner', 'Mauve']],
])('%j is %j, with %j unclear', (raw, entries, unclear) => {
  expect(readBox(CATEGORIES, raw)).toEqual({ entries, unclear });
});

test.each([
  [['Film', 'Film star'], 'Film star: Sean\nFilm: Star Wars', ['Star Wars', 'Sean']],
  [['Film', 'Film star'], 'film star Sean\nfilm Saw', ['Saw', 'Sean']],
  [['Film', 'Film star'], 'Film str: Sean\nFilm: Saw', ['Saw', 'Sean']],
  [['Film', 'Film: title'], 'Film: title: Saw\nFilm: Se7en', ['Se7en', 'Saw']],
  [['Film', 'Animal'], 'Mission: Impossible\nMouse', ['Mission: Impossible', 'Mouse']],
  [['Film', 'Animal'], 'Animal: Ant\nFilm: An Animal: Part 2', ['An Animal: Part 2', 'Ant']],
  [['🐶', '🌆'], '🌆: Mainz 🐶: Mops', ['Mops', 'Mainz']],
  [['🐶', '🌆'], '🌆 Mainz\n🐶 Mops', ['Mops', 'Mainz']],
  [['🐶 Tier (wild)', 'Fluß'], 'fluss: Main 🐶 Tier (wild): Maus', ['Maus', 'Main']],
  [['🐶 Tier (wild)', 'Fluß'], 'Tier: Maus', ['Maus', '']],
  [['动物', '城市'], '城市：北京\n动物：熊猫', ['熊猫', '北京']],
])('under %j, %j is %j', (categories, raw, entries) => {
  expect(readBox(categories, raw)).toEqual({ entries, unclear: [] });
});

test('a label that may mean two categories is not guessed', () => {
  expect(readBox(['Country', 'Colour', 'Animal'], 'Co: Mali\nAnimal: Mouse').unclear).toEqual(['Co: Mali']);
});

const cleaned = messyText.map(cleanText);
const anyCategories = fc.uniqueArray(cleaned.filter(Boolean), { minLength: 1, maxLength: 8 });

test('what was written is read back', () => {
  fc.assert(
    fc.property(anyCategories, fc.array(cleaned, { minLength: 8 }), (categories, texts) => {
      const entries = texts.slice(0, categories.length);
      expect(readBox(categories, writeBox(categories, entries))).toEqual({ entries, unclear: [] });
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

test('any text gives one clean entry per category', () => {
  fc.assert(
    fc.property(fc.oneof(anyCategories, fc.constant(CATEGORIES)), messyText, (categories, raw) => {
      const { entries, unclear } = readBox(categories, raw);
      expect(entries).toEqual(categories.map((_, index) => cleanText(entries[index] ?? '')));
      expect(unclear).not.toContain('');
    }),
    SEEDED,
  );
});

test('no typed word is lost', () => {
  const words = ['Mouse', 'Miner', 'Mauve', 'Mole'];
  const glue = fc.constantFrom('\n', '\n', ' ', ', ', ': ', ':\n', ' - ', '\n\n', '');
  const parts = fc.shuffledSubarray([...words, ...CATEGORIES, 'Animal', 'Prof', '1.', '2.']);
  fc.assert(
    fc.property(parts, fc.infiniteStream(glue), (typed, glues) => {
      const { entries, unclear } = readBox(
        CATEGORIES,
        typed.map((part) => part + glues.next().value).join(''),
      );
      const kept = [...entries, ...unclear].join('\n');
      expect(words.filter((word) => typed.includes(word) && !kept.includes(word))).toEqual([]);
    }),
    SEEDED,
  );
});
