import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureAll, modeFor, sharesOf, tableOf } from '../../../scripts/answers/measure.ts';
import { isOffensive } from '../../../scripts/answers/things.ts';
import { catalogue, DATA_FOLDER, NAME_SEPARATOR, NEVER_SUGGESTED } from '../../../src/app/answers/format.ts';
import { loadList } from '../../../src/app/answers/load.ts';

const measurements = await measureAll();
const used = measurements.filter(({ mode }) => mode !== 'unused');
const read = (file: string) => readFileSync(new URL(file, DATA_FOLDER), 'utf8');
const catalogueOf = (language: string) => catalogue.parse(JSON.parse(read(`${language}/lists.json`)));

test.each([
  [{ known: 0.7, wrong: 0.05 }, 'full'],
  [{ known: 0.69, wrong: 0 }, 'positive'],
  [{ known: 1, wrong: 0.06 }, 'unused'],
  [undefined, 'positive'],
])('the shares %o give the mode %s', (shares, mode) => {
  expect(modeFor(shares)).toBe(mode);
});

test('the shipped modes are those that the probes give', () => {
  const shipped = measurements.map((list) => ({
    ...list,
    mode: catalogueOf(list.language)[list.id]?.mode ?? 'unused',
  }));
  expect(shipped).toEqual(measurements);
});

test('English cities also pass their first set of probes, as the docs say', async () => {
  const shares = await sharesOf(read('en/city.txt'), 'en', 'first city');
  expect(modeFor(shares)).toBe('full');
  const [known, wrong] = [shares.known, shares.wrong].map((share) => Math.round(share * 100));
  expect(read('../docs/known-answers.md')).toContain(`the first set gives ${known}% and ${wrong}%`);
});

test('the docs show the table of the check', () => {
  expect(read('../docs/known-answers.md')).toContain(tableOf(measurements));
});

test.each(used)(
  '$language $id knows its examples and suggests nothing offensive',
  async ({ language, id }) => {
    const list = await loadList(language, id);
    const examples = catalogueOf(language)[id]?.examples ?? [];
    expect(examples.length).toBeGreaterThan(20);
    expect(examples.filter((example) => list?.hintFor(example, example.charAt(0))?.kind !== 'known')).toEqual(
      [],
    );
    const names = read(`${language}/${id}.txt`)
      .split('\n')
      .flatMap((line) => line.split(NAME_SEPARATOR));
    expect(
      [...examples, ...names].filter((name) => !name.startsWith(NEVER_SUGGESTED) && isOffensive(name)),
    ).toEqual([]);
  },
);
