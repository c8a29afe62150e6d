import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import pMemoize from 'p-memoize';
import type { AnswerList, ListId } from '../../game/known-answers.ts';
import type { Language, Spelling } from '../../game/language.ts';
import { rulesOf } from '../../locales/index.ts';
import { catalogue, DATA_FOLDER } from './format.ts';
import { answerList } from './list.ts';
import { NameIndex } from './name-index.ts';

/** A list is indexed in slices, so that other games are served in between. */
const LINES_PER_SLICE = 200;

/** Each list is read once. A failure is not remembered, so the next call tries again. */
export const loadList = pMemoize(readList, { cacheKey: ([language, id]) => `${language}/${id}` });

const loadDictionary = pMemoize((language: Language) => read(`${language}/words.txt`));

async function readList(language: Language, id: ListId): Promise<AnswerList | undefined> {
  const info = catalogue.parse(JSON.parse(await read(`${language}/lists.json`)))[id];
  if (!info) return undefined;
  const words = await loadDictionary(language);
  const spelling = rulesOf(language);
  const names = await indexOf(await read(`${language}/${id}.txt`), spelling);
  return { ...answerList({ ...info, spelling, names, words }), id };
}

export async function indexOf(text: string, spelling: Spelling): Promise<NameIndex> {
  const names = new NameIndex(spelling);
  for (const [number, line] of text.split('\n').entries()) {
    if (number % LINES_PER_SLICE === 0) await setImmediate();
    names.addThing(line);
  }
  return names;
}

async function read(file: string): Promise<string> {
  return readFile(new URL(file, DATA_FOLDER), 'utf8');
}
