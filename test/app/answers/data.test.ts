import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIST_LANGUAGES } from '../../../scripts/answers/languages.ts';
import { measure, modeFor, readFigures, tableOf } from '../../../scripts/answers/measure.ts';
import { isOffensive, joined, textOf } from '../../../scripts/answers/things.ts';
import { catalogue, DATA_FOLDER, WELL_KNOWN } from '../../../src/app/answers/format.ts';
import { indexOf } from '../../../src/app/answers/load.ts';
import { aliasesOf } from '../../../src/game/text/key.ts';

const figures = readFigures();
const read = (file: string) => readFileSync(new URL(file, DATA_FOLDER), 'utf8');

test.each([
  ['river', 5, [[90, 100]], 'full'],
  ['river', 0, [[899, 1000]], 'positive'],
  [
    'river',
    0,
    [
      [1000, 1000],
      [89, 100],
    ],
    'positive',
  ],
  ['river', 0, [[99, 99]], 'positive'],
  ['river', 0, [], 'positive'],
  ['river', 6, [[100, 100]], 'unused'],
  ['name', 0, [[100, 100]], 'confirming'],
] as const)('a %s list that knows %i wrong answers and %j is %s', (id, wrong, shares, mode) => {
  const outside = shares.map(([known, entries]) => ({ name: 'A list', known, entries }));
  expect(modeFor({ id, wrong, outside })).toBe(mode);
});

test('the docs show the measured table', () => {
  expect(read('../docs/known-answers.md')).toContain(tableOf(figures));
});

test('all lists together stay under 10 MB', () => {
  const files = readdirSync(DATA_FOLDER, { recursive: true, encoding: 'utf8' });
  expect(files.reduce((sum, file) => sum + statSync(new URL(file, DATA_FOLDER)).size, 0)).toBeLessThan(10e6);
});

test('our thing takes the names of one thing in a source, and not those of its namesakes', () => {
  const spelling = { ownLetters: [], articles: [] };
  const source = [['Valencia', 'València del Cid'], ['Valencia', 'Nueva Valencia'], ['Ulm']];
  expect(textOf(joined([['*Valencia']], source, spelling), spelling)).toBe(
    '*Valencia|València del Cid\nNueva Valencia\nUlm\n',
  );
});

describe.each(LIST_LANGUAGES)('$code', (language) => {
  const { code, lists } = language;
  const measured = figures.filter((list) => list.language === code);

  test('ships every list that it has names for, in the mode that its figures give', () => {
    const shipped = catalogue.parse(JSON.parse(read(`${code}/lists.json`)));
    expect(Object.entries(shipped).map(([id, { mode }]) => [id, mode])).toEqual(
      measured.map((list) => [list.id, modeFor(list)]),
    );
    expect(Object.keys(shipped)).toEqual(lists);
  });

  test.each(measured)(
    '$id knows as few wrong answers as measured, and shows nothing offensive',
    async ({ id, wrong }) => {
      const text = read(`${code}/${id}.txt`);
      expect((await measure(language, id, text, {})).wrong).toBe(wrong);
      const shown = text.split(/[|\n]/).filter((name) => name.startsWith(WELL_KNOWN));
      expect(shown.length).toBeGreaterThan(30);
      expect(shown.filter(isOffensive)).toEqual([]);
    },
  );
});

test.each([
  ['es', 'country', 'EEUU', 'Estados Unidos'],
  ['es', 'animal', 'leones', 'León'],
  ['es', 'profession', 'abogadas', 'Abogado'],
  ['es', 'animal', 'Ñu', 'Ñu'],
  ['es', 'animal', 'Nu', undefined],
  ['fr', 'country', 'la Hongrie', 'Hongrie'],
  ['fr', 'animal', 'chevaux', 'Cheval'],
  ['fr', 'profession', 'boulangere', 'Boulanger'],
  ['pt', 'animal', 'Aranha', 'Aranha'],
  ['pt', 'capital', 'Moscovo', 'Moscou'],
  ['pt', 'country', 'Zaire', 'República Democrática do Congo'],
  ['it', 'profession', 'attrice', 'Attore'],
  ['it', 'name', 'Maria', 'Maria'],
  ['it', 'name', 'Mario', 'Mario'],
  ['pl', 'animal', 'psy', 'Pies'],
  ['pl', 'country', 'Łotwa', 'Łotwa'],
  ['pl', 'country', 'Lotwa', undefined],
  ['pl', 'city', 'Lodz', undefined],
  ['ru', 'capital', 'Нур-Султан', 'Астана'],
  ['ru', 'animal', 'ежи', 'Ёж'],
  ['ru', 'country', 'Иемен', undefined],
])('%s %s: %s names %s', async (code, id, entry, thing) => {
  const spelling = LIST_LANGUAGES.find((language) => language.code === code)?.spelling;
  if (!spelling) throw new Error(`${code} has no lists.`);
  const names = await indexOf(read(`${code}/${id}.txt`), spelling);
  expect(names.thingOf(aliasesOf(entry, spelling))).toBe(thing);
});
