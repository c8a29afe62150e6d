import { describe, expect, test } from 'vitest';
import { indexFilesOf, thingsByList } from '../../../scripts/answers/index-files.ts';
import { loadCatalogue } from '../../../src/app/answers/catalogue.ts';
import { readData } from '../../../src/app/answers/files.ts';
import { allTraits, labelledLines } from '../../../src/app/answers/format.ts';
import { listsFor } from '../../../src/app/answers/index.ts';
import { lookUp } from '../../../src/game/judging/hints.ts';
import { LIMITS } from '../../../src/game/limits.ts';
import { builtInPacks } from '../../../src/game/packs.ts';
import { LANGUAGES, rulesOf } from '../../../src/locales/index.ts';

describe.each(LANGUAGES)('%s', (language) => {
  const rules = rulesOf(language);
  const { defaultLetters } = rules;
  const categories = builtInPacks(rules).flatMap((pack) => pack.categories);

  test('every built-in category has answers for four letters in five', async () => {
    const lists = await listsFor(language, categories);
    const short = categories.filter((_, at) => {
      const counts = defaultLetters.map((letter) => Math.min(3, lists[at].wellKnownFor(letter).length));
      const perLetter = counts.reduce((sum, count) => sum + count) / counts.length;
      const wanted = ['en', 'de'].includes(language) ? 2.4 : 0;
      return counts.filter(Boolean).length < 0.8 * counts.length || perLetter < wanted;
    });
    expect(short).toEqual([]);
  });

  test('whatever a computer may write fits a form, and is known for its letter', async () => {
    const catalogue = await loadCatalogue(language);
    const names = [...new Set([...categories, ...catalogue.written.map((id) => catalogue.nameOf(id))])];
    const lists = await listsFor(language, names);
    const unfit = lists.flatMap((list, at) =>
      defaultLetters.flatMap((letter) =>
        list
          .wellKnownFor(letter)
          .filter(
            (name) =>
              name.length > LIMITS.entryLength || lookUp(name, list, letter, rules).hint?.kind !== 'known',
          )
          .map((name) => `${names[at]}, ${letter}: ${name}`),
      ),
    );
    expect(unfit).toEqual([]);
  });

  test('every name of a category leads to the list that it stands under', async () => {
    const catalogue = await loadCatalogue(language);
    const astray = labelledLines(await readData(`${language}/categories.txt`)).flatMap(([id, names]) =>
      names.filter((name) => catalogue.idFor(name) !== id),
    );
    expect(astray).toEqual([]);
  });

  test('no list is empty', async () => {
    const lists = await thingsByList(language, await loadCatalogue(language));
    expect([...lists].filter(([, things]) => things.length === 0)).toEqual([]);
  });

  test('the index is what `npm run answers:index` makes of the lists', async () => {
    for (const [name, text] of Object.entries(await indexFilesOf(language)))
      expect((await readData(`${language}/index/${name}`)) === text, name).toBe(true);
  });
});

test('the traits name only lists and families that exist', async () => {
  const traits = allTraits.parse(JSON.parse(await readData('traits.json')));
  const families = Object.values(traits).map(({ family }) => family);
  const unknown = Object.values(traits).flatMap(({ includes, takes }) => [
    ...includes.filter((id) => !(id in traits)),
    ...takes.filter((id) => !(id in traits) && !families.includes(id)),
  ]);
  expect(unknown).toEqual([]);
});
