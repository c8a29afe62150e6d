import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIST_LANGUAGES } from '../../../scripts/answers/languages.ts';
import { isOffensive, joined, textOf } from '../../../scripts/answers/things.ts';
import { loadCatalogue } from '../../../src/app/answers/catalogue.ts';
import { builtLists, builtThings, DATA_FOLDER } from '../../../src/app/answers/format.ts';
import { loadList } from '../../../src/app/answers/load.ts';

const read = (file: string) => readFileSync(new URL(file, DATA_FOLDER), 'utf8');

test('all lists together stay under 10 MB', () => {
  const files = readdirSync(DATA_FOLDER, { recursive: true, encoding: 'utf8' });
  // The size of a folder depends on the file system.
  const stats = files.map((file) => statSync(new URL(file, DATA_FOLDER))).filter((each) => each.isFile());
  expect(stats.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(10e6);
});

test('our thing takes the names of one thing in a source, and not those of its namesakes', () => {
  const spelling = { ownLetters: [], articles: [] };
  const source = [['Valencia', 'València del Cid'], ['Valencia', 'Nueva Valencia'], ['Ulm']];
  expect(textOf(joined([['*Valencia']], source, spelling), spelling)).toBe(
    '*Valencia|València del Cid\nNueva Valencia\nUlm\n',
  );
});

describe.each(LIST_LANGUAGES)('$code', ({ code, lists }) => {
  test('ships every list that is built for it', () => {
    expect(Object.keys(builtLists.parse(JSON.parse(read(`${code}/built/lists.json`))))).toEqual(lists);
  });

  test.each(lists)('the built list %s shows nothing offensive', (id) => {
    const shown = [...builtThings(read(`${code}/built/${id}.txt`))].flatMap((thing) => thing.shown);
    expect(shown.length).toBeGreaterThan(30);
    expect(shown.filter(isOffensive)).toEqual([]);
  });
});

test.each([
  ['es', 'country', 'EEUU', 'Estados Unidos'],
  ['es', 'animal', 'leones', 'León'],
  ['es', 'profession', 'abogadas', 'Abogado'],
  ['es', 'animal', 'Ñu', 'Ñu'],
  ['es', 'animal', 'Nu', undefined],
  ['es', 'capital', 'Abuja', 'Abuya'],
  ['es', 'capital', 'Ciudad del Cabo', 'Ciudad del Cabo'],
  ['es', 'capital', 'Vaticano', 'Ciudad del Vaticano'],
  ['fr', 'capital', 'Le Cap', 'Le Cap'],
  ['fr', 'capital', 'San Marino', 'Saint-Marin'],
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
  ['en', 'country', 'Democratic Republic of Congo', 'Democratic Republic of the Congo'],
  ['en', 'country', 'Democratic Republic Congo', 'Democratic Republic of the Congo'],
  ['en', 'soup', 'Split pea', 'Split pea soup'],
  ['de', 'country', 'Schweizerische Eidgenossenschaft', 'Schweiz'],
  ['pt', 'country', 'Quiribati', 'Kiribati'],
  ['de', 'city', 'Dornstetten', 'Dornstetten'],
  ['ru', 'city', 'Фатеж', 'Фатеж'],
])('%s %s: %s names %s', async (code, id, entry, thing) => {
  const catalogue = await loadCatalogue(code);
  if (!catalogue) throw new Error(`${code} has no lists.`);
  expect((await loadList(code, catalogue, id)).thingOf(entry)).toBe(thing);
});
